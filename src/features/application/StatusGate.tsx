import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { isColleague, useProfile } from '@/features/auth';
import { paths } from '@/lib/paths';
import { ColleagueNotice } from './ColleagueNotice';

const SCREEN_OF_STATUS: Record<string, string> = {
  'pending-review': paths.applicationPending,
  rejected: paths.applicationRejected,
  approved: paths.applicationHome,
};

/** A submitted application has one screen, by its status. Any other has the introduction and wizards. */
export function StatusGate(): ReactElement {
  const profile = useProfile();
  const screen = SCREEN_OF_STATUS[profile.status];
  const pathname = useLocation().pathname.replace(/\/$/, '');
  if (isColleague(profile) && profile.status !== 'approved') return <ColleagueNotice />;
  if (screen) return pathname === screen ? <Outlet /> : <Navigate to={screen} replace />;
  const isStatusScreen = Object.values(SCREEN_OF_STATUS).includes(pathname);
  return isStatusScreen ? <Navigate to={paths.applicationIntroduction} replace /> : <Outlet />;
}
