import { Badge, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { formatDay, parseDate } from '@/lib/dates';
import { listedPrice } from '@/lib/deals';
import { SizeInput } from '../finders';
import { namedBy } from '../finding';
import { useExplanation, type Candidate, type Explanation, type Question } from '../special-prices';
import { daysOf, minimumOf } from '../wording';

const LEVELS = { customer: 'Their own price', group: 'Group', offer: 'Offer on', tag: 'Price tag' };

const VERDICTS: Record<string, string> = {
  'not-started': 'It has not started by that day.',
  ended: 'It ends before that day.',
  'needs-more': 'It needs a larger quantity.',
  undercut: 'The offer is lower, and this price is not fixed.',
  'held-off': 'It is lower, but their price is fixed.',
  'not-lower': 'It is no lower than their price.',
  further: 'A price that is nearer to the customer applies.',
  'lower-break': 'The quantity reaches a higher break.',
  older: 'Another starts later.',
};

const WHY_NOT: Record<string, string> = {
  'not-approved': 'the account is not approved',
  withdrawn: 'it has been withdrawn',
  reserved: 'it is kept for other customers',
  'no-price': 'no price applies',
};

const columnsOf = ({ is_weighed, is_loose }: Explanation): Column<Candidate>[] => [
  {
    heading: 'From',
    kind: 'title',
    cell: ({ level, holder_name }) =>
      level === 'customer' ? LEVELS[level] : `${LEVELS[level]} ${holder_name}`,
  },
  { heading: 'Quantity', cell: ({ min_quantity }) => minimumOf(min_quantity, is_loose) },
  { heading: 'Deliveries', cell: daysOf },
  { heading: 'Price', kind: 'figure', cell: ({ price_sen }) => listedPrice(price_sen, is_weighed) },
  {
    heading: 'Outcome',
    kind: 'prose',
    cell: ({ verdict }) =>
      verdict === 'wins' ? <Badge color="pandan">This one applies</Badge> : VERDICTS[verdict],
  },
];

function Answer({ question }: { question: Question }): ReactElement {
  return (
    <Loaded query={useExplanation(question)} skeleton={<SkeletonRows count={2} height={40} />}>
      {(answer) => (
        <>
          <Text role="status" fw={600}>
            {answer.price_sen === null
              ? `They cannot order it for ${formatDay(answer.day)}: ${WHY_NOT[answer.why_not ?? '']}.`
              : `They pay ${listedPrice(answer.price_sen, answer.is_weighed)} for delivery on ${formatDay(answer.day)}.`}
          </Text>
          {answer.prices.length > 0 && (
            <DataTable
              label="Prices that could apply"
              columns={columnsOf(answer)}
              rows={answer.prices}
              rowKey={({ level, min_quantity, starts_on }) =>
                `${level} ${min_quantity} ${starts_on}`
              }
            />
          )}
        </>
      )}
    </Loaded>
  );
}

export function Explainer({ customerId }: { customerId: string }): ReactElement {
  const [size, setSize] = useState('');
  const [quantity, setQuantity] = useState('1');
  const [day, setDay] = useState('');
  const { code, uom } = namedBy(size);
  const delivery_date = parseDate(day);
  const isQuantityValid = /^[1-9]\d{0,2}$/.test(quantity);
  const isDayValid = day.trim() === '' || delivery_date !== undefined;
  return (
    <Panel title="Why does this customer pay this?">
      <Stack>
        <Group align="flex-start" gap="sm">
          <SizeInput
            label="Product"
            style={{ flex: '1 1 18rem' }}
            value={size}
            onChange={setSize}
          />
          <TextInput
            label="Quantity"
            w={100}
            inputMode="numeric"
            value={quantity}
            error={!isQuantityValid && '1 to 999'}
            onChange={({ currentTarget }) => setQuantity(currentTarget.value)}
          />
          <TextInput
            label="Delivery day"
            w={160}
            placeholder="The earliest"
            value={day}
            error={!isDayValid && 'DD/MM/YYYY'}
            onChange={({ currentTarget }) => setDay(currentTarget.value)}
          />
        </Group>
        {code && uom && isQuantityValid && isDayValid && (
          <Answer
            question={{
              customer_id: customerId,
              code,
              uom,
              quantity: Number(quantity),
              delivery_date,
            }}
          />
        )}
      </Stack>
    </Panel>
  );
}
