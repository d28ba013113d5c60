import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { useCan } from '@/features/auth';
import { refreshEverywhere } from '@/lib/other-tabs';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { DeskDraft } from './draft';
import { focusField } from './keys';
import { usePlaceDeskOrder, type DeskQuote, type Quoting } from './queries';
import { firstFault, isAnyAwaited, orderOf } from './reading';

/** What stands between a quote and its order, for this clerk. */
export interface Obstacles {
  /** Credit is refused, and this clerk cannot overrule that. */
  isBlocked: boolean;
  reason: 'needed' | 'offered' | 'none';
  willBeHeld: boolean;
}

function obstaclesOf(
  quote: DeskQuote | undefined,
  givesCredit: boolean,
  hasReason: boolean,
): Obstacles {
  const isRefused = Boolean(quote?.verdict?.refusals.length);
  const canWait = isRefused && quote?.verdict?.would_be_held === true;
  const canOverrule = isRefused && givesCredit;
  const isNeeded = Boolean(quote?.size_refusal) || (canOverrule && !canWait);
  return {
    isBlocked: isRefused && !canWait && !givesCredit,
    reason: isNeeded ? 'needed' : canOverrule ? 'offered' : 'none',
    willBeHeld: canWait && !(canOverrule && hasReason),
  };
}

/** Whatever the clerk should have read before the order goes. */
const warningsIn = (quote: DeskQuote | undefined): string[] =>
  [
    quote?.similar.map(({ label }) => label),
    quote?.stock_notes,
    quote?.cautions,
    quote?.verdict?.refusals,
    quote?.verdict?.warnings,
    quote?.size_refusal ? ['size'] : [],
  ].flatMap((warnings) => warnings ?? []);

function choicesIn({ rows }: DeskDraft) {
  return rows.flatMap(({ pasted, item: { chosen } }) => {
    if (pasted?.match !== 'none' || pasted.line.isDoubtful || !chosen?.code) return [];
    const { query, uom, quantity, grams, pieces } = pasted.line;
    // Kilograms or pieces that the clerk turned into packs say nothing of next time's.
    if ((grams && !chosen.is_loose) || (pieces && !chosen.is_piece)) return [];
    return { query, uom, quantity, choice: { code: chosen.code, uom: chosen.uom } };
  });
}

export interface Placing extends Obstacles {
  place: () => void;
  /** The clerk has gone back to the order, so it must not go half edited. */
  stopWaiting: () => void;
  isBusy: boolean;
  /** Why the last try went no further. */
  hitch?: string;
}

/**
 * Asked for before the answers are in, the order goes when they are, unless they bring a fault or a
 * warning that was not on screen.
 */
export function usePlacing(
  draft: DeskDraft,
  needsPo: boolean,
  { quote, isCurrent, error }: Quoting,
  onPlaced: (orderNumber: number) => void,
): Placing {
  const client = useQueryClient();
  const action = usePlaceDeskOrder();
  const [asked, setAsked] = useState<{ seen: string[] }>();
  const [hitch, setHitch] = useState<{ text: string; draft: DeskDraft }>();
  const overruleReason = draft.overruleReason.trim();
  const obstacles = obstaclesOf(quote, useCan('credit'), overruleReason !== '');

  function stop(text: string, field = 'place'): void {
    setAsked(undefined);
    setHitch({ text, draft });
    focusField(field);
  }

  const carryOn = useEffectEvent((seen: string[]) => {
    const fault = firstFault(draft);
    if (fault) return stop(fault.text, fault.field);
    const order = orderOf(draft);
    if (isAnyAwaited(draft) || !isCurrent || !order) return;
    if (error || !quote || obstacles.isBlocked || quote.is_short_refused)
      return stop('The order was not placed.');
    if (needsPo && !draft.addsTo && !draft.poReference.trim())
      return stop('This customer needs a PO number on every order.', 'po');
    if (obstacles.reason === 'needed' && !overruleReason)
      return stop('Please give a reason.', 'overrule');
    if (warningsIn(quote).some((warning) => !seen.includes(warning)))
      return stop('Read this first, then place the order again.');

    setAsked(undefined);
    void action
      .mutateAsync({
        desk_order: order,
        expected_total_sen: quote.total_sen,
        overrule_reason: (obstacles.reason !== 'none' && overruleReason) || undefined,
        request_id: draft.id,
        inbox: draft.inbox,
        choices: choicesIn(draft),
      })
      // The action shows its own failure.
      .then(onPlaced, () => undefined)
      .finally(() => void refreshEverywhere(client, BOOKS_KEY));
  });
  useEffect(() => {
    const timer = asked && setTimeout(() => carryOn(asked.seen));
    return () => clearTimeout(timer);
  }, [asked, draft, isCurrent]);

  return {
    ...obstacles,
    isBusy: asked !== undefined || action.isPending,
    hitch: hitch?.draft === draft ? hitch.text : undefined,
    stopWaiting: () => setAsked(undefined),
    place() {
      if (action.isPending) return;
      setHitch(undefined);
      focusField('place');
      setAsked({ seen: warningsIn(quote) });
    },
  };
}
