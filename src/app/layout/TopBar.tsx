import { Button, Container } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMenu2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link, NavLink } from 'react-router-dom';
import { Logo } from '@/components/Logo';
import { useSession } from '@/features/auth';
import { CartButton } from '@/features/cart';
import { paths } from '@/lib/paths';
import { MAIN_MENU } from './menus';
import { SideMenu } from './SideMenu';
import classes from './TopBar.module.css';

export function TopBar(): ReactElement {
  const { role } = useSession();
  const [isMenuOpen, menu] = useDisclosure();

  return (
    <header className={`${classes.bar} no-print`}>
      <Container className={classes.row}>
        <Link to={paths.root} className={classes.logo} aria-label="Bekal home">
          <Logo />
        </Link>
        <nav aria-label="Main" className={classes.links}>
          {MAIN_MENU[role].map(({ label, to }) => (
            <NavLink key={to} to={to} end={to === paths.root}>
              {label}
            </NavLink>
          ))}
        </nav>
        <div className={classes.actions}>
          {role === 'customer' && <CartButton />}
          {role === 'visitor' && (
            <>
              <Button component={Link} to={paths.login} variant="subtle" px="sm">
                Log in
              </Button>
              <Button component={Link} to={paths.signup} visibleFrom="xs">
                Sign up
              </Button>
            </>
          )}
          <Button
            variant="default"
            px="sm"
            hiddenFrom={role === 'visitor' ? 'md' : undefined}
            leftSection={<IconMenu2 size={18} />}
            aria-haspopup="dialog"
            onClick={menu.open}
          >
            Menu
          </Button>
        </div>
      </Container>
      <SideMenu opened={isMenuOpen} onClose={menu.close} />
    </header>
  );
}
