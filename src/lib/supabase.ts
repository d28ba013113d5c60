import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import type { Database } from './database.types';
import { readEnv } from './env';
import { renewingFetch } from './renewing-fetch';

export const { supabaseUrl, publishableKey } = readEnv(import.meta.env, location.origin);

export const supabase: SupabaseClient<Database> = createClient<Database>(
  supabaseUrl,
  publishableKey,
  {
    global: { fetch: renewingFetch(() => supabase.auth.refreshSession()) },
  },
);
