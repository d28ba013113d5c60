-- Finds the products that the lines of a pasted list mean. A line is matched outright only when it
-- can mean nothing else. Any doubt makes it a choice, and the customer's choices are remembered.

create table private.order_phrases (
  customer_id uuid references public.customers on delete cascade,
  phrase text,
  product_code text not null,
  uom text not null,
  chosen_at timestamptz not null default now(),
  primary key (customer_id, phrase),
  foreign key (product_code, uom) references public.product_sizes on update cascade on delete cascade
);
create index on private.order_phrases (product_code, uom);

-- The same words in any order and case, with the same unit, are one phrase.
create function private.phrase_of(p_line jsonb) returns text
language sql immutable set search_path = ''
as $$
  select string_agg(word, ' ' order by word) || ' / ' || upper(left(coalesce(p_line ->> 'uom', ''), 10))
  from unnest(private.search_words(left(p_line ->> 'query', 200))) as word
$$;

-- Words that say what is in a dish or how it is cooked. Without a word for the dish itself, a line
-- may well ask for the ingredient: "kacang merah" is no pau, and "butter" no croissant.
create function private.ingredient_stems() returns text[]
language sql immutable set search_path = ''
as $$
  select string_to_array(btrim(private.stems('
    and anchovy apple ayam banana bawang bean beef bilis black breaded burnt butter cheese chicken
    chilli chocolate cili coconut corn crab cream crispy crumbed curry custard daging dal dhal egg
    ekor fish flour fried frozen garlic glazed golden goreng grilled gula honey ikan jagung jumbo
    kacang kambing kari kaya keledek kelapa kentang labu lamb lentil melaka merah milk mini mushroom
    mutton nasi oil onion oxtail pandan pea pedas pepper pisang potato prawn pulut pumpkin red rempah
    rice roasted salted sambal santan sardin sardine sauce sayur sesame shrimp smoked sotong spicy
    squid sugar susu sweet telur tempura tepung tomato tuna udang ubi vegetable wheat wild')), ' ')
$$;

-- Products that hold every word. Failing that, those that hold most of them, which are never certain.
create function private.products_near(p_query text) returns table (code text, rank integer)
language plpgsql stable rows 20 set search_path = ''
as $$
begin
  return query
  select hit.code, hit.rank from private.matching_products(p_query) hit
  union all
  -- "fishball" and "tomyam".
  select i.code, 1 from private.search_index i
  where p_query ~ '^[[:alpha:]]{6,}$' and strpos(i.all_text, lower(p_query)) = 0
    and strpos(replace(i.name, ' ', ''), lower(p_query)) > 0;
  if not found then
    return query
    select hit.code, (100 - sum(case when private.stems(word) = any (
      select ' ' || stem || ' ' from unnest(private.ingredient_stems()) as stem) then 1 else 3 end))::integer
    from unnest((private.search_words(p_query))[1:8]) as word, private.products_with_keyword(word) as hit (code)
    where word ~ '^[a-z]{3,}$'
    group by hit.code;
  end if;
end
$$;

-- The likeliest products for some words. At most one is certain.
create function private.products_meant(p_customer_id uuid, p_query text)
returns table (code text, place bigint, is_certain boolean)
language sql stable rows 10 set search_path = ''
as $$
  with asked as materialized (
    select stems, words, not words <@ private.ingredient_stems() as names_a_dish
    from private.stems(p_query) as stems, string_to_array(btrim(stems), ' ') as words
  ), graded as (
    select hit.code, p.description, hit.rank, case
      when lower(hit.code) = lower(btrim(p_query)) then 1
      when hit.rank = 0 then 2
      when name.words <@ asked.words and asked.words <@ name.words then 3
      when private.stems(replace(i.name, ' ', '')) = asked.stems then 3
      when not asked.names_a_dish then null
      -- A single word must fit one product alone, even by the products' other names.
      when asked.words <@ name.words and cardinality(asked.words) > 1 then 4
      when asked.words <@ string_to_array(btrim(i.stems), ' ') then 5
    end as grade
    from asked
    cross join (select code, min(rank) as rank from private.products_near(p_query) group by code) hit
    join private.search_index i on i.code = hit.code
    join public.products p on p.code = hit.code
    cross join string_to_array(btrim(private.stems(p.description)), ' ') as name (words)
    cross join lateral (
      select from private.customer_prices where (customer_id, product_code) = (p_customer_id, hit.code) limit 1
    ) sold
  )
  select code, row_number() over (order by grade, rank, description),
    coalesce(grade = min(grade) over () and count(*) over (partition by grade) = 1, false)
  from graded order by 2 limit 10
$$;

-- {options, match, basis}: every size of each likely product, and the one that is certain, if any.
create function private.match_order_line(p_customer_id uuid, p_line jsonb) returns jsonb
language sql stable set search_path = ''
as $$
  with remembered as (
    -- A size that the line names, and the product has, counts for more than an earlier choice.
    select chosen.product_code, coalesce(named.uom, chosen.uom) as uom
    from private.order_phrases chosen
    left join public.product_sizes named
      on named.product_code = chosen.product_code and upper(named.uom) = upper(p_line ->> 'uom')
    where chosen.customer_id = p_customer_id and chosen.phrase = private.phrase_of(p_line)
  ), meant as (
    select code, min(place) as place, bool_or(is_certain) as is_certain
    from (
      select * from private.products_meant(p_customer_id, left(p_line ->> 'query', 200))
      where private.phrase_of(p_line) is not null
      union all
      select product_code, 0, false from remembered
    ) found
    group by code
  ), sizes as (
    select meant.*, p.description, p.dimensions, p.is_out_of_stock, price.uom, price.price_sen,
      count(*) over (partition by meant.code) as size_count,
      meant.is_certain and p_line ->> 'uom' is null and exists (
        select from public.orders o join public.order_lines line using (order_number)
        where o.customer_id = p_customer_id and (line.code, line.uom) = (meant.code, price.uom)
      ) as was_bought
    from meant
    join public.products p on p.code = meant.code
    join private.customer_prices price on (price.customer_id, price.product_code) = (p_customer_id, meant.code)
  ), judged as (
    select sizes.*, case
      when (code, uom) in (select * from remembered) then 'remembered'
      when not is_certain then null
      when upper(uom) = upper(p_line ->> 'uom') or (p_line ->> 'uom' is null and size_count = 1) then 'named'
      when was_bought and (select count(*) from sizes where was_bought) = 1 then 'usual-size'
    end as basis
    from sizes
  )
  select jsonb_build_object(
    'options', coalesce(jsonb_agg(jsonb_build_object('code', code, 'uom', uom, 'description', description,
      'dimensions', dimensions, 'price_sen', price_sen, 'is_out_of_stock', is_out_of_stock)
      order by place, price_sen), '[]'),
    'match', (
      select jsonb_build_object('code', code, 'uom', uom, 'basis', basis) from judged
      where basis is not null order by basis = 'remembered' desc limit 1))
  from judged
$$;

create function private.check_order_lines(p_lines jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  if jsonb_typeof(p_lines) is distinct from 'array' then
    perform private.refuse(400, 'invalid_lines', 'Send a list of lines, each with a query and perhaps a uom.');
  elsif jsonb_array_length(p_lines) > 500 then
    perform private.refuse(400, 'too_many_lines', 'A list can have at most 500 lines.');
  end if;
end
$$;

-- Takes [{query, uom}] and answers each line in turn. Compiling a line's query would take far longer
-- than running it.
create function private.match_order_lines(p_lines jsonb, p_customer_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  v_customer_id uuid := private.shopper_id(p_customer_id);
begin
  perform private.check_order_lines(p_lines);
  return (
    select coalesce(jsonb_agg(private.match_order_line(v_customer_id, line) order by place), '[]')
    from jsonb_array_elements(p_lines) with ordinality as lines (line, place)
  );
end
$$;

-- Takes [{query, uom, choice: {code, uom}}]. A customer keeps its latest 2,000.
create function private.remember_order_choices(p_lines jsonb, p_customer_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer public.customers := private.lock_shopper(p_customer_id);
begin
  perform private.check_order_lines(p_lines);
  insert into private.order_phrases (customer_id, phrase, product_code, uom)
  select distinct on (phrase) v_customer.id, phrase, price.product_code, price.uom
  from jsonb_array_elements(p_lines) with ordinality as lines (line, place)
  cross join private.phrase_of(line) as phrase
  join private.customer_prices price on (price.customer_id, price.product_code, price.uom)
    = (v_customer.id, line #>> '{choice,code}', line #>> '{choice,uom}')
  where phrase is not null
  order by phrase, place desc
  on conflict (customer_id, phrase) do update
  set product_code = excluded.product_code, uom = excluded.uom, chosen_at = excluded.chosen_at;

  delete from private.order_phrases where customer_id = v_customer.id and phrase in (
    select phrase from private.order_phrases where customer_id = v_customer.id order by chosen_at desc offset 2000);
end
$$;

-- Access

create function public.match_order_lines(lines jsonb, customer_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.match_order_lines(lines, customer_id) $$;

create function public.remember_order_choices(
  lines jsonb, customer_id uuid default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.remember_order_choices(lines, customer_id)
  where private.is_new_request(request_id, 'remember_order_choices', row(lines, customer_id))
$$;

alter table private.order_phrases enable row level security;

grant execute on function public.match_order_lines, private.match_order_lines,
  public.remember_order_choices, private.remember_order_choices to authenticated;
