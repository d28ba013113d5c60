// Every route as every role, with the real guards and a stand-in for each page.
import { act, screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { useEffect } from 'react';
import { matchRoutes, useLocation, useNavigate, useRoutes } from 'react-router-dom';
import { beforeEach, expect, test } from 'vitest';
import { OWNER, renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import { ROUTES, START } from '../../e2e/routes.ts';
import { routes } from './routes';

const PROFILES = {
  visitor: null,
  applicant: { status: 'pending-submission' },
  drafting: { status: 'pending-submission', category: 'horeca' },
  pending: { status: 'pending-review' },
  rejected: { status: 'rejected' },
  customer: { status: 'approved' },
  staff: OWNER,
};

// The wizard's own pages send an applicant on from these, which only the browser tests can follow.
const DECIDED_BY_PAGE = /^\/application(\/(horeca|retail)\/.*)?$/;
const isApplying = (role) => PROFILES[role]?.status === 'pending-submission';

const Page = () => <output>{useLocation().pathname}</output>;

const withStandIns = ({ lazy, children, ...route }) => ({
  ...route,
  ...((lazy || route.path === '/' || route.path === '*') && { element: <Page /> }),
  children: children?.map(withStandIns),
});

// Inside the session's provider and the shell.
const pages = routes[0].children[0].children.map(withStandIns);

let navigate;
function Pages() {
  const go = useNavigate();
  useEffect(() => void (navigate = go));
  return useRoutes(pages);
}

function expectedEnd(role, path, { shownTo, sentTo = {} }) {
  if (shownTo.includes(role)) return path;
  if (!isApplying(role)) return sentTo[role] ?? START[role];
  return DECIDED_BY_PAGE.test(path) ? path : (sentTo.drafting ?? '/application');
}

const cases = Object.entries(ROUTES).map(([pattern, route]) => [
  (route.example ?? pattern).replace(/:\w+\??/g, '1').split('?')[0],
  route,
]);

beforeEach(() => server.use(http.get(`${API}/rest/v1/orders`, () => HttpResponse.json([]))));

test('the list reaches every route of the app', () => {
  const leaves = (route) => route.children?.flatMap(leaves) ?? [route.path];
  const reached = cases.map(([path]) => matchRoutes(pages, path).at(-1).route.path);

  expect(pages.flatMap(leaves).filter((path) => !reached.includes(path))).toEqual([]);
});

test.each(Object.keys(START))(
  'the guards take %s to the right page',
  { timeout: 120_000 },
  async (role) => {
    renderPage(<Pages />, { profile: PROFILES[role], path: '*', url: '/' });

    for (const [path, route] of cases) {
      await act(() => navigate(path));
      const page = await screen.findByText(/^\//, { selector: 'output' });
      expect.soft(page.textContent, path).toBe(expectedEnd(role, path, route));
    }
  },
);
