-- The jobs of a hosted project. Run this once in its SQL editor, after storing two secrets:
--
--   select vault.create_secret('https://your-project.supabase.co', 'project_url');
--   select vault.create_secret('the same value as the JOBS_SECRET of the functions', 'jobs_secret');
--
-- It is no migration, because pg_cron and pg_net exist only there.

create extension if not exists pg_cron;
create extension if not exists pg_net with schema extensions;

select cron.schedule(name, timing, format($job$
  select net.http_post(
    url := (select decrypted_secret from vault.decrypted_secrets where name = 'project_url') || %L,
    headers := jsonb_build_object('authorization',
      'Bearer ' || (select decrypted_secret from vault.decrypted_secrets where name = 'jobs_secret')),
    timeout_milliseconds := 60000)
  where %s
$job$, '/functions/v1/' || name, has_work))
from (values
  ('notify', '5 seconds', 'exists (select from public.mail_outbox where next_attempt_at <= now())'),
  ('payment-query', '* * * * *', 'exists (select from public.payments where next_query_at <= now())'),
  ('remove-files', '*/10 * * * *', 'true')
) as jobs (name, timing, has_work);
