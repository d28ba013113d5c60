// What the search boxes offer. An option's value is JSON: the fields that name it to the database.
import type { Finder } from '@/components/form/SearchSelect';
import type { Option } from '@/components/form/sections';
import { dataOf } from '@/lib/errors';
import { searchPattern } from '@/lib/search-pattern';
import { supabase } from '@/lib/supabase';

export type Named = Record<string, string>;

export const optionFor = (named: Named, label: string): Option => ({
  value: JSON.stringify(named),
  label,
});

export const namedBy = (value: unknown): Named =>
  typeof value === 'string' && value ? (JSON.parse(value) as Named) : {};

const MOST = 8;

async function customersAndGroups(text: string): Promise<Option[]> {
  const pattern = searchPattern(text);
  const [groups, customers] = await Promise.all([
    supabase
      .from('customer_groups')
      .select()
      .filter('name', 'imatch', pattern)
      .order('name')
      .limit(MOST),
    supabase
      .from('customers_view')
      .select('id, business_name, customer_code')
      .filter('search_text', 'imatch', pattern)
      .order('business_name')
      .limit(MOST),
  ]);
  return [
    ...dataOf(groups).map(({ id, name }) => optionFor({ group_id: id }, `${name} (group)`)),
    ...dataOf(customers).map(({ id, business_name, customer_code }) =>
      optionFor({ customer_id: id! }, [business_name, customer_code].filter(Boolean).join(' · ')),
    ),
  ];
}

export const BUYERS: Finder = { placeholder: 'A customer or group', find: customersAndGroups };

export const HOLDERS: Finder = {
  placeholder: 'A customer, group or price tag',
  async find(text) {
    const [buyers, tags] = await Promise.all([
      customersAndGroups(text),
      supabase
        .from('lookups_view')
        .select('code')
        .eq('list', 'price_tags')
        .filter('search_text', 'imatch', searchPattern(text))
        .order('code')
        .limit(20),
    ]);
    return [
      ...buyers,
      ...dataOf(tags).map(({ code }) => optionFor({ price_tag: code! }, `${code} (price tag)`)),
    ];
  },
};

export const SIZES: Finder = {
  placeholder: 'A product’s name or code',
  async find(text) {
    const products = await supabase
      .from('manage_products_view')
      .select('code, description, sizes')
      .filter('search_text', 'imatch', searchPattern(text))
      .order('code')
      .limit(MOST);
    return dataOf(products).flatMap(({ code, description, sizes }) =>
      (sizes ?? []).map((uom) =>
        optionFor({ code: code!, uom }, `${description} · ${uom} (${code})`),
      ),
    );
  },
};
