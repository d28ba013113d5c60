// Part of the access table in table.ts.
import { EVERYONE, OWNER } from './callers.ts';

export const RELATIONS = {
  shop_pages: { row: () => ({ slug: 'about' }), read: EVERYONE },
  storefront_view: { row: () => ({}), read: EVERYONE },
};

export const FUNCTIONS = {
  change_page: {
    args: () => ({ slug: 'about', changes: { picture_alt: 'A plate of Malaysian food' } }),
    call: OWNER,
  },
  get_legal_draft: { args: () => ({ slug: 'privacy' }), call: OWNER },
};

export const BUCKETS = {
  'shop-pictures': {
    folder: () => 'access',
    read: EVERYONE,
    list: OWNER,
    insert: OWNER,
    update: OWNER,
    delete: OWNER,
  },
};
