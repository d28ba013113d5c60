import {
  Alert,
  Button,
  NativeSelect,
  Stack,
  Text,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import type { ReactElement } from 'react';
import { Figures } from '@/components/Facts';
import { Money } from '@/components/Money';
import { Panel } from '@/components/Panel';
import type { Customer } from '@/features/customers';
import { formatDay } from '@/lib/dates';
import { explain } from '@/lib/errors';
import { formatMoney } from '@/lib/money';
import { isAtCounter } from '../draft';
import { STOP } from '../keys';
import type { Quoting } from '../queries';
import { isWhollyRead } from '../reading';
import type { Editor } from '../use-drafts';
import type { Placing } from '../use-placing';
import { Warnings } from './Warnings';

const METHODS = [
  { value: 'cash', label: 'Cash' },
  { value: 'card', label: 'Card' },
  { value: 'bank-transfer', label: 'Bank transfer or QR' },
];

interface Props {
  editor: Editor;
  customer?: Customer;
  quoting: Quoting;
  placing: Placing;
}

function labelOf({ editor: { draft }, quoting: { quote }, placing }: Props): string {
  if (isAtCounter(draft))
    return quote && isWhollyRead(draft)
      ? `Take ${formatMoney(quote.total_sen - quote.credit_sen)} and invoice`
      : 'Take payment and invoice';
  if (placing.willBeHeld) return 'Place order, to be held';
  if (placing.reason !== 'none') return 'Overrule and place order';
  return draft.addsTo ? `Add to #${draft.addsTo.label}` : 'Place order';
}

/** The order's references and total, and the button that places it. */
export function Finish(props: Props): ReactElement {
  const { editor, customer, quoting, placing } = props;
  const { draft, change } = editor;
  const { quote, error, isCurrent } = quoting;
  const isPaidNow = isAtCounter(draft);
  const totalLabel = quote?.has_weighed_lines && !isPaidNow ? 'Total, about' : 'Total';
  const text = (
    name: 'poReference' | 'note' | 'buyerName' | 'overruleReason',
    field: string,
    more: TextInputProps,
  ): ReactElement => (
    <TextInput
      {...STOP}
      size="sm"
      data-field={field}
      autoComplete="off"
      value={draft[name]}
      onChange={({ currentTarget }) => change({ [name]: currentTarget.value })}
      {...more}
    />
  );
  return (
    <Panel>
      <Stack gap="xs">
        {text('poReference', 'po', {
          label: customer?.requires_po ? 'PO number' : 'PO number (optional)',
          maxLength: 50,
        })}
        {text('note', 'order note', { label: 'Note on the order (optional)', maxLength: 500 })}
        {customer?.is_walk_in &&
          text('buyerName', 'buyer', { label: 'Name on the invoice (optional)', maxLength: 200 })}
        {isPaidNow && (
          <NativeSelect
            {...STOP}
            size="sm"
            label="Paid by"
            data={METHODS}
            value={draft.paidBy}
            onChange={({ currentTarget }) => change({ paidBy: currentTarget.value })}
          />
        )}
        <Figures
          facts={[
            !isPaidNow && quote !== undefined && ['Day', formatDay(quote.delivery_date)],
            Boolean(quote?.delivery_fee_sen) && [
              'Delivery fee',
              <Money sen={quote?.delivery_fee_sen} />,
            ],
            isPaidNow &&
              Boolean(quote?.credit_sen) && [
                'Paid from their credit',
                <Money sen={quote?.credit_sen} />,
              ],
            [
              isWhollyRead(draft) ? totalLabel : 'Total so far',
              <Text span inherit c={isCurrent ? undefined : 'dimmed'}>
                <Money sen={quote?.total_sen} />
              </Text>,
            ],
          ]}
        />
        {Boolean(quote?.travels_with) && (
          <Text size="sm">
            #{draft.addsTo?.label} is packed, so these make a linked order that travels with it.
          </Text>
        )}
        {error && <Alert color="red">{explain(error).message}</Alert>}
        {quote && <Warnings quote={quote} obstacles={placing} editor={editor} />}
        {placing.reason !== 'none' &&
          !placing.isBlocked &&
          text('overruleReason', 'overrule', {
            label:
              placing.reason === 'needed'
                ? 'Reason for overruling'
                : 'Reason for overruling (optional)',
            description: 'Kept in the audit trail with your name.',
            maxLength: 300,
          })}
        {placing.hitch && (
          <Text role="alert" size="sm" c="red" fw={600}>
            {placing.hitch}
          </Text>
        )}
        <Button
          {...STOP}
          data-field="place"
          size="md"
          aria-busy={placing.isBusy}
          aria-keyshortcuts="Control+Enter"
          onClick={placing.place}
          onBlur={() => document.hasFocus() && placing.stopWaiting()}
        >
          {labelOf(props)}
        </Button>
        <Text size="xs" c="dimmed" ta="center" visibleFrom="sm">
          <b>Ctrl+Enter</b> from anywhere
        </Text>
      </Stack>
    </Panel>
  );
}
