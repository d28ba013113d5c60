import { paths } from '@/lib/paths';

/**
 * Auth reports a used or expired mail link in the URL's fragment. Call this before the router
 * starts, to land on the page that can send a new one.
 */
export function redirectExpiredLink(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has('error') && !fragment.has('error_code')) return;
  const page = location.pathname === paths.updatePassword ? paths.forgotPassword : paths.login;
  history.replaceState(null, '', `${page}?link=expired`);
}
