import { Button } from '@mantine/core';
import { IconRosetteDiscountCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { NoticePage } from '@/components/Notice';
import { paths } from '@/lib/paths';

export default function ApprovedPage(): ReactElement {
  return (
    <NoticePage
      icon={IconRosetteDiscountCheck}
      color="pandan"
      title="Your trade account is approved"
      text="The market is open to you, at your own prices."
    >
      <Button component={Link} to={paths.market} size="md">
        Start ordering
      </Button>
    </NoticePage>
  );
}
