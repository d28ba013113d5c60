import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react';
import { Outlet, useLocation, useNavigation } from 'react-router-dom';
import { Deferred } from '@/components/Deferred';
import { Splash } from '@/components/Splash';
import { useSession } from '@/features/auth';
import { hasKeptProfile } from '@/lib/offline/kept-login';
import { paths } from '@/lib/paths';
import { useStorefront } from '@/lib/storefront';
import { Footer } from './Footer';
import classes from './Shell.module.css';
import { TopBar } from './TopBar';

// Its lists stay on the device if its code does not come.
const WaitingLists = lazy(() =>
  import('@/features/reorder/guide/WaitingLists').catch(() => ({ default: () => null })),
);

export function Shell(): ReactElement {
  const { pathname } = useLocation();
  const isNavigating = useNavigation().state !== 'idle';
  const { isAwaited } = useStorefront();
  const hasUsedGuide =
    useSession().role === 'customer' && (pathname === paths.orderGuide || hasKeptProfile());
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  // The keyboard and screen readers start each new page at its content, unless it is there to be typed in.
  useEffect(() => {
    const isTyping = document.activeElement?.closest('[data-keeps-focus]');
    if (shownPath.current !== pathname && !isTyping) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  if (isAwaited) return <Splash />;
  return (
    <>
      <a href="#content" className={classes.skip}>
        Skip to content
      </a>
      {isNavigating && <div className={classes.progress} />}
      <TopBar />
      <main id="content" ref={main} tabIndex={-1} className={classes.main}>
        <Suspense>{hasUsedGuide && <WaitingLists />}</Suspense>
        <Outlet />
      </main>
      <Deferred>
        <Footer />
      </Deferred>
    </>
  );
}
