import { Button } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { Values } from '@/components/form/edits';
import { Form } from '@/components/form/Form';
import { FormActions } from '@/components/form/FormActions';
import type { Answers, Section } from '@/components/form/sections';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { useGroupings } from '@/features/products';
import { toast } from '@/lib/toast';
import { HolderInput } from '../finders';
import { namedBy } from '../finding';
import { BulkPreview } from './BulkPreview';

type Groupings = NonNullable<ReturnType<typeof useGroupings>['data']>;

const sectionsOf = ({ brands, stockGroups }: Groupings): Section[] => [
  {
    title: 'Which prices',
    fields: [
      {
        name: 'holder',
        label: 'Whose',
        optional: true,
        Input: HolderInput,
        hint: 'A tag’s own prices, or the special prices of a customer or group. Empty means every tag.',
      },
      {
        name: 'stock_group',
        label: 'Stock group',
        optional: true,
        options: stockGroups,
        placeholder: 'All',
      },
      { name: 'brand', label: 'Brand', optional: true, options: brands, placeholder: 'All' },
      {
        name: 'uom',
        label: 'Size',
        optional: true,
        maxLength: 10,
        placeholder: 'All',
        hint: 'Such as CTN.',
      },
    ],
  },
  {
    title: 'The change',
    fields: [
      {
        name: 'direction',
        label: 'Direction',
        initial: '1',
        options: [
          { value: '1', label: 'Raise' },
          { value: '-1', label: 'Lower' },
        ],
      },
      {
        name: 'takes_effect_on',
        label: 'For deliveries from',
        kind: 'date',
        optional: true,
        hint: 'Empty means at once. Orders already placed keep their prices.',
      },
      { name: 'percent', label: 'By a percentage', kind: 'percent', optional: true },
      { name: 'amount_sen', label: 'Or by an amount', kind: 'money', optional: true },
      {
        name: 'round_to_sen',
        label: 'Round to',
        initial: '1',
        options: [1, 5, 10, 50, 100].map((sen) => ({
          value: String(sen),
          label: sen < 100 ? `${sen} sen` : 'RM1',
        })),
      },
      {
        name: 'rounding',
        label: 'Rounding',
        initial: 'nearest',
        options: [
          { value: 'nearest', label: 'To the nearest' },
          { value: 'up', label: 'Up' },
          { value: 'down', label: 'Down' },
        ],
      },
    ],
  },
];

function changeOf({ holder, direction, percent, amount_sen, ...rest }: Answers): Values {
  const signed = (size: unknown): number | null => (size ? Number(size) * Number(direction) : null);
  return { ...namedBy(holder), ...rest, percent: signed(percent), amount_sen: signed(amount_sen) };
}

export function BulkChange(): ReactElement {
  const [change, setChange] = useState<Values>();
  // Another round starts from an empty form, so that no change is made twice by mistake.
  const [round, setRound] = useState(0);

  function preview(answers: Answers): Promise<boolean> {
    if (!answers.percent === !answers.amount_sen)
      toast.warning('Give either a percentage or an amount.');
    else setChange(changeOf(answers));
    // Nothing is saved yet, so the form keeps its typing.
    return Promise.resolve(false);
  }

  return (
    <Panel title="Raise or lower many prices">
      <Loaded query={useGroupings()}>
        {(groupings) => (
          <Form key={round} sections={sectionsOf(groupings)} onSubmit={preview}>
            <FormActions submitLabel="Preview">
              <Button variant="default" size="md" onClick={() => setRound(round + 1)}>
                Clear
              </Button>
            </FormActions>
          </Form>
        )}
      </Loaded>
      {change && (
        <BulkPreview
          change={change}
          onClose={() => setChange(undefined)}
          onApplied={() => {
            setChange(undefined);
            setRound(round + 1);
          }}
        />
      )}
    </Panel>
  );
}
