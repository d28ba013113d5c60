-- Extensions, the private schema, and the rights that a new object starts with: none.

create schema if not exists extensions;
create extension if not exists pg_trgm with schema extensions;
create extension if not exists fuzzystrmatch with schema extensions;

-- The API does not expose this schema. Roles reach it through wrappers in public.
create schema private;
grant usage on schema private to authenticated, service_role;

-- Older Supabase projects grant every new object to the API roles and newer ones grant nothing.
-- Starting from nothing gives the same result on both.
alter default privileges in schema public revoke all on tables from anon, authenticated, service_role;
alter default privileges in schema public revoke all on sequences from anon, authenticated, service_role;
alter default privileges in schema public revoke all on functions from anon, authenticated, service_role;
alter default privileges revoke execute on functions from public;

-- After that, so that only its owner can call it.
create extension if not exists pgcrypto with schema extensions;
