import type { ReactElement } from 'react';
import { Page } from '@/components/Page';
import { AuditEntries } from './AuditEntries';

export default function AuditTrailPage(): ReactElement {
  return (
    <Page
      title="Audit trail"
      intro="Who changed what, newest first. Entries are never edited or removed."
    >
      <AuditEntries />
    </Page>
  );
}
