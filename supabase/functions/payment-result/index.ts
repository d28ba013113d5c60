import { paymentResultHandler } from './handler.ts';

Deno.serve(paymentResultHandler(Deno.env.toObject()));
