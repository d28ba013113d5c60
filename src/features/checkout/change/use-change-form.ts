import { useState } from 'react';
import { readAmount, type Amount } from '@/features/cart';
import type { OrderWithLines } from '@/features/orders';
import { dropDrafts, keepDraft, readDraft } from '@/lib/drafts';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { plainWeight } from '@/lib/weights';

export interface ChangedLine {
  /** Null for a line that is being added. */
  line_number: number | null;
  code: string;
  uom: string;
  description: string;
  is_loose: boolean;
  /** As typed: kilograms when the size is loose. */
  amount: string;
  note: string;
  /** Staff set its price, which holds for this much only. */
  isAgreed?: boolean;
}

/** As `change_order` takes them. */
type Details = Pick<OrderWithLines, 'shipping_address_id' | 'allows_substitutes'> &
  Record<'delivery_date' | 'po_reference' | 'note', string>;

type Answers = Details & { lines: ChangedLine[] };

export type Changes = Details & {
  items: (Pick<ChangedLine, 'line_number' | 'code' | 'uom' | 'note'> & Amount)[];
};

export interface ChangeForm extends Answers {
  /** Undefined while a line has no amount that can be ordered. */
  changes?: Changes;
  isChanged: boolean;
  change: (changes: Partial<Answers>) => void;
  reset: () => void;
}

export const isSameSize = (
  one: { code: string | null; uom: string | null },
  other: { code: string; uom: string },
): boolean => one.code === other.code && one.uom === other.uom;

function answersOf(order: OrderWithLines): Answers {
  return {
    shipping_address_id: order.shipping_address_id,
    allows_substitutes: order.allows_substitutes,
    delivery_date: order.delivery_date ?? '',
    po_reference: order.po_reference ?? '',
    note: order.note ?? '',
    lines: order.lines.flatMap(({ code, uom, description, is_loose, grams, ...line }) => {
      const quantity = line.quantity - line.credited_quantity;
      if (!code || !uom || quantity < 1) return [];
      const amount = is_loose && grams ? plainWeight(grams) : String(quantity);
      return {
        line_number: line.line_number,
        code,
        uom,
        description,
        is_loose,
        amount,
        note: line.note ?? '',
        isAgreed: line.list_price_sen !== null,
      };
    }),
  };
}

function changesOf({ lines, ...details }: Answers): Changes | undefined {
  const items = lines.flatMap(({ line_number, code, uom, note, ...line }) => {
    const amount = readAmount(line, line.amount);
    return amount ? { line_number, code, uom, note, ...amount } : [];
  });
  return items.length === lines.length ? { ...details, items } : undefined;
}

/** The order as it is to become. It outlasts a reload, and belongs to this order alone. */
export function useChangeForm(order: OrderWithLines): ChangeForm {
  const draftKey = `change of order ${order.order_number}.`;
  const standing = answersOf(order);
  const [typed, setTyped] = useState(() => {
    const kept = readDraft(draftKey)?.answers;
    return kept ? (JSON.parse(kept) as Answers) : undefined;
  });
  const answers = typed ?? standing;
  const changes = changesOf(answers);
  const isChanged = JSON.stringify(changes) !== JSON.stringify(changesOf(standing));
  useLeaveGuard(() => isChanged, { isDrafted: true });
  return {
    ...answers,
    changes,
    isChanged,
    change(more) {
      setTyped({ ...answers, ...more });
      keepDraft(draftKey, { answers: JSON.stringify({ ...answers, ...more }) });
    },
    reset() {
      setTyped(undefined);
      dropDrafts(draftKey);
    },
  };
}
