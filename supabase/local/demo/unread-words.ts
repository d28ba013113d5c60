import type { Sql } from '../backend/database.ts';

/** Words from the newer customers' messages that staff have yet to teach the reader. */
export async function seedUnreadWords(sql: Sql): Promise<void> {
  await sql.script(`
    insert into private.unread_words
    select customer_id, private.phrase_of(jsonb_build_object('query', words)), private.business_today() - place::integer, words
    from (values ('ayam standard', 3), ('ikan rebus', 2), ('tepung cap biru', 1)) as unread (words, customers)
    join (
      select customer_id, row_number() over (order by min(order_number)) as place
      from public.orders join public.order_lines using (order_number) where code like 'WT-%' group by customer_id
    ) buyers on place <= customers`);
}
