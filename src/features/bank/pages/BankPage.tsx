import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { Page } from '@/components/Page';
import { SectionNav } from '@/components/SectionNav';
import { paths } from '@/lib/paths';
import { BankAccounts } from '../accounts/BankAccounts';
import { Cheques } from '../cheques/Cheques';
import { LoadStatement } from '../loading/LoadStatement';
import { BankLines } from '../matching/BankLines';
import { Notices } from '../reported/Notices';

const SECTIONS = [
  { slug: '', label: 'Lines', Content: BankLines },
  { slug: 'load', label: 'Load a statement', Content: LoadStatement },
  { slug: 'reported', label: 'Reported payments', Content: Notices },
  { slug: 'cheques', label: 'Cheques', Content: Cheques },
  { slug: 'accounts', label: 'Accounts', Content: BankAccounts },
];

export default function BankPage(): ReactElement {
  const { section: slug = '' } = useParams();
  const section = SECTIONS.find((each) => each.slug === slug);
  if (!section) return <Navigate to={paths.bank()} replace />;
  return (
    <Page title="Bank" section={section.label}>
      <SectionNav label="Bank" sections={SECTIONS} current={slug} pathOf={paths.bank} />
      <section.Content />
    </Page>
  );
}
