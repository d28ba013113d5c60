import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { SectionNav } from '@/components/SectionNav';
import { paths } from '@/lib/paths';

const SECTIONS = [
  { slug: paths.receivables, label: 'Balances' },
  { slug: paths.collections, label: 'Collections' },
  { slug: paths.allStatements(), label: 'Statements' },
  { slug: paths.ageing, label: 'Ageing' },
];

export function ReceivablesNav(): ReactElement {
  const { pathname } = useLocation();
  return <SectionNav label="Receivables" sections={SECTIONS} current={pathname} pathOf={String} />;
}
