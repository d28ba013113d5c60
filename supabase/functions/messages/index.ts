import { messagesHandler } from './handler.ts';

Deno.serve(messagesHandler(Deno.env.toObject()));
