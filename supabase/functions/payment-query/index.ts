import { paymentQueryHandler } from './handler.ts';

Deno.serve(paymentQueryHandler(Deno.env.toObject()));
