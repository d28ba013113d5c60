-- Deleting a login.

-- Removes a login and its forms; a job removes its files. Returns whether its customer stays on the books.
create function private.delete_user(p_user_id uuid) returns boolean
language plpgsql security definer set search_path = ''
as $$
declare
  v_profile public.profiles;
begin
  perform private.require_can('run-shop');
  if p_user_id = auth.uid() then
    perform private.refuse(409, 'own_login', 'You cannot delete your own login.');
  end if;
  perform private.lock_application(p_user_id);
  perform private.lock_staff();
  select * into v_profile from public.profiles where id = p_user_id;
  if not found then
    perform private.refuse(404, 'user_not_found', 'That user has already been deleted.');
  end if;

  insert into private.file_removals (path)
  select name from storage.objects where bucket_id = 'user-documents' and name like p_user_id || '/%'
  on conflict do nothing;
  delete from auth.users where id = p_user_id;
  begin
    delete from public.customers
    where id = p_user_id and not exists (select from public.profiles where customer_id = p_user_id);
  exception when foreign_key_violation then
    -- An order, payment or receipt refers to it, so it stays.
  end;
  perform private.audit('user-deleted', v_profile.customer_id, jsonb_build_object('email', v_profile.email), null);
  return exists (select from public.customers where id = v_profile.customer_id);
end
$$;

-- Access

create function public.delete_user(user_id uuid, request_id uuid default null) returns boolean
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'delete_user', row(user_id))
    then private.keep_result(request_id, private.delete_user(user_id))
    else private.kept_result(request_id)::boolean end
$$;

grant execute on function public.delete_user, private.delete_user to authenticated;
