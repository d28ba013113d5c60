import { createClient } from '@supabase/supabase-js';
import type { Database } from './database.types';
import { readEnv } from './env';

export const { supabaseUrl, publishableKey } = readEnv(import.meta.env, location.origin);

export const supabase = createClient<Database>(supabaseUrl, publishableKey);
