import { Container } from '@mantine/core';
import type { ReactElement } from 'react';
import { Logo } from '@/components/Logo';
import { useShopSettings } from '@/features/shop';
import classes from './Footer.module.css';

export function Footer(): ReactElement {
  const { data: shop } = useShopSettings();
  return (
    <footer className={`${classes.footer} no-print`}>
      <Container className={classes.columns}>
        <div>
          <Logo onDark />
          <p>delivering quality products near you</p>
        </div>
        <address>
          <strong>{shop?.company_name}</strong>
          <span>{shop?.address}</span>
          {shop?.email && <a href={`mailto:${shop.email}`}>{shop.email}</a>}
        </address>
      </Container>
    </footer>
  );
}
