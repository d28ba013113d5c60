import { orderHandler } from './handler.ts';

Deno.serve(orderHandler(Deno.env.toObject()));
