import { Text } from '@mantine/core';
import type { Column } from '@/components/DataTable';
import { Money } from '@/components/Money';
import type { Finding, FindingKind } from './preview';

const PERCENT = new Intl.NumberFormat('en', {
  style: 'percent',
  signDisplay: 'exceptZero',
  maximumFractionDigits: 1,
});

const product: Column<Finding> = {
  heading: 'Product',
  kind: 'title',
  cell: ({ code, description }) => (
    <>
      {description}
      <Text size="sm" c="dimmed">
        {code}
      </Text>
    </>
  ),
};
const line: Column<Finding> = { heading: 'Line', cell: (row) => row.line };
const size: Column<Finding> = { heading: 'Size', cell: ({ uom }) => uom };
const price: Column<Finding>[] = [
  product,
  size,
  { heading: 'Price tag', cell: ({ price_tag }) => price_tag },
];
const oldPrice: Column<Finding> = {
  heading: 'Current price',
  kind: 'figure',
  cell: ({ old_sen }) => <Money sen={old_sen} />,
};
const newPrice: Column<Finding> = {
  heading: 'New price',
  kind: 'figure',
  cell: ({ new_sen }) => <Money sen={new_sen} />,
};
const move: Column<Finding> = {
  heading: 'Change',
  kind: 'figure',
  cell: ({ old_sen, new_sen }) => old_sen && new_sen && PERCENT.format(new_sen / old_sen - 1),
};
const inFile: Column<Finding> = { heading: 'In the file', kind: 'figure', cell: (row) => row.note };
const changes: Column<Finding> = {
  heading: 'Changes',
  kind: 'prose',
  cell: ({ note }) => <span style={{ whiteSpace: 'pre-line' }}>{note}</span>,
};

export interface KindOfFinding {
  kind: FindingKind;
  label: string;
  explanation?: string;
  /** It may be a mistake in the file. */
  isFlagged?: boolean;
  columns: Column<Finding>[];
}

/** The gravest first. */
export const FINDING_KINDS: KindOfFinding[] = [
  {
    kind: 'rebased_sizes',
    label: 'Prices that change meaning',
    explanation:
      'These sizes gain or lose a nominal weight. That changes what all their prices mean, whether or not they are in the file.',
    isFlagged: true,
    columns: [product, size, line, changes],
  },
  {
    kind: 'large_moves',
    label: 'Large price moves',
    explanation: 'These prices move by 20% or more. The largest move comes first.',
    isFlagged: true,
    columns: [...price, line, oldPrice, newPrice, move],
  },
  {
    kind: 'rounded_prices',
    label: 'Rounded to the sen',
    isFlagged: true,
    columns: [...price, line, inFile, newPrice],
  },
  {
    kind: 'changed_prices',
    label: 'Changed prices',
    columns: [...price, line, oldPrice, newPrice, move],
  },
  { kind: 'new_prices', label: 'New prices', columns: [...price, line, newPrice] },
  { kind: 'changed_products', label: 'Changed products', columns: [product, line, changes] },
  { kind: 'changed_sizes', label: 'Weights and rates', columns: [product, size, line, changes] },
  { kind: 'new_products', label: 'New products', columns: [product, line] },
  {
    kind: 'missing_products',
    label: 'Missing products',
    explanation: 'These active products are not in the file. They stay unless you deactivate them.',
    columns: [product],
  },
  {
    kind: 'missing_prices',
    label: 'Missing prices',
    explanation: 'The file has these products, but not these prices. They stay as they are.',
    columns: [...price, oldPrice],
  },
];
