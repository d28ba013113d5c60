import type { ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { FormDialog } from '@/components/form/FormDialog';
import type { Answers, Field } from '@/components/form/sections';
import { formatMoney } from '@/lib/money';
import type { TableRow } from '@/lib/rows';
import { perKilogram } from '@/lib/weighed-prices';
import { useSaveSize, type PriceList, type SizeChange } from '../prices';

type Size = TableRow<'product_sizes'>;

const NAME: Field = { name: 'uom', label: 'Size', maxLength: 10, placeholder: 'PKT or CTN' };

const DETAILS: Field[] = [
  {
    name: 'sold_as',
    label: 'Sold as',
    initial: 'pack',
    options: [
      { value: 'pack', label: 'A pack at a fixed price' },
      { value: 'piece', label: 'A piece, priced per kg' },
      { value: 'loose', label: 'Loose, ordered by weight' },
    ],
  },
  {
    name: 'nominal_grams',
    label: 'Nominal weight in kg',
    kind: 'weight',
    optional: true,
    hint: 'For a piece priced per kg: what one usually weighs.',
  },
  {
    name: 'rate',
    label: 'Rate',
    kind: 'wholeNumber',
    initial: '1',
    hint: 'How many of the smallest size one holds: 12 for a carton of 12 packets.',
  },
];

function soldAs({ is_loose, nominal_grams }: Size): string {
  if (is_loose) return 'loose';
  return nominal_grams ? 'piece' : 'pack';
}

function detailsOf(answers: Answers, size?: Size): Omit<SizeChange, 'uom' | 'is_active'> {
  const is_weighed = answers.sold_as !== 'pack';
  const is_loose = answers.sold_as === 'loose';
  const typed = answers.nominal_grams === null ? undefined : Number(answers.nominal_grams);
  // A pack's former weight is dropped, but one just typed for a pack is sent, to be refused in words.
  const isDropped = !is_weighed && typed === size?.nominal_grams;
  const nominal_grams = isDropped ? undefined : (typed ?? (is_loose ? 1000 : undefined));
  return { is_weighed, is_loose, nominal_grams, rate: Number(answers.rate) };
}

function confirmNewMeaning(uom: string, sen: number, isWeighed: boolean): Promise<boolean> {
  const meanings = [`${formatMoney(sen)} a ${uom}`, perKilogram(sen)];
  const [was, becomes] = isWeighed ? meanings : meanings.toReversed();
  return confirm({
    title: `The prices of ${uom} will be per ${isWeighed ? 'kilogram' : uom}`,
    text: `They keep their figures, so ${was} becomes ${becomes} as soon as you save. Check each price afterwards, or take the size off sale first.`,
    confirmLabel: 'Save the size',
  });
}

interface Props {
  code: string;
  /** The size to change, or without one a size is added. */
  size?: Size;
  list?: PriceList;
  opened: boolean;
  onClose: () => void;
}

export function SizeDialog({ code, size, list, ...dialog }: Props): ReactElement {
  const saveSize = useSaveSize(code);

  async function save(uom: string, answers: Answers, old?: Size): Promise<unknown> {
    const details = detailsOf(answers, old);
    const price = list?.prices.find((one) => one.uom === old?.uom);
    const isRebased = price && details.is_weighed !== Boolean(old?.nominal_grams);
    if (isRebased && !(await confirmNewMeaning(uom, price.price_sen, !old?.nominal_grams)))
      return false;
    const { is_active = true, nominal_grams = null, is_loose = false, rate = 1 } = old ?? {};
    const expected = old && { is_active, nominal_grams, is_loose, rate };
    return saveSize.mutateAsync({ uom, is_active, ...details, expected });
  }

  function add(answers: Answers): Promise<unknown> {
    const uom = String(answers.uom);
    // Adding a size again only puts it on sale. It must not undo its weight.
    const isKnown = list?.sizes.some((one) => one.uom.toUpperCase() === uom.toUpperCase());
    return isKnown ? saveSize.mutateAsync({ uom, is_active: true }) : save(uom, answers);
  }

  return size ? (
    <FormDialog
      {...dialog}
      title={`Size ${size.uom}`}
      text="A size that is priced per kg is billed by the weight that is packed."
      fields={DETAILS}
      submitLabel="Save"
      saved={{ ...size, sold_as: soldAs(size) }}
      onSave={(_, answers) => save(size.uom, answers, size)}
    />
  ) : (
    <FormDialog
      {...dialog}
      title="Add size"
      text="The unit that it is sold in, as the accounting system writes it."
      fields={[NAME, ...DETAILS]}
      submitLabel="Add"
      onSubmit={add}
    />
  );
}
