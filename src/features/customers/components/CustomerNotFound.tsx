import { IconUserOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Notice } from '@/components/Notice';
import { paths } from '@/lib/paths';

export function CustomerNotFound(): ReactElement {
  return (
    <Notice
      icon={IconUserOff}
      title="No such account"
      text="It has not been approved and has nothing on the books."
      link={{ to: paths.customers, label: 'See all customers' }}
    />
  );
}
