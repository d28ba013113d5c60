import { QueryClient } from '@tanstack/react-query';
import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { Providers } from '@/app/Providers';
import { Confirmations } from '@/components/confirm';
import { LeaveGuard } from '@/components/form/LeaveGuard';
import { roleOf } from '@/features/auth/profile';
import { SessionContext } from '@/features/auth/session';

const CUSTOMER = {
  id: 'user-1',
  customer_id: 'user-1',
  email: 'chef@test.example',
  is_admin: false,
  status: 'approved',
  category: 'horeca',
};

export const OWNER = {
  id: 'staff-1',
  email: 'owner@test.example',
  is_admin: true,
  roles: ['owner'],
  permissions: [
    ...'run-shop see-products see-orders see-accounts customers applications'.split(' '),
    ...'orders prices credit books packing dispatch deliveries'.split(' '),
  ],
};

/** Renders a page with the app's own providers. Any request must have an msw handler. */
export function renderPage(page, { profile = CUSTOMER, path = '/', url = path } = {}) {
  profile &&= { roles: [], permissions: [], ...profile };
  const session = { profile, role: roleOf(profile), hasLoggedOut: false, logOut: async () => {} };
  const element = (
    <SessionContext value={session}>
      {page}
      <Confirmations />
      <LeaveGuard />
    </SessionContext>
  );
  const router = createMemoryRouter(
    [
      { path, element },
      { path: '*', element: <h1>Another page</h1> },
    ],
    { initialEntries: [url] },
  );
  const queryClient = new QueryClient({ defaultOptions: { queries: { retry: false } } });
  render(
    <Providers queryClient={queryClient}>
      <RouterProvider router={router} />
    </Providers>,
  );
  return userEvent.setup();
}
