import { z } from 'zod';

/** Null and absent mean the same for an optional field. */
function optional<Value>(schema: z.ZodType<Value>) {
  return schema.nullish().transform((value) => value ?? undefined);
}

/** The shape of an order. Its rules and limits are the database's. */
export const orderRequestSchema = z.object(
  {
    cart_id: z.guid('cart_id must be the id of your cart.'),
    // Null asks for pick-up. Leaving it out is refused, lest a forgotten address become a pick-up.
    shipping_address_id: z
      .guid('Please select a shipping address to proceed.')
      .nullable()
      .transform((id) => id ?? undefined),
    user_id: optional(z.guid('user_id must be your own user id.')),
    expected_total_sen: optional(z.int('expected_total_sen must be a whole number of sen.')),
    expected_digest: optional(z.string('expected_digest must be text.')),
    expected_credit_sen: optional(z.int('expected_credit_sen must be a whole number of sen.')),
    po_reference: optional(z.string('po_reference must be text.')),
    note: optional(z.string('note must be text.')),
    allows_substitutes: optional(z.boolean('allows_substitutes must be true or false.')),
    delivery_date: optional(z.iso.date('delivery_date must be a date such as 2027-01-31.')),
  },
  'The request must be a JSON object.',
);

export const creditOrderRequestSchema = orderRequestSchema.extend({
  overrule_reason: optional(z.string('overrule_reason must be text.')),
  request_id: optional(z.guid('request_id must be a UUID.')),
});
