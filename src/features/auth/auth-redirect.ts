import { paths } from '@/lib/paths';
import { beginRecovery, rememberInvitation } from './tab-memory';

/** The page that can send a new link. */
export const afterExpiredLink = (isRecovery: boolean): string =>
  `${isRecovery ? paths.forgotPassword : paths.login}?link=expired`;

/**
 * A link that leads straight to Auth, as in Supabase's own templates, comes back with its outcome in
 * the URL's fragment. Call this before the router starts.
 */
export function readAuthRedirect(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const hasFailed = fragment.has('error') || fragment.has('error_code');
  if (!hasFailed && !fragment.has('access_token')) return;
  rememberInvitation(location.pathname);
  if (hasFailed) {
    history.replaceState(null, '', afterExpiredLink(location.pathname === paths.updatePassword));
  } else if (fragment.get('type') === 'recovery') {
    beginRecovery();
  }
}
