// Orders that a clerk keys, and orders that are held.
import { backend } from './backend.ts';
import { ok } from './harness.ts';
import { change } from './scenes.ts';

export const keyOrder = ({ api }, customer, items, more = {}, overrule_reason?) =>
  api.rpc('place_desk_order', {
    desk_order: { customer_id: customer.id, items, ...more },
    overrule_reason,
  });

export const quoteOrder = ({ api }, customer, items, more = {}) =>
  api.rpc('quote_desk_order', { desk_order: { customer_id: customer.id, items, ...more } });

export const itemWorth = async (sen, more = {}) => ({
  ...(await backend.newProduct(sen)),
  quantity: 1,
  ...more,
});

/** An order that was placed while the shop held orders. */
export async function heldOrderWorth(customer, sen) {
  const [before] = await backend.sql('select holds_orders from public.shop_settings');
  await change('shop_settings', {}, { holds_orders: true });
  try {
    return await customer.orderWorth(sen);
  } finally {
    await change('shop_settings', {}, before);
  }
}

export const auditOf = ({ id }, action) =>
  backend
    .sql(
      'select after from public.audit_entries where customer_id = $1 and action = $2 order by id',
      [id, action],
    )
    .then((rows) => rows.map(({ after }) => after));

export const setRules = ({ api }, customer, terms) =>
  api.rpc('change_customer_terms', { customer_id: customer.id, terms });

export const progressOf = async (user, number) =>
  (
    await ok(
      user.api.from('fulfilment_events').select('status').eq('order_number', number).order('id'),
    )
  ).map(({ status }) => status);
