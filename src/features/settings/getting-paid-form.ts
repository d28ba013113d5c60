import { chosen } from '@/components/form/sections';
import { countOf } from '@/lib/words';
import type { SettingsForm } from './forms';

const REMINDER_DAYS = [-7, -3, -1, 0, 1, 3, 7, 14, 21, 30, 60, 90];

const stepName = (days: number): string =>
  days === 0
    ? 'On the due day'
    : `${countOf(Math.abs(days), 'day')} ${days < 0 ? 'before' : 'after'}`;

export const GETTING_PAID: SettingsForm = {
  sections: [
    {
      title: 'Statements',
      fields: [
        {
          name: 'statement_day',
          label: 'Mail last month’s statements',
          wide: true,
          options: Array.from({ length: 29 }, (_, day) => ({
            value: String(day),
            label: day ? `On day ${day} of each month` : 'Only when we ask',
          })),
          hint: 'Each goes as a PDF to the customer’s billing contacts, from 9 am. Before day 8 a statement is marked provisional.',
        },
      ],
    },
    {
      title: 'Reminders',
      fields: [
        {
          name: 'reminder_days',
          label: 'Remind customers of an invoice',
          kind: 'choices',
          optional: true,
          isInRow: true,
          wide: true,
          options: REMINDER_DAYS.map((days) => ({ value: String(days), label: stepName(days) })),
          hint: 'With none ticked, none are sent. Invoices that are already late get one as soon as you turn this on, so record all receipts first.',
        },
        {
          name: 'reminder_gap_days',
          label: 'Days between reminders',
          kind: 'wholeNumber',
          hint: 'One mail covers all of a customer’s invoices, and comes no more often than this.',
        },
      ],
    },
    {
      title: 'Paying online',
      fields: [
        {
          name: 'allows_any_payment',
          label: 'Invoices in one payment',
          options: [
            { value: 'false', label: 'Up to eight, in full' },
            { value: 'true', label: 'Any number, or part of one' },
          ],
        },
        {
          name: 'mails_failed_payments',
          label: 'When online banking waits, then fails',
          options: [
            { value: 'false', label: 'Tell the payer on screen' },
            { value: 'true', label: 'Tell the payer by mail too' },
          ],
        },
      ],
    },
  ],
  toFields: (settings) => ({ ...settings, reminder_days: settings.reminder_days.join() }),
  toChanges: (changed, answers) => ({
    ...changed,
    ...('reminder_days' in changed && {
      reminder_days: chosen(answers.reminder_days)?.map(Number) ?? [],
    }),
  }),
};
