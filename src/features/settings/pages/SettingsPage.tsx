import { Fragment, type ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { Page } from '@/components/Page';
import { SectionNav } from '@/components/SectionNav';
import { paths } from '@/lib/paths';
import { Holidays } from '../components/Holidays';
import { Lookups } from '../components/Lookups';
import { SettingsFormPanel } from '../components/SettingsFormPanel';
import { StaffAccess } from '../components/StaffAccess';
import { ACCOUNTING, COMPANY, HOME, ORDERING } from '../forms';

const SECTIONS = [
  { slug: 'company', label: 'Company', content: <SettingsFormPanel form={COMPANY} /> },
  { slug: 'home', label: 'Home page', content: <SettingsFormPanel form={HOME} /> },
  { slug: 'ordering', label: 'Ordering', content: <SettingsFormPanel form={ORDERING} /> },
  { slug: 'holidays', label: 'Holidays', content: <Holidays /> },
  { slug: 'lookups', label: 'Lists', content: <Lookups /> },
  { slug: 'accounting', label: 'Accounting', content: <SettingsFormPanel form={ACCOUNTING} /> },
  { slug: 'staff', label: 'Staff', content: <StaffAccess /> },
];

export default function SettingsPage(): ReactElement {
  const { section = 'company' } = useParams();
  const current = SECTIONS.find(({ slug }) => slug === section);
  if (!current) return <Navigate to={paths.settings()} replace />;

  return (
    <Page title="Settings" narrow>
      <SectionNav label="Settings" sections={SECTIONS} current={section} pathOf={paths.settings} />
      <Fragment key={section}>{current.content}</Fragment>
    </Page>
  );
}
