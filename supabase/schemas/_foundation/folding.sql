-- Letters as a search compares them. src/lib/search-pattern.ts folds what is typed in the same way.

-- Crème Brûlée as Creme Brulee. It goes by Unicode alone, so that every server and locale agree.
create function private.unaccented(p_text text) returns text
language plpgsql immutable parallel safe set search_path = ''
as $$
begin
  if octet_length(p_text) = length(p_text) then
    return p_text;
  end if;
  return regexp_replace(regexp_replace(regexp_replace(
    translate(regexp_replace(normalize(p_text, nfkd), '[\u0300-\u036f]', '', 'g'), 'øØđĐłŁı‘’“”', 'oOdDlLi''''""'),
    '[æÆ]', 'ae', 'g'), '[œŒ]', 'oe', 'g'), 'ß', 'ss', 'g');
end
$$;

-- A view's search_text: its parts as they are written and, where that differs, without accents.
create function private.search_text(variadic p_parts text[]) returns text
language plpgsql immutable parallel safe set search_path = ''
as $$
declare
  v_text text := array_to_string(p_parts, ' ');
begin
  if octet_length(v_text) = length(v_text) then
    return v_text;
  end if;
  return concat_ws(' ', v_text, nullif(private.unaccented(v_text), v_text));
end
$$;

-- Access

grant execute on function private.unaccented, private.search_text to authenticated;
