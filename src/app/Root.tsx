import type { ReactElement } from 'react';
import { Outlet, ScrollRestoration } from 'react-router-dom';
import { SessionProvider } from '@/features/auth';

export function Root(): ReactElement {
  return (
    <SessionProvider>
      <Outlet />
      <ScrollRestoration />
    </SessionProvider>
  );
}
