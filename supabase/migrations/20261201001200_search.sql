-- The market's search. Every word of a query must occur in the product, in any order. A word that
-- occurs nowhere in the catalogue is taken as a typo of the nearest words that do.

-- Lower-case words without punctuation, so none of them can act as a pattern.
create function private.search_words(p_text text) returns text[]
language sql immutable set search_path = ''
as $$
  select array_remove(
    regexp_split_to_array(lower(p_text), '[\u0001-\u002f\u003a-\u0060\u007b-\u00bf\u2000-\u206f]+'), '')
$$;

-- Whole words without their endings, so that a food keyword finds its plural: ' spring roll '.
create function private.stems(p_text text) returns text
language sql immutable set search_path = ''
as $$
  select regexp_replace(' ' || array_to_string(private.search_words(p_text), ' ') || ' ',
    '(?<=[a-z][a-z])(ies|ie|es|ed|s|y|e) ', ' ', 'g')
$$;

create table private.search_index (
  code text primary key references public.products on update cascade on delete cascade,
  -- SR-01 as sr01.
  plain_code text not null,
  name text not null,
  all_text text not null,
  stems text not null,
  group_stems text
);
create index on private.search_index using gin (all_text extensions.gin_trgm_ops);

create table private.search_vocabulary (word text primary key);

create function private.index_products() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  with indexed as (
    insert into private.search_index (code, plain_code, name, all_text, stems, group_stems)
    select p.code, plain_code, array_to_string(private.search_words(p.description), ' '),
      array_to_string(private.search_words(
        concat_ws(' ', p.description, p.code, plain_code, p.keywords, p.brand)), ' '),
      private.stems(concat_ws(' ', p.description, p.keywords)), nullif(private.stems(g.label), '  ')
    from changed p
    cross join array_to_string(private.search_words(p.code), '') as plain_code
    left join public.stock_groups g on g.code = p.stock_group
    on conflict (code) do update
    set plain_code = excluded.plain_code, name = excluded.name, all_text = excluded.all_text,
      stems = excluded.stems, group_stems = excluded.group_stems
    returning all_text
  )
  insert into private.search_vocabulary
  select distinct word from indexed, string_to_table(all_text, ' ') as word
  where word ~ '^[a-z]{3,40}$'
  order by word
  on conflict do nothing;
  return null;
end
$$;

create trigger index_added after insert on public.products
referencing new table as changed for each statement execute function private.index_products();
create trigger index_changed after update on public.products
referencing new table as changed for each statement execute function private.index_products();

create function private.sorted_letters(p_word text) returns text
language sql immutable set search_path = ''
as $$ select string_agg(letter, '' order by letter) from string_to_table(p_word, null) as letter $$;

-- A regular expression for one word of a query: the word itself, or its likely corrections.
create function private.search_pattern(p_word text) returns text
language plpgsql stable set search_path = ''
as $$
begin
  if p_word !~ '^[a-z]{3,40}$'
    or exists (select from private.search_index where all_text like '%' || p_word || '%') then
    return p_word;
  end if;
  return coalesce((
    select '\m(' || string_agg(word, '|') || ')\M'
    from (
      select word, slips, min(slips) over () as fewest
      from private.search_vocabulary,
        extensions.levenshtein_less_equal(word, p_word, 2) as distance,
        -- Two letters swapped count as one slip.
        lateral (select case
          when distance = 2 and private.sorted_letters(word) = private.sorted_letters(p_word) then 1
          else distance
        end as slips) counted
      where abs(length(word) - length(p_word)) <= 2
    ) near
    where slips = fewest and slips <= case when length(p_word) >= 7 then 2 else 1 end
  ), p_word);
end
$$;

create function private.products_with_keyword(p_keyword text) returns setof text
language sql stable security definer set search_path = ''
as $$
  select code from private.search_index
  where (select private.can_browse()) and (
    strpos(stems, (select private.stems(left(p_keyword, 100)))) > 0
    or group_stems = (select private.stems(left(p_keyword, 100))))
$$;

-- Those of the keywords under which the caller would find something to buy.
create function private.stocked_keywords(p_keywords text[]) returns setof text
language sql stable security definer set search_path = ''
as $$
  with stock as materialized (
    select string_agg(stems, '|') as stems, array_agg(distinct group_stems) as groups
    from private.search_index
    where code in (
      select product_code from private.customer_prices where customer_id = (select private.my_customer_id()))
  )
  select keyword
  from stock, unnest(p_keywords[1:500]) as keyword, private.stems(left(keyword, 100)) as wanted
  where strpos(stock.stems, wanted) > 0 or wanted = any (stock.groups)
$$;

-- The products in most orders of the last 60 days. Only their order leaves this function, so nobody
-- learns what, or how much, another customer buys.
create function private.trending_products() returns table (code text, place bigint)
language sql stable security definer set search_path = ''
as $$
  select line.code, row_number() over (order by count(distinct order_number) desc, sum(line.quantity) desc, line.code)
  from public.orders o join public.order_lines line using (order_number)
  where o.invoice_date > (select private.business_today()) - 60 and line.code is not null
    and (select private.can_browse())
    and not exists (
      select from public.fulfilment_events e where e.order_number = o.order_number and e.status = 'cancelled')
  group by line.code
$$;

-- Rank 0 is the exact code, 1 a match in the name, 2 a match elsewhere.
create function private.matching_products(p_query text) returns table (code text, rank integer)
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_words text[];
  v_patterns text[];
begin
  if not private.can_browse() then
    return;
  elsif private.tidy_text(p_query, 'A search', 200) is null then
    return query select i.code, 1 from private.search_index i;
    return;
  end if;
  v_words := private.search_words(p_query);
  select array_agg(private.search_pattern(word) order by length(word) desc) into v_patterns
  from unnest(v_words) as word;

  return query
  select i.code, case
    when i.plain_code = array_to_string(v_words, '') then 0
    when i.name ~ all (v_patterns) then 1
    else 2
  end
  from private.search_index i
  -- The first test alone can use the index.
  where i.all_text ~ v_patterns[1] and i.all_text ~ all (v_patterns);
end
$$;

-- Customers get what they can buy, at their lowest price for it. Staff get every product, unpriced.
-- A shelf holds only what is in stock, in an order of its own: `new`, `trending`, or `untried`, which
-- is what trends but the customer has not bought.
create function public.search_products(
  query text default '', stock_groups text[] default null, brand text default null,
  only_favourites boolean default false, sort text default 'recommended', page integer default 1,
  page_size integer default 48, keyword text default null, shelf text default null
) returns table (
  code text, description text, from_price_sen bigint, total_count bigint, dimensions text,
  size_count bigint, is_out_of_stock boolean, is_favorite boolean, picture_url text
)
language plpgsql stable set search_path = ''
as $$
#variable_conflict use_variable
declare
  v_customer_id uuid := private.my_customer_id();
  v_is_staff boolean := private.is_staff();
begin
  if sort is null or sort not in ('recommended', 'a-z', 'z-a', 'price-low-high', 'price-high-low') then
    perform private.refuse(400, 'invalid_sort',
      'Sort by recommended, a-z, z-a, price-low-high or price-high-low.');
  elsif (page between 1 and 100000 and page_size between 1 and 200) is not true then
    perform private.refuse(400, 'invalid_page', 'Pages count from 1 and hold 1 to 200 products.');
  elsif shelf not in ('new', 'trending', 'untried') then
    perform private.refuse(400, 'invalid_shelf', 'A shelf is new, trending or untried.');
  end if;

  return query
  with bought as (
    select line.code, count(*) as times
    from public.orders o join public.order_lines line using (order_number)
    where o.customer_id = v_customer_id and (shelf = 'untried'
      or sort = 'recommended' and o.invoice_date > (select private.business_today()) - 180)
    group by line.code
  ), trending as (
    select t.code, t.place from private.trending_products() t where shelf in ('trending', 'untried')
  ), offer as (
    select price.product_code, min(price.price_sen) as from_price_sen, count(*) as size_count
    from private.customer_prices price
    where price.customer_id = v_customer_id and not v_is_staff
    group by price.product_code
  )
  select p.code, p.description, offer.from_price_sen, count(*) over (), p.dimensions,
    offer.size_count, p.is_out_of_stock, favourite.product_code is not null, picture.picture_url
  from private.matching_products(query) hit
  join public.products p on p.code = hit.code
  left join offer on offer.product_code = p.code
  left join trending on trending.code = p.code
  left join bought on bought.code = p.code
  left join public.favourites favourite
    on favourite.product_code = p.code and favourite.user_id = (select auth.uid())
  left join public.product_pictures picture on picture.product_code = p.code
  where (v_is_staff or offer.product_code is not null)
    and (coalesce(cardinality(stock_groups), 0) = 0 or p.stock_group = any (stock_groups))
    and (brand is null or p.brand = brand)
    and (only_favourites is not true or favourite.product_code is not null)
    and (keyword is null or p.code in (select private.products_with_keyword(keyword)))
    and (shelf is null or not p.is_out_of_stock and case shelf
      when 'new' then true
      when 'trending' then trending.code is not null
      else trending.code is not null and bought.code is null
    end)
  order by
    trending.place,
    case when shelf = 'new' then p.created_at end desc,
    case when sort = 'recommended' then hit.rank end,
    case when sort = 'recommended' then p.is_out_of_stock end,
    case when sort = 'recommended' then favourite.product_code is null end,
    case when sort = 'recommended' then bought.times end desc nulls last,
    case when sort = 'price-low-high' then offer.from_price_sen end,
    case when sort = 'price-high-low' then offer.from_price_sen end desc,
    case when sort = 'z-a' then lower(p.description) end desc,
    lower(p.description), p.code
  limit page_size offset (page - 1) * page_size;
end
$$;

-- Access

create function public.stocked_keywords(keywords text[]) returns setof text
language sql stable set search_path = ''
as $$ select private.stocked_keywords(keywords) $$;

alter table private.search_index enable row level security;
alter table private.search_vocabulary enable row level security;

grant execute on function public.search_products, private.matching_products, public.stocked_keywords,
  private.stocked_keywords, private.products_with_keyword, private.trending_products to authenticated;
