export interface Env {
  supabaseUrl: string;
  publishableKey: string;
}

export function isSecretKey(key: string): boolean {
  if (key.startsWith('sb_secret_')) return true;
  try {
    // An older project's keys are tokens that name their role.
    const payload = (key.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    return atob(payload).includes('service_role');
  } catch {
    return false;
  }
}

/** Throws a message that names the setting at fault. A URL may be relative to `origin`. */
export function readEnv(values: Record<string, string | undefined>, origin: string): Env {
  const url = values.VITE_SUPABASE_URL ?? '';
  const publishableKey = values.VITE_SUPABASE_PUBLISHABLE_KEY ?? '';
  if (!/^(https?:\/\/[^\s/]+)?(\/\S*)?$/.test(url) || !url) {
    throw new Error('VITE_SUPABASE_URL must be set to the address of the Supabase project.');
  }
  if (!publishableKey) {
    throw new Error("VITE_SUPABASE_PUBLISHABLE_KEY must be set to the project's publishable key.");
  }
  if (isSecretKey(publishableKey)) {
    throw new Error(
      'VITE_SUPABASE_PUBLISHABLE_KEY holds a secret key, which must not reach a browser.',
    );
  }
  return { supabaseUrl: new URL(url.replace(/\/?$/, '/'), origin).href, publishableKey };
}
