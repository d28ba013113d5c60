import { Alert, Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import type { Values } from '@/components/form/edits';
import { Loaded } from '@/components/Loaded';
import { formatDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import {
  useChangePreview,
  useChangePrices,
  type ChangePreview,
  type MovedPrice,
} from '../bulk-changes';
import { minimumOf } from '../wording';

const COLUMNS: Column<MovedPrice>[] = [
  { heading: 'Product', kind: 'title', cell: ({ description }) => description },
  { heading: 'Size', cell: ({ uom }) => uom },
  {
    heading: 'Tag or quantity',
    cell: ({ price_tag, min_quantity }) => price_tag ?? minimumOf(min_quantity),
  },
  { heading: 'Now', kind: 'figure', cell: ({ old_sen }) => formatMoney(old_sen) },
  { heading: 'New', kind: 'figure', cell: ({ new_sen }) => <b>{formatMoney(new_sen)}</b> },
];

const whenOf = ({ is_at_once, takes_effect_on }: ChangePreview): string =>
  is_at_once ? 'at once' : `for deliveries from ${formatDay(takes_effect_on)}`;

interface Props {
  change: Values;
  onClose: () => void;
  onApplied: () => void;
}

export function BulkPreview({ change, onClose, onApplied }: Props): ReactElement {
  const query = useChangePreview(change);
  const apply = useChangePrices(change);

  function confirm(preview: ChangePreview): void {
    apply.mutate(preview.fingerprint, {
      onError: () => void query.refetch(),
      onSuccess() {
        toast.success(`${countOf(preview.price_count, 'price')} changed ${whenOf(preview)}.`);
        onApplied();
      },
    });
  }

  return (
    <Modal opened onClose={onClose} title="Preview" size="xl">
      <Loaded query={query} errorTitle="The preview could not be made">
        {(preview) => (
          <Stack>
            <Text>
              <b>{preview.summary}</b>, {whenOf(preview)}. This changes{' '}
              {countOf(preview.price_count, 'price')} of {countOf(preview.product_count, 'product')}
              .
              {preview.unchanged_count > 0 &&
                ` Rounding leaves ${preview.unchanged_count.toLocaleString('en')} as they are.`}
            </Text>
            {preview.refusal && <Alert color="red">{preview.refusal}</Alert>}
            {preview.waiting_count > 0 && (
              <Alert color="turmeric">
                This replaces a change that is waiting on {countOf(preview.waiting_count, 'price')}.
              </Alert>
            )}
            <Group justify="flex-end">
              <Button variant="default" onClick={onClose}>
                Back
              </Button>
              <Button
                disabled={preview.price_count === 0 || preview.refusal !== null}
                loading={apply.isPending || query.isFetching}
                onClick={() => confirm(preview)}
              >
                Change {countOf(preview.price_count, 'price')}
              </Button>
            </Group>
            {preview.sample.length < preview.price_count && (
              <Text size="sm" c="dimmed">
                The {preview.sample.length} that move most:
              </Text>
            )}
            {preview.sample.length > 0 && (
              <DataTable
                label="Prices that change"
                columns={COLUMNS}
                rows={preview.sample}
                rowKey={(price) => preview.sample.indexOf(price)}
              />
            )}
          </Stack>
        )}
      </Loaded>
    </Modal>
  );
}
