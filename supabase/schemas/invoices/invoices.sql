-- An invoice is what is owed. It holds its own copy of all that is printed or sent to the tax office,
-- and never changes. A debit note is the same kind of row.

create table public.invoices (
  order_number bigint primary key references public.orders,
  kind text not null check (kind in ('invoice', 'debit-note')),
  invoice_number text not null,
  customer_id uuid not null,
  invoice_date date not null,
  due_date date not null,
  term text,
  term_description text,
  delivery_date date,
  po_reference text,
  -- Each party has its address on one line, and in parts under postal_address.
  buyer jsonb not null,
  seller jsonb not null,
  ship_to jsonb,
  net_sen bigint not null,
  tax_sen bigint not null,
  total_sen bigint not null check (total_sen > 0 and total_sen = net_sen + tax_sen),
  -- From earlier books, and so without lines.
  is_imported boolean not null,
  -- For a debit note: why, and the invoice that it adds to, if any.
  reason text,
  corrects_order_number bigint references public.invoices
);
create index on public.invoices (customer_id, invoice_date);
create index on public.invoices (corrects_order_number) where corrects_order_number is not null;

-- Numbered as the order's lines are, so a line that was not supplied leaves a gap.
create table public.invoice_lines (
  order_number bigint references public.invoices,
  line_number integer,
  kind text not null check (kind in ('goods', 'fee')),
  code text,
  description text not null,
  uom text,
  irbm_classification text not null,
  quantity integer not null check (quantity > 0),
  -- Of one. A weighed line is billed on the two columns after it instead.
  price_sen bigint not null check (price_sen >= 0),
  price_per_kg_sen bigint,
  grams integer check (grams > 0),
  is_loose boolean not null,
  net_sen bigint not null,
  tax_sen bigint not null,
  line_total_sen bigint not null check (line_total_sen = net_sen + tax_sen),
  -- For a substitute: the order's line that it stands in for.
  replaces_line integer,
  batch text,
  expires_on date,
  primary key (order_number, line_number)
);

create trigger append_only before update or delete on public.invoices
for each row execute function private.forbid_change();
create trigger append_only before update or delete on public.invoice_lines
for each row execute function private.forbid_change();

-- Access

alter table public.invoices enable row level security;
alter table public.invoice_lines enable row level security;

create policy "read with the order" on public.invoices for select to authenticated
using (exists (select from public.orders o where o.order_number = invoices.order_number));
create policy "read with the order" on public.invoice_lines for select to authenticated
using (exists (select from public.orders o where o.order_number = invoice_lines.order_number));

grant select on public.invoices, public.invoice_lines to authenticated;
