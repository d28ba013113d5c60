import { whatsappMediaHandler } from './handler.ts';

Deno.serve(whatsappMediaHandler(Deno.env.toObject()));
