// Sends labelled lines through read-order, each alone, as a customer with no history.
import { createClient } from '@supabase/supabase-js';
import { hashSync } from 'bcryptjs';
import { readTable } from '../../../src/features/file-import/reader/read.ts';
import { catalogue } from '../../../src/features/products/price-list/catalogue.schema.ts';
import { dataOf, type Client } from '../../functions/_shared/database.ts';
import type { ReadOrder } from '../../functions/_shared/reading/types.ts';
import { createLogin } from '../backend/logins.ts';
import { PUBLISHABLE_KEY } from '../project.ts';
import type { Shop } from '../shop.ts';

interface Ordered {
  code: string;
  uom: string;
  quantity?: number | null;
  grams?: number | null;
}

/** With no items it is unclear, and any sure match is wrong. */
export interface Labelled {
  text: string;
  kind: string;
  items: Ordered[];
}

export interface Scored extends Labelled {
  sure: string[];
  isRight: boolean;
  /** It has a sure match that is not among its items. */
  isWrong: boolean;
  read: ReadOrder;
}

async function newLogin(shop: Shop): Promise<{ api: Client; id: string }> {
  const [email, password] = [`${crypto.randomUUID()}@score.example`, crypto.randomUUID()];
  await createLogin(shop.database, email, hashSync(password, 4));
  const api: Client = createClient(shop.url, PUBLISHABLE_KEY, {
    auth: { persistSession: false, autoRefreshToken: false },
  });
  const { data, error } = await api.auth.signInWithPassword({ email, password });
  if (error) throw error;
  return { api, id: data.user.id };
}

/** Imports a price list as an owner would, and gives the price tag that has most prices. */
export async function importCatalogue(shop: Shop, file: Uint8Array): Promise<string> {
  const { rows, problems, mapping } = readTable(file, catalogue);
  if (problems[0])
    throw new Error(`The catalogue, line ${problems[0].line}: ${problems[0].message}`);
  const { api, id } = await newLogin(shop);
  await shop.database.query('update public.profiles set is_admin = true where id = $1', [id]);
  for (const tag of new Set(rows.map(({ price_tag }) => price_tag)))
    await shop.database.query(
      'insert into public.price_tags select $1, $1 where not exists (select from public.price_tags where lower(code) = lower($1))',
      [tag],
    );

  const fields = Object.entries(mapping).flatMap(([field, column]) =>
    column === null ? [] : field,
  );
  const import_id = dataOf(
    await api.rpc('start_price_import', {
      file_name: 'catalogue.csv',
      fields,
      row_count: rows.length,
    }),
  );
  for (let at = 0; at < rows.length; at += 2000) {
    const batch = rows.slice(at, at + 2000).map((row) => ({ ...row }));
    dataOf(await api.rpc('stage_price_rows', { import_id, batch }));
  }
  dataOf(await api.rpc('preview_price_import', { import_id }));
  dataOf(await api.rpc('apply_price_import', { import_id, deactivate_missing: false }));
  const [most] = await shop.database.query<{ price_tag: string }>(
    'select price_tag from public.product_prices group by price_tag order by count(*) desc, price_tag limit 1',
  );
  return most!.price_tag;
}

export async function newReader(shop: Shop, priceTag: string): Promise<Client> {
  const { api, id } = await newLogin(shop);
  await shop.database.query(
    `insert into public.customers (id, status, category, business_name, price_tag, term, approved_credit_overdue_limit_sen)
     select $1, 'approved', 'horeca', 'Kafe Ujian', $2, min(code), 0 from public.terms`,
    [id, priceTag],
  );
  await shop.database.query('update public.profiles set customer_id = id where id = $1', [id]);
  return api;
}

const nameOf = ({ code, uom, quantity, grams }: Ordered): string =>
  `${code} ${uom.toUpperCase()} ${grams ? `${grams} g` : quantity}`;

export async function score(api: Client, lines: Labelled[]): Promise<Scored[]> {
  const scored: Scored[] = [];
  for (const line of lines) {
    const reply = await api.functions.invoke<ReadOrder>('read-order', {
      body: { text: line.text },
    });
    if (!reply.data) throw new Error(`read-order failed on ${JSON.stringify(line.text)}.`);
    const sure = reply.data.lines.flatMap(({ match, quantity, grams }) =>
      match ? nameOf({ ...match, quantity, grams }) : [],
    );
    const left = line.items.map(nameOf);
    const isWrong = !sure.every(
      (name) => left.includes(name) && left.splice(left.indexOf(name), 1),
    );
    scored.push({
      ...line,
      sure,
      isWrong,
      isRight: !isWrong && left.length === 0,
      read: reply.data,
    });
  }
  return scored;
}

export function report(scored: Scored[], listsMisses = false): string {
  const tally = (name: string, lines: Scored[]): string => {
    const right = lines.filter(({ isRight }) => isRight).length;
    return `${name}: ${right}/${lines.length} (${Math.round((100 * right) / (lines.length || 1))}%)`;
  };
  const labelOf = ({ text, items }: Scored): string =>
    `  ${JSON.stringify(text)} is [${items.map(nameOf).join(', ')}]`;
  const wrong = scored.filter(({ isWrong }) => isWrong);
  const missed = scored.filter(({ isRight, isWrong }) => listsMisses && !isRight && !isWrong);
  return [
    ...[...new Set(scored.map(({ kind }) => kind))].map((kind) =>
      tally(
        kind,
        scored.filter((line) => line.kind === kind),
      ),
    ),
    tally(
      'All clear lines',
      scored.filter(({ items }) => items.length > 0),
    ),
    `Wrong sure lines: ${wrong.length}`,
    ...wrong.map((line) => `${labelOf(line)}, and was read as [${line.sure.join(', ')}]`),
    ...(listsMisses ? [`Not matched outright: ${missed.length}`] : []),
    ...missed.map((line) => {
      const unsure = line.read.lines.filter(({ match }) => !match);
      const notes = unsure.map(
        ({ wanted, options }) =>
          `${wanted.query} → ${options[0]?.code ?? 'nothing'}. ${wanted.problem ?? ''}`,
      );
      return `${labelOf(line)}: ${notes.join(' | ')}`;
    }),
  ].join('\n');
}
