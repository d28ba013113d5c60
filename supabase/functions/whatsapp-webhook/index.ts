import { whatsappWebhookHandler } from './handler.ts';

Deno.serve(whatsappWebhookHandler(Deno.env.toObject()));
