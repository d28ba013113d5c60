// What a person came to do, kept while they log in, sign up or reset a password. It lasts as long as
// the tab, so that the next person at a shared computer inherits nothing.

const INVITATION = 'invitation';
const RECOVERY = 'recovery';

/** The path of the invitation that is waiting to be accepted. */
export const pendingInvitation = (): string | undefined =>
  sessionStorage.getItem(INVITATION) ?? undefined;

/** Does nothing unless the path is an invitation's. */
export function rememberInvitation(path: string): void {
  if (/^\/invite\/[^/]+$/.test(path)) sessionStorage.setItem(INVITATION, path);
}

export const forgetInvitation = (): void => sessionStorage.removeItem(INVITATION);

/** A reset link was followed, so there is no current password to ask for. */
export const isRecovering = (): boolean => sessionStorage.getItem(RECOVERY) !== null;
export const beginRecovery = (): void => sessionStorage.setItem(RECOVERY, '');
export const endRecovery = (): void => sessionStorage.removeItem(RECOVERY);
