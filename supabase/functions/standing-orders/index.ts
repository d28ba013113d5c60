import { standingOrdersHandler } from './handler.ts';

Deno.serve(standingOrdersHandler(Deno.env.toObject()));
