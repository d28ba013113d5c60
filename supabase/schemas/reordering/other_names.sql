-- What buyers call a product, as staff have taught it, and the words that found no product.

create table public.product_names (
  product_code text not null references public.products on update cascade on delete cascade,
  name text not null check (length(name) between 1 and 100),
  -- A name means one product.
  phrase text primary key
);
create index on public.product_names (product_code);

-- A row a customer and day, so that checking one list again and again counts once.
create table private.unread_words (
  customer_id uuid references public.customers on delete cascade,
  phrase text,
  read_on date,
  words text not null check (length(words) <= 100),
  primary key (customer_id, phrase, read_on)
);

create view public.unread_words_view with (security_invoker) as
select phrase, min(words) as words, count(*) as times, count(distinct customer_id) as customers, max(read_on) as last_read_on
from private.unread_words unread
where read_on > (select private.business_today()) - 90
  and not exists (select from public.product_names named where named.phrase = unread.phrase)
group by phrase;

-- A customer keeps its latest 500.
create function private.note_unread_words(p_words jsonb, p_customer_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer_id uuid := private.reader_id(p_customer_id);
begin
  perform private.require_list(p_words, 'The words', 500);
  insert into private.unread_words
  select v_customer_id, phrase, private.business_today(), left(words, 100)
  from jsonb_array_elements_text(p_words) as words, private.phrase_of(jsonb_build_object('query', left(words, 100))) as phrase
  where phrase is not null
  order by phrase
  on conflict do nothing;

  delete from private.unread_words where customer_id = v_customer_id and (phrase, read_on) in (
    select phrase, read_on from private.unread_words where customer_id = v_customer_id order by read_on desc offset 500);
end
$$;

create function private.add_product_name(p_code text, p_name text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_name text;
  v_phrase text;
begin
  perform private.require_can('prices');
  perform private.lock_product(p_code);
  v_name := private.tidy_text(p_name, 'A name', 100);
  v_phrase := private.phrase_of(jsonb_build_object('query', v_name));
  if v_phrase is null then
    perform private.refuse(400, 'invalid', 'Give the name that buyers use.');
  elsif (select count(*) from public.product_names where product_code = p_code) >= 50 then
    perform private.refuse(400, 'too_many', 'A product can have at most 50 other names.');
  end if;
  insert into public.product_names values (p_code, v_name, v_phrase) on conflict do nothing;
  if not found then
    perform private.refuse(409, 'name_taken', format('That is already a name of %s (%s).', p.description, p.code))
    from public.product_names join public.products p on p.code = product_code where phrase = v_phrase;
  end if;
  perform private.index_for_reading(array[p_code]);
  perform private.audit('product-changed', null, jsonb_build_object('product', p_code),
    jsonb_build_object('product', p_code, 'other_name', v_name));
end
$$;

create function private.remove_product_name(p_code text, p_name text) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_can('prices');
  perform private.lock_product(p_code);
  delete from public.product_names where (product_code, name) = (p_code, p_name);
  if found then
    perform private.index_for_reading(array[p_code]);
    perform private.audit('product-changed', null, jsonb_build_object('product', p_code, 'other_name', p_name),
      jsonb_build_object('product', p_code));
  end if;
end
$$;

-- Access

create function public.note_unread_words(words jsonb, customer_id uuid default null, request_id uuid default null)
returns void
language sql set search_path = ''
as $$
  select private.note_unread_words(words, customer_id)
  where private.is_new_request(request_id, 'note_unread_words', row(words, customer_id))
$$;

create function public.add_product_name(code text, name text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.add_product_name(code, name) where private.is_new_request(request_id, 'add_product_name', row(code, name))
$$;

create function public.remove_product_name(code text, name text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.remove_product_name(code, name)
  where private.is_new_request(request_id, 'remove_product_name', row(code, name))
$$;

alter table public.product_names enable row level security;
alter table private.unread_words enable row level security;

create policy "staff read" on public.product_names for select to authenticated
using ((select private.can('see-products')));
create policy "staff read" on private.unread_words for select to authenticated
using ((select private.can('prices')));

grant select on public.product_names, private.unread_words, public.unread_words_view to authenticated;
grant execute on function public.add_product_name, private.add_product_name, public.remove_product_name,
  private.remove_product_name to authenticated;
grant execute on function public.note_unread_words, private.note_unread_words to authenticated, service_role;
grant execute on function private.is_new_request to service_role;
