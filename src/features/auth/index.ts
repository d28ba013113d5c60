export { readAuthRedirect } from './auth-redirect';
export { displayName, isColleague, PROFILE_KEY, type Profile, type Role } from './profile';
export { renewSession, useCustomerId, useProfile, useSession } from './session';
export { SessionProvider } from './SessionProvider';
export { useShopper } from './shopper';
export { pendingInvitation } from './tab-memory';
export { homeOf, mayOpen, useCan, useIsBuyer, useMayOpen } from './access';
export { ButtonTo, LinkTo } from './components/links';
