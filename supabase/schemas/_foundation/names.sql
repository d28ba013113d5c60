-- Codes and names that must be unique. Text pasted from a chat or a web page brings characters that
-- nobody can see, and two names that look the same must be the same.

-- A new name as it is stored. Joiners and variation selectors shape emoji and some scripts, so they
-- go only where they follow a Latin character (© and ® are emoji too).
create function private.visible_name(p_name text) returns text
language plpgsql immutable set search_path = ''
as $$
begin
  if p_name ~ '[^ -~]' then
    p_name := regexp_replace(p_name, '[\t\n\r\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+', ' ', 'g');
    p_name := regexp_replace(p_name, '[\u0001-\u001f\u007f-\u009f\u00ad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f'
      '\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0\ufff9-\ufffb]', '', 'g');
    p_name := normalize(regexp_replace(p_name,
      '(^|[ -\u00a8\u00aa-\u00ac\u00af-\u024f])[\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]+(?!\u20e3)', '\1', 'g'));
  end if;
  return nullif(btrim(p_name), '');
end
$$;

-- What names are compared by. Stored ones may hold anything, so it does not count on `visible_name`
-- having been applied. A browser shows a run of spaces as one.
create function private.name_key(p_name text) returns text
language plpgsql immutable set search_path = ''
as $$
begin
  if p_name ~ '[^ -~]|  ' then
    p_name := regexp_replace(regexp_replace(private.visible_name(p_name),
      '[\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]', '', 'g'), ' +', ' ', 'g');
  end if;
  return lower(p_name);
end
$$;

create function private.filled_name(p_name text, p_label text, p_limit integer) returns text
language sql set search_path = ''
as $$ select private.filled_text(private.visible_name(p_name), p_label, p_limit) $$;

-- An object with those of these fields that it has made visible.
create function private.visible_names(p_fields jsonb, variadic p_names text[]) returns jsonb
language sql immutable set search_path = ''
as $$
  select p_fields || coalesce(jsonb_object_agg(name, private.visible_name(p_fields ->> name)), '{}')
  from unnest(p_names) as name where jsonb_typeof(p_fields -> name) = 'string'
$$;

-- Access

grant execute on function private.visible_name, private.name_key, private.visible_names to authenticated;
