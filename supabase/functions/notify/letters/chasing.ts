import { countOf } from '../../../../src/lib/words.ts';
import { ringgit } from '../../_shared/money.ts';
import { present } from '../../_shared/sheets/sheet.ts';
import { day, nameOf, type Letters } from './common.ts';

interface DetailsByKind {
  'payment-reminder': {
    as_at: string;
    amount_sen: number;
    past_due_sen: number;
    invoice_count: number;
    /** The earliest due, which may not be all. */
    invoices: { invoice_number: string; due_date: string; due_sen: number }[];
  };
}

export const CHASING_LETTERS: Letters<DetailsByKind> = {
  'payment-reminder': (mail) => {
    const { as_at, amount_sen, past_due_sen, invoice_count, invoices } = mail;
    const soonSen = amount_sen - past_due_sen;
    const unlisted = invoice_count - invoices.length;
    const listedSen = invoices.reduce((sum, { due_sen }) => sum + due_sen, 0);
    const standing = present(
      past_due_sen > 0 && `${ringgit(past_due_sen)} past due`,
      soonSen > 0 && `${ringgit(soonSen)} falling due soon`,
    );
    return {
      subject: past_due_sen
        ? `Reminder: ${ringgit(past_due_sen)} is past due`
        : `Reminder: ${ringgit(soonSen)} falls due soon`,
      paragraphs: [
        `As at ${day(as_at)}, ${nameOf(mail)} has ${standing.join(' and ')}.`,
        'Our bank details are on each invoice. Please quote the invoice numbers with your transfer.',
        'If you have just paid, thank you. Please tell us, so that we can look out for it.',
      ],
      rows: present<[string, string]>(
        ...invoices.map(({ invoice_number, due_date, due_sen }): [string, string] => [
          `${invoice_number}, ${due_date < as_at ? 'was due' : 'due'} ${day(due_date)}`,
          ringgit(due_sen),
        ]),
        unlisted > 0 && [countOf(unlisted, 'more invoice'), ringgit(amount_sen - listedSen)],
        invoice_count > 1 && ['Total', ringgit(amount_sen)],
      ),
      action: { label: 'See what is owed', path: '/orders/outstanding' },
    };
  },
};
