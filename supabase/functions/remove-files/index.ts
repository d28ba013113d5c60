import { removeFilesHandler } from './handler.ts';

Deno.serve(removeFilesHandler(Deno.env.toObject()));
