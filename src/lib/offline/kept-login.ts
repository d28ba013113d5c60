// Who is logged in, for a start with no signal. supabase-js cannot say once the token has expired, nor
// can the profile be read. Only a page that works offline keeps one. It opens screens, and no data.

const KEPT_AS = 'offline profile';

export const isSessionKey = (key: string): boolean => /^sb-.*-auth-token$/.test(key);

export const keepProfile = (profile: { id: string }): void =>
  localStorage.setItem(KEPT_AS, JSON.stringify(profile));

export const forgetProfile = (): void => localStorage.removeItem(KEPT_AS);

export const hasKeptProfile = (): boolean => localStorage.getItem(KEPT_AS) !== null;

/** Undefined unless its own session is still stored, however old the token. */
export function keptProfile<Profile extends { id: string }>(): Profile | undefined {
  const profile = JSON.parse(localStorage.getItem(KEPT_AS) ?? 'null') as Profile | null;
  const session = localStorage.getItem(Object.keys(localStorage).find(isSessionKey) ?? '');
  return profile && session?.includes(profile.id) ? profile : undefined;
}
