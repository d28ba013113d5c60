import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { beforeEach, expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import PackOrderPage from './PackOrderPage';

let lines, packings;
const rpc = (name, answer) =>
  http.post(`${API}/rest/v1/rpc/${name}`, async ({ request }) => answer(await request.json()));
const button = (name, scope = screen) => scope.findByRole('button', { name });
const open = () => renderPage(<PackOrderPage />, { path: '/:orderNumber', url: '/7' });

function store({ entries }) {
  for (const { line_number, entry } of entries) lines[line_number - 1].entry = entry;
  return new HttpResponse(null, { status: 204 });
}

beforeEach(() => {
  sessionStorage.clear();
  packings = [];
  lines = ['Roti', 'Pau'].map((description, index) => ({
    ...{ line_number: index + 1, code: description, description, uom: 'PKT', storage: null },
    ...{ quantity: index + 2, grams: null, is_loose: false, entry: null },
  }));
  const order = {
    order_number: 7,
    label: 'SO-7',
    customer_name: 'Kafe',
    delivery_date: '2027-01-04',
  };
  server.use(
    rpc('get_worksheet', () => HttpResponse.json({ days: [], orders: [{ ...order, lines }] })),
    rpc('save_worksheet', store),
    rpc('quote_packing', () => HttpResponse.json({ lines: [], total_sen: 500 })),
    rpc('pack_order', (packing) => (packings.push(packing), HttpResponse.json({}))),
  );
});

test("a colleague's shortage that is not on the screen yet stops the finish", async () => {
  for (const line of lines) line.entry = { is_done: true };
  const user = open();
  await user.click(await button('Finish'));
  await screen.findByText('Everything goes as ordered.');

  lines[1].entry = { is_done: true, quantity: 1 };
  await user.click(await button('Finish packing'));

  await screen.findByText(/Someone else has just changed a line of SO-7/);
  await screen.findByText('Short: 1 of 3 PKT going');
  expect(packings).toEqual([]);
});

test('a refused line says why, and those sent with it are saved', async () => {
  const refusal = { code: 'PT400', hint: 'invalid_quantity', message: 'Not that many.' };
  server.use(
    rpc('save_worksheet', (sent) =>
      sent.entries.some(({ line_number }) => line_number === 1)
        ? HttpResponse.json(refusal, { status: 400 })
        : store(sent),
    ),
  );

  await open().click(await button('Tick the 2 unticked lines'));

  await within(screen.getByRole('group', { name: 'Roti' })).findByText('Not that many.');
  await waitFor(() => expect(lines[1].entry).toEqual({ is_done: true }));
  expect(screen.getByText('1 of 2 done')).toBeVisible();
});

test('what is entered while a save is under way is saved after it', async () => {
  const answers = [];
  server.use(
    rpc('save_worksheet', (sent) => new Promise((reply) => answers.push(() => reply(store(sent))))),
  );
  const user = open();
  await user.click(await button('Packed 2 PKT'));
  await waitFor(() => expect(answers).toHaveLength(1));
  await user.click(await button('Short', within(screen.getByRole('group', { name: 'Roti' }))));
  await user.keyboard('1{Enter}');

  answers[0]();
  await waitFor(() => expect(answers).toHaveLength(2));
  expect(screen.getByText('Short: 1 of 2 PKT going')).toBeVisible();
  answers[1]();

  expect(lines[0].entry).toEqual({ is_done: true, quantity: 1 });
});
