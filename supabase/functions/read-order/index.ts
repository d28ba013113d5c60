import { readOrderHandler } from './handler.ts';

Deno.serve(readOrderHandler(Deno.env.toObject()));
