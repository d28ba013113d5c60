-- The logo and the pages' pictures, which are files in the public bucket shop-pictures.

-- A path that starts with a slash is one of the app's own files. Storage keeps to the bucket's types
-- and size, and the app judges a file's content before it sends it.
create function private.checked_picture(p_path text, p_label text, p_type text default '%') returns text
language plpgsql set search_path = ''
as $$
declare
  v_path text := private.tidy_text(p_path, p_label, 100);
  v_type text;
begin
  if v_path is null or v_path ~ '^/images(/[a-z0-9-]+)+\.(avif|svg|webp)$' then
    return v_path;
  end if;
  select coalesce(metadata ->> 'mimetype', '') into v_type
  from storage.objects where bucket_id = 'shop-pictures' and name = v_path;
  if not found then
    perform private.refuse(400, 'file_not_found', format('%s, %s, has not been uploaded.', p_label, v_path));
  elsif v_type not like p_type then
    perform private.refuse(400, 'wrong_file_type', format('%s, %s, must be of the type %s.', p_label, v_path, p_type));
  end if;
  return v_path;
end
$$;

-- Access

create policy "owners manage shop pictures" on storage.objects for all to authenticated
using (bucket_id = 'shop-pictures' and (select private.can('run-shop')))
with check (bucket_id = 'shop-pictures' and (select private.can('run-shop')));
