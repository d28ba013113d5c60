import { present } from '../../_shared/sheets/sheet.ts';
import { day, nameOf, type Common, type Letters } from './common.ts';

const OUTCOMES = {
  ordered: 'is ordered, but not in full',
  'sent-for-approval': 'waits for a manager, and is not in full',
  closed: 'is not ordered',
  refused: 'could not be ordered',
  missed: 'was missed',
};

interface News {
  id: number;
  /** Null for a pick-up. */
  outlet_name: string | null;
  days: { day: string; outcome: keyof typeof OUTCOMES; problems: string[] }[];
}

function headline({ days: [first, ...more] }: News): string {
  return first && more.length === 0
    ? `for ${day(first.day)} ${OUTCOMES[first.outcome]}`
    : `had a problem on ${more.length + 1} days`;
}

const account = (news: Common & News): string[] => [
  `This is about the standing order of ${nameOf(news)}, ${news.outlet_name ? `delivered to ${news.outlet_name}` : 'to pick up'}.`,
  ...news.days.map((one) => `${day(one.day)} ${OUTCOMES[one.outcome]}. ${one.problems.join(' ')}`),
];

const has = ({ days }: News, outcome: string): boolean =>
  days.some((one) => one.outcome === outcome);

export const STANDING_LETTERS: Letters<
  Record<'standing-order-problem' | 'standing-order-alert', News>
> = {
  'standing-order-problem': (news) => ({
    subject: `Your standing order ${headline(news)}`,
    paragraphs: present(
      ...account(news),
      has(news, 'closed') && 'It is not moved to another day, so you may want to order extra.',
      has(news, 'refused') && 'Once that is put right, you can try again until the cut-off.',
      'The standing order carries on as usual.',
    ),
    action: { label: 'See the standing order', path: `/standing-orders/${news.id}` },
  }),
  'standing-order-alert': (news) => ({
    subject: `The standing order of ${nameOf(news)} ${headline(news)}`,
    paragraphs: present(
      ...account(news),
      has(news, 'missed') &&
        'The job that places standing orders did not run in time. The desk can still take the order.',
    ),
    action: { label: 'See the standing order', path: `/admin/standing-orders/${news.id}` },
  }),
};
