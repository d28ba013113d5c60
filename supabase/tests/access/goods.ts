// Part of the access table in table.ts.
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { BROWSERS, OWNER, PRICERS } from './callers.ts';

const pricersOnly = (args) => ({ args, call: PRICERS });
const unsold = () => backend.newProduct(100);

async function newBrand() {
  const brand = unique('Brand ');
  await backend.insert('public.brands', { name: brand });
  return { brand };
}

export const RELATIONS = {
  halal_certificates: { row: (s) => ({ product_code: s.product.code }), read: BROWSERS },
  listed_brands_view: { row: () => ({}), read: BROWSERS },
};

export const FUNCTIONS = {
  // The demo's numbering is fixed. starting/numbering.test.ts changes an empty shop's.
  change_numbering: { args: () => ({ kind: 'invoice', changes: { prefix: 'IVP-' } }), call: OWNER },
  delete_brand: pricersOnly(newBrand),
  delete_product: pricersOnly(async () => ({ code: (await unsold()).code })),
  delete_product_size: pricersOnly(unsold),
  get_numbering: { args: () => ({ kind: 'invoice' }), call: OWNER },
  match_pictures: pricersOnly(() => ({ file_names: ['SR-01.jpg'] })),
  read_archive: {
    args: (s) => ok(s.staff.api.rpc('start_archive')).then(() => ({ table_name: 'brands' })),
    call: OWNER,
  },
  rename_product: pricersOnly(async () => ({ code: (await unsold()).code, new_code: unique('R') })),
  rename_product_size: pricersOnly(async () => ({ ...(await unsold()), new_uom: 'BAG' })),
  start_archive: { args: () => ({}), call: OWNER },
  withdraw_brand: pricersOnly(newBrand),
};
