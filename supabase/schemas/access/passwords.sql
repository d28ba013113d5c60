-- What Auth leaves undone about passwords. config.toml asks for the current one on a change, and Auth
-- itself then ends the login's other sessions.

-- Auth keeps the first password of an address that signs up twice, and anyone can type an address.
-- All that it stores of the second try is another link, as for a resend or a recovery. So once a
-- second link has gone out, verifying the address drops the password.
create function private.distrust_first_password() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if new.confirmation_sent_at > old.confirmation_sent_at
    or new.recovery_sent_at > coalesce(old.recovery_sent_at, '-infinity') then
    update public.profiles set needs_password = true where id = new.id;
  end if;
  if new.email_confirmed_at is not null
    and exists (select from public.profiles where id = new.id and needs_password) then
    new.encrypted_password := '';
  end if;
  return new;
end
$$;

create trigger distrust_first_password before update on auth.users
for each row when (old.email_confirmed_at is null) execute function private.distrust_first_password();

create function private.note_new_password() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.profiles set needs_password = false where id = new.id and needs_password;
  perform private.queue_mail('password-changed', email, coalesce(customer_id, id), jsonb_build_object('email', email))
  from public.profiles where id = new.id and old.encrypted_password <> '' and old.email_confirmed_at is not null;
  return null;
end
$$;

create trigger note_new_password after update of encrypted_password on auth.users
for each row when (new.encrypted_password <> '' and new.encrypted_password is distinct from old.encrypted_password)
execute function private.note_new_password();
