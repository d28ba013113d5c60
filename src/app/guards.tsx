import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { pendingInvitation, useSession, type Role } from '@/features/auth';
import { useHasInvoices } from '@/features/orders';
import { paths } from '@/lib/paths';

const HOME: Record<Role, string> = {
  visitor: paths.root,
  applicant: paths.application,
  customer: paths.home,
  staff: paths.dashboard,
};

interface ReturnState {
  returnTo?: string;
}

/** Sends a signed-in user to their own start, and a visitor to log in and then come back. */
export function TurnAway(): ReactElement {
  const { role, hasLoggedOut } = useSession();
  const { pathname, search } = useLocation();
  if (role !== 'visitor') return <Navigate to={HOME[role]} replace />;
  // Whoever logs in next on a shared computer should not land on the last user's page.
  const state: ReturnState = hasLoggedOut ? {} : { returnTo: pathname + search };
  return <Navigate to={paths.login} state={state} replace />;
}

export function Only({ roles }: { roles: Role[] }): ReactElement {
  return roles.includes(useSession().role) ? <Outlet /> : <TurnAway />;
}

export function VisitorsOnly(): ReactElement {
  const { role } = useSession();
  const state = useLocation().state as ReturnState | null;
  if (role === 'visitor') return <Outlet />;
  return <Navigate to={state?.returnTo ?? pendingInvitation() ?? HOME[role]} replace />;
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
  if (role === 'customer') return <Outlet />;
  if (role !== 'applicant') return <TurnAway />;
  return <Loaded query={hasInvoices}>{(has) => (has ? <Outlet /> : <TurnAway />)}</Loaded>;
}
