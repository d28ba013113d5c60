-- What a packer may send in place of something that is short: each customer's price list.

create view public.substitutes_view with (security_invoker) as
select price.customer_id, p.code, p.description, price.uom, price.price_sen, price.price_per_kg_sen,
  price.nominal_grams, price.is_loose, p.is_out_of_stock,
  private.search_text(p.code, p.description, p.brand, p.keywords) as search_text
from private.customer_prices price join public.products p on p.code = price.product_code
where (select private.is_staff());

-- Access

grant select on public.substitutes_view to authenticated;
