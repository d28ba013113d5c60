import { notifyHandler } from './handler.ts';

Deno.serve(notifyHandler(Deno.env.toObject()));
