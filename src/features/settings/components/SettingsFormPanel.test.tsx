import { focusManager } from '@tanstack/react-query';
import { act, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { beforeEach, expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import { HOME, ORDERING } from '../forms';
import { SettingsFormPanel } from './SettingsFormPanel';

let stored, sent;

beforeEach(() => {
  sent = [];
  stored = {
    cut_off_time: '15:00:00',
    minimum_order_quantity: 0,
    delivery_fee_sen: 1000,
    invoice_at: 'checkout',
    invoice_dated: 'packing',
    asks_about_substitutes: false,
    lead_days: 2,
    working_weekdays: [1, 2, 3, 4, 5, 6],
    order_cap_sen: 1_000_000,
    minimum_order_sen: 0,
    holds_orders: false,
    stock_rule: 'warn',
    low_stock_below: 10,
    claim_days: 0,
    promo_text: '',
    home_slides: [{ title: 'Fresh', text: '' }],
  };
  server.use(
    http.get(`${API}/rest/v1/shop_settings`, () => HttpResponse.json(stored)),
    http.get(`${API}/rest/v1/office_settings`, () => HttpResponse.json({})),
    http.post(`${API}/rest/v1/rpc/change_settings`, async ({ request }) => {
      const { changes, expected } = await request.json();
      sent.push({ changes, expected });
      if (Object.entries(expected ?? {}).some(([name, value]) => stored[name] !== value))
        return HttpResponse.json(
          { code: 'PT409', hint: 'edit_conflict', message: 'Changed' },
          { status: 409 },
        );
      stored = { ...stored, ...changes };
      return new HttpResponse(null, { status: 204 });
    }),
  );
});

const fee = () => screen.getByLabelText('Delivery fee');
const button = (name) => screen.getByRole('button', { name });

async function typeFee(text) {
  const user = renderPage(<SettingsFormPanel form={ORDERING} />);
  await user.clear(await screen.findByLabelText('Delivery fee'));
  await user.type(fee(), text);
  return user;
}

test('saving the fee leaves the cut-off that a colleague has changed', async () => {
  const user = await typeFee('12');
  stored.cut_off_time = '18:00:00';
  await user.click(button('Save'));

  await screen.findByText('The settings have been saved.');
  expect(sent).toEqual([
    { changes: { delivery_fee_sen: 1200 }, expected: { delivery_fee_sen: 1000 } },
  ]);
  await waitFor(() => expect(screen.getByLabelText('Cut-off time')).toHaveValue('18:00'));
  expect(fee()).toHaveValue('12.00');
});

test('fresh data fills the untouched fields and leaves the typing', async () => {
  await typeFee('12');
  stored.minimum_order_quantity = 5;
  act(() => focusManager.onFocus());

  await waitFor(() => expect(screen.getByLabelText('Minimum quantity')).toHaveValue('5'));
  expect(fee()).toHaveValue('12');
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each([
  ['Keep mine', '12.00', 1200],
  ['Use theirs', '15.00', 1500],
])('a conflict shows both values and waits for a choice: %s', async (choice, text, sen) => {
  const user = await typeFee('12');
  stored.delivery_fee_sen = 1500;
  await user.click(button('Save'));

  const conflict = await screen.findByRole('group', { name: 'Conflict in Delivery fee' });
  expect(conflict).toHaveTextContent('Delivery fee is now RM15.00. Yours is RM12.00.');
  expect(fee()).toHaveValue('12');
  await user.click(button('Save'));
  expect(sent).toHaveLength(1);

  await user.click(button(choice));
  await user.click(button('Save'));
  await screen.findByText('The settings have been saved.');
  expect(stored.delivery_fee_sen).toBe(sen);
  await waitFor(() => expect(fee()).toHaveValue(text));
});

test('saving the banner leaves the slides', async () => {
  const user = renderPage(<SettingsFormPanel form={HOME} />);
  await user.type(await screen.findByLabelText('Banner (optional)'), 'Sale');
  await user.click(button('Save'));
  await screen.findByText('The settings have been saved.');
  expect(sent).toEqual([{ changes: { promo_text: 'Sale' }, expected: { promo_text: '' } }]);
});
