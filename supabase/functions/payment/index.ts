import { paymentHandler } from './handler.ts';

Deno.serve(paymentHandler(Deno.env.toObject()));
