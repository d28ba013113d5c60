import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { homeOf, mayOpen, pendingInvitation, useSession, type Role } from '@/features/auth';
import { useHasInvoices } from '@/features/orders';
import { paths } from '@/lib/paths';

interface ReturnState {
  returnTo?: string;
}

/** Sends a signed-in user to their own start, and a visitor to log in and then come back. */
export function TurnAway(): ReactElement {
  const { profile, hasLoggedOut } = useSession();
  const { pathname, search } = useLocation();
  if (profile) return <Navigate to={homeOf(profile)} replace />;
  // Whoever logs in next on a shared computer should not land on the last user's page.
  const state: ReturnState = hasLoggedOut ? {} : { returnTo: pathname + search };
  return <Navigate to={paths.login} state={state} replace />;
}

export function Only({ roles }: { roles: Role[] }): ReactElement {
  const { role, profile } = useSession();
  // Routes match in any case.
  const path = useLocation().pathname.toLowerCase();
  return roles.includes(role) && mayOpen(profile, path) ? <Outlet /> : <TurnAway />;
}

export function VisitorsOnly(): ReactElement {
  const { profile } = useSession();
  const state = useLocation().state as ReturnState | null;
  if (!profile) return <Outlet />;
  return <Navigate to={state?.returnTo ?? pendingInvitation() ?? homeOf(profile)} replace />;
}

/** A login without a password could not come back, so it chooses one before anything else. */
export function PasswordFirst(): ReactElement {
  const { profile } = useSession();
  const { pathname } = useLocation();
  const mayStay =
    !profile?.needs_password ||
    [paths.updatePassword, paths.verify].some((path) => path === pathname);
  return mayStay ? <Outlet /> : <Navigate to={paths.updatePassword} replace />;
}

/** Customers, and former ones who still have invoices to see and pay. */
export function InvoiceHoldersOnly(): ReactElement {
  const { role } = useSession();
  const hasInvoices = useHasInvoices();
  if (role === 'customer') return <Only roles={[role]} />;
  if (role !== 'applicant') return <TurnAway />;
  return <Loaded query={hasInvoices}>{(has) => <Only roles={has ? [role] : []} />}</Loaded>;
}
