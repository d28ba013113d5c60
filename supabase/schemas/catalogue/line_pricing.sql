-- From a price to what a line comes to.

-- What a quantity or, at a price per kilogram, a weight comes to, rounded half up. Carts, orders,
-- packing and credit notes all ask here, and documents store the answer.
create function private.line_total_sen(
  p_price_sen bigint, p_quantity integer, p_price_per_kg_sen bigint default null, p_grams integer default null
) returns bigint
language plpgsql immutable set search_path = ''
as $$
begin
  return case when p_price_per_kg_sen is null then p_price_sen * p_quantity
    else (p_price_per_kg_sen * p_grams + 500) / 1000 end;
end
$$;

-- A line as it is ordered. Pieces are estimated at their nominal weight. A loose line is one of its
-- own weight, so its price of one is its total.
create function private.price_line(
  p_price_sen bigint, p_price_per_kg_sen bigint, p_nominal_grams integer, p_is_loose boolean,
  p_quantity integer, p_grams integer,
  out quantity integer, out grams integer, out price_sen bigint, out line_total_sen bigint
)
language plpgsql immutable set search_path = ''
as $$
begin
  quantity := case when p_is_loose then 1 else p_quantity end;
  grams := coalesce(case when p_is_loose then p_grams end, p_nominal_grams * p_quantity);
  line_total_sen := private.line_total_sen(p_price_sen, quantity, p_price_per_kg_sen, grams);
  price_sen := case when p_is_loose then line_total_sen else p_price_sen end;
end
$$;

-- Access

grant execute on function private.line_total_sen, private.price_line to authenticated;
