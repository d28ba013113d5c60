import { documentHandler } from './handler.ts';

Deno.serve(documentHandler(Deno.env.toObject()));
