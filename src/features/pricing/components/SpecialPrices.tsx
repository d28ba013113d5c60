import { Badge, Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { DataTable, type Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Loaded } from '@/components/Loaded';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { RowButton } from '@/components/RowButton';
import { SearchBox } from '@/components/SearchBox';
import { LinkTo, useCan } from '@/features/auth';
import type { Product } from '@/features/products';
import { formatDate } from '@/lib/dates';
import { listedPrice } from '@/lib/deals';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { namedBy, optionFor } from '../finding';
import { useRemoveSpecialPrice, useSpecialPrices, type SpecialPrice } from '../special-prices';
import { daysOf, minimumOf } from '../wording';
import { SpecialPriceDialog, type Scope } from './SpecialPriceDialog';

const SHOW = [
  { value: '', label: 'Current and coming' },
  { value: 'ending', label: 'Ending within 14 days' },
  { value: 'coming', label: 'Not started' },
  { value: 'ended', label: 'Ended' },
];

const HOLDER: Column<SpecialPrice> = {
  heading: 'For',
  kind: 'text',
  cell: ({ customer_id, group_id, holder_name }) =>
    customer_id ? (
      <LinkTo to={paths.customer(customer_id, 'prices')}>{holder_name}</LinkTo>
    ) : (
      `${holder_name} (${group_id ? 'group' : 'price tag'})`
    ),
};

const PRODUCT: Column<SpecialPrice> = {
  heading: 'Product',
  kind: 'title',
  cell: ({ code, description }) => <LinkTo to={paths.manageProduct(code)}>{description}</LinkTo>,
};

const TERMS: Column<SpecialPrice>[] = [
  { heading: 'Size', cell: ({ uom }) => uom },
  { heading: 'Quantity', cell: ({ min_quantity, is_loose }) => minimumOf(min_quantity, is_loose) },
  {
    heading: 'Price',
    kind: 'figure',
    cell: ({ price_sen, is_weighed, is_fixed, next_price_sen, next_from }) => (
      <>
        {listedPrice(price_sen, is_weighed)}
        <Text size="xs" c="dimmed">
          {[
            is_fixed && 'Fixed',
            next_price_sen &&
              `${listedPrice(next_price_sen, is_weighed)} from ${formatDate(next_from)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      </>
    ),
  },
  {
    heading: 'Deliveries',
    cell: (price) => (
      <>
        {daysOf(price)}{' '}
        {price.status === 'ending' && (
          <Badge component="span" color="turmeric">
            Ending
          </Badge>
        )}
      </>
    ),
  },
];

const nameOf = ({ description, uom, holder_name, min_quantity }: SpecialPrice): string =>
  `${description} ${uom} for ${holder_name}${min_quantity > 1 ? ` from ${min_quantity}` : ''}`;

/** All of them, or those of some holders or of one product. */
export function SpecialPrices({
  holders,
  product,
}: Pick<Scope, 'holders'> & { product?: Product }): ReactElement {
  const { params, page } = useUrlFilters();
  const show = params.get('show') ?? '';
  const search = params.get('q') ?? '';
  const ids = holders?.flatMap(({ value }) => Object.values(namedBy(value)));
  const list = useSpecialPrices({ holders: ids, code: product?.code, search, show }, page);
  const remove = useRemoveSpecialPrice();
  const canEdit = useCan('prices');
  const [isOpen, { open, close }] = useDisclosure();
  const [edited, setEdited] = useState<SpecialPrice>();

  function edit(price?: SpecialPrice): void {
    setEdited(price);
    open();
  }

  async function askToRemove(price: SpecialPrice): Promise<void> {
    const text = `${nameOf(price)}. Orders already placed keep their prices.`;
    if (
      await confirm({
        title: 'Remove this special price?',
        text,
        confirmLabel: 'Remove',
        isDestructive: true,
      })
    )
      remove.mutate(price.id);
  }

  const actions: Column<SpecialPrice> = {
    heading: 'Actions',
    kind: 'figure',
    cell: (price) => (
      <Group gap={0} justify="flex-end" wrap="nowrap">
        <RowButton verb="Edit" subject={nameOf(price)} onClick={() => edit(price)} />
        <RowButton verb="Remove" subject={nameOf(price)} onClick={() => void askToRemove(price)} />
      </Group>
    ),
  };
  const columns = [
    !product && PRODUCT,
    holders?.length !== 1 && HOLDER,
    ...TERMS,
    canEdit && actions,
  ];
  const add = canEdit && <Button onClick={() => edit()}>Add special price</Button>;
  return (
    <Panel title="Special prices" action={add}>
      <Group mb="md" gap="sm">
        {!product && (
          <SearchBox
            label="Search special prices"
            placeholder={holders ? 'Product' : 'Product, customer, group or tag'}
          />
        )}
        <FilterSelect label="Show" name="show" options={SHOW} value={show} />
      </Group>
      <Loaded query={list}>
        {({ rows, total }) =>
          rows.length ? (
            <>
              <DataTable
                label="Special prices"
                columns={columns.filter((column) => column !== false)}
                rows={rows}
                rowKey={({ id }) => id}
              />
              <Pager total={total} />
            </>
          ) : (
            <Text c="dimmed">
              {search || show ? 'None match.' : 'There are none, so the price tag’s prices apply.'}
            </Text>
          )
        }
      </Loaded>
      <SpecialPriceDialog
        opened={isOpen}
        scope={{
          holders,
          sizes: product?.sizes.map((uom) =>
            optionFor({ code: product.code, uom }, `${product.description} · ${uom}`),
          ),
        }}
        price={list.data?.rows.find(({ id }) => id === edited?.id) ?? edited}
        onClose={close}
      />
    </Panel>
  );
}
