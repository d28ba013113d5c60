import { Container } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Logo } from '@/components/Logo';
import { useShopSettings } from '@/features/settings';
import classes from './Footer.module.css';
import { COMPANY_MENU, POLICY_MENU, type MenuLink } from './menus';

function LinkColumn({ title, links }: { title: string; links: MenuLink[] }): ReactElement {
  return (
    <nav aria-label={title}>
      <strong>{title}</strong>
      {links.map(({ label, to }) => (
        <Link key={to} to={to}>
          {label}
        </Link>
      ))}
    </nav>
  );
}

export function Footer(): ReactElement {
  const { data: shop } = useShopSettings();
  return (
    <footer className={`${classes.footer} no-print`}>
      <Container className={classes.columns}>
        <div>
          <Logo onDark />
          <p>delivering quality products near you</p>
        </div>
        <LinkColumn title="Company" links={COMPANY_MENU} />
        <LinkColumn title="Policies" links={POLICY_MENU} />
        <address>
          <strong>{shop?.company_name}</strong>
          <span>{shop?.address}</span>
          <span>{shop?.phone_numbers.join(' · ')}</span>
          {shop?.email && <a href={`mailto:${shop.email}`}>{shop.email}</a>}
        </address>
      </Container>
    </footer>
  );
}
