import { ok } from '../supabase/tests/support/harness.ts';
import { button, fact, field, goTo, leavePage, link, logIn } from './support/actions.ts';
import { confirmDialog, staffPage } from './support/applying.ts';
import {
  failStop,
  finishStop,
  openStop,
  PHONE,
  readyForNoSignal,
  refuseOne,
  sign,
} from './support/driving.ts';
import { expect, test } from './support/fixtures.ts';

const [DAY, NEXT_DAY] = ['2030-04-09', '2030-04-12'];
const GOODS = 'Popia Goreng';
const AT_THE_DOOR = { term: 'P_Cash', pays_on_delivery: true };

// Each orders three packets at RM10.01, and Selatan adds a fee of RM5.00.
const ZONES = [
  { name: 'Utara', postcodes: '73000', weekdays: [2, 5] },
  { name: 'Selatan', postcodes: '74000', weekdays: [2, 5], delivery_fee_sen: 500 },
];
const KITCHENS = [
  ['Warung Tunai', '73000', { ...AT_THE_DOOR, invoice_at: 'delivery' }, 'RM0.00'],
  ['Kafe Tolak', '73000', AT_THE_DOOR, 'RM0.00'],
  ['Kedai Tutup', '73000', { invoice_at: 'delivery' }, 'RM0.00'],
  ['Hotel Tuntut', '73000', {}, 'RM10.01'],
  ['Kantin Cek', '74000', AT_THE_DOOR, 'RM0.00'],
  ['Gerai Kurang', '74000', AT_THE_DOOR, 'RM15.03'],
  ['Bistro Kredit', '74000', {}, 'RM35.03'],
  ['Dapur Pindah', '74000', {}, 'RM35.03'],
] as const;

test.afterEach(async ({ backend }) => {
  await backend.setClock(null);
  await backend.sql('update public.shop_settings set claim_days = 0');
});

/** Orders on Saturday, packs for Tuesday, and gives the customers by name. */
async function bookTheDay(backend) {
  await backend.setClock('2030-04-06 10:00');
  await backend.sql('update public.shop_settings set claim_days = 3');
  const { api } = await backend.newStaff();
  for (const changes of ZONES) await ok(api.rpc('save_zone', { changes }));
  const item = { ...(await backend.newProduct(1001, { description: GOODS })), quantity: 3 };
  const customers = {};
  const orders = [];
  for (const [business_name, postal_code, fields] of KITCHENS) {
    const customer = await backend.newCustomer({ business_name, ...fields });
    const shipping_address_id = await backend.newAddress(customer.id, {
      postal_code,
      outlet_name: 'Kitchen',
    });
    const cart_id = await customer.addToCart(item);
    const number = await ok(customer.api.rpc('place_order', { cart_id, shipping_address_id }));
    customers[business_name] = { ...customer, number };
    orders.push(number);
  }
  await backend.setClock(`${DAY} 07:00`);
  await ok(api.rpc('move_orders', { orders, status: 'packed' }));
  return customers;
}

async function deliver(phone, name, atTheDoor?) {
  await openStop(phone, name);
  await atTheDoor?.();
  await sign(phone, 'Aminah');
  await finishStop(phone);
}

test('a day of eight orders in two zones goes from the board to counted cash @long', async ({
  page: phone,
  context,
  browser,
  backend,
}) => {
  test.setTimeout(300_000);
  const customers = await bookTheDay(backend);
  const driver = await backend.newStaff('driver', { first_name: 'Zul', last_name: 'Hakim' });
  const office = await staffPage(browser, backend, `/admin/board?day=${DAY}`);
  const [north, south] = ZONES.map(({ name }) => office.getByRole('region', { name }));
  const stopsOf = (run) => run.getByRole('listitem');

  await test.step('the office plans the runs', async () => {
    await expect(stopsOf(south)).toHaveText([/Kantin/, /Gerai/, /Bistro/, /Dapur/]);
    await stopsOf(south).last().getByRole('checkbox').check();
    await button(office, 'Move to run').click();
    await office.getByRole('menuitem', { name: 'Utara' }).click();
    await expect(stopsOf(north)).toHaveCount(5);
    await button(north, 'Arrange stops').click();
    await button(office, 'Move Warung Tunai, Kitchen later').click();
    await button(office, 'Save order').click();
    await expect(stopsOf(north)).toHaveText([/Tolak/, /Tunai/, /Tutup/, /Tuntut/, /Dapur/]);
    for (const run of [north, south]) {
      await button(run, 'Name the driver').click();
      await field(office, 'Driver (optional)').selectOption({ label: 'Zul Hakim' });
      await button(office, 'Save run').click();
      await expect(run).toContainText('Driver: Zul Hakim');
    }
    await button(south, 'Send out').click();
    await confirmDialog(office, 'Send out');
  });

  const paidBy = (name) => phone.getByRole('radio', { name }).check();
  await test.step('the driver makes three stops with no signal', async () => {
    await phone.setViewportSize(PHONE);
    await logIn(phone, driver.email);
    await button(phone.getByRole('region', { name: 'Utara' }), 'Start the run').click();
    await expect(button(phone, 'Start the run')).toHaveCount(0);
    await readyForNoSignal(phone);
    await context.setOffline(true);
    await deliver(phone, 'Kafe Tolak', async () => {
      await refuseOne(phone, GOODS, 'Damaged');
      await paidBy('Cash');
      await expect(fact(phone, 'To collect')).toHaveText('RM20.00');
    });
    await phone.reload();
    await expect(phone.getByText('1 stop not sent yet')).toBeVisible();
    await deliver(phone, 'Warung Tunai', () => paidBy('Cash'));
    await openStop(phone, 'Kedai Tutup');
    await failStop(phone, 'Closed');
    await expect(phone.getByText('3 stops not sent yet')).toBeVisible();
    expect(await ok(driver.api.from('stops').select('id'))).toEqual([]);
    await context.setOffline(false);
    await expect(phone.getByText('not sent yet')).toHaveCount(0, { timeout: 60_000 });
  });

  await test.step('and the other five with one', async () => {
    for (const name of ['Hotel Tuntut', 'Dapur Pindah', 'Bistro Kredit'])
      await deliver(phone, name);
    await deliver(phone, 'Kantin Cek', async () => {
      await paidBy('Cheque');
      await field(phone, 'Cheque number').fill('MBB 004512');
    });
    await deliver(phone, 'Gerai Kurang', async () => {
      await paidBy('Cash');
      await phone.getByLabel('Amount taken').fill('20');
    });
    await expect(phone.getByText('5 of 5 done · RM50.05 cash taken')).toBeVisible();
    await expect(phone.getByText('3 of 3 done · RM20.00 cash taken')).toBeVisible();
    await expect(phone.getByText('not sent yet')).toHaveCount(0);
    expect(await ok(driver.api.from('stops').select('id'))).toHaveLength(8);
  });

  await test.step('the failed stop takes its zone’s next day', async () => {
    await office.reload();
    const returned = office.getByRole('region', { name: 'Could not be delivered' });
    await expect(stopsOf(returned)).toHaveText([/Kedai Tutup.*Closed/s]);
    await returned.getByRole('checkbox').check();
    await button(office, 'Another day').click();
    await button(office, 'Move').click();
    await expect(returned).toBeHidden();
    await field(office, 'Day').selectOption(NEXT_DAY);
    await expect(stopsOf(north)).toHaveText([/Kedai Tutup/]);
  });

  await test.step('accounts count both runs in', async () => {
    for (const [run, counted] of [
      [north, { Cash: '50.05' }],
      [south, { Cash: '20', Cheques: '35.03' }],
    ] as const) {
      await goTo(office, `/admin/board?day=${DAY}`);
      await expect(south).toBeVisible();
      await link(run, 'Takings').click();
      await button(office, 'Count in').click();
      for (const [kind, amount] of Object.entries(counted)) await field(office, kind).fill(amount);
      await confirmDialog(office, 'Save the count');
      await expect(button(office, 'Count again')).toBeVisible();
    }
    await link(office, 'All takings').click();
    await expect(office.getByRole('row', { name: /(Utara|Selatan).*Agreed/ })).toHaveCount(2);
  });

  const hotel = customers['Hotel Tuntut'];
  const buyer = await (await browser.newContext({ baseURL: backend.url })).newPage();
  await test.step('a buyer claims, and accounts approve that and the refusal', async () => {
    await logIn(buyer, hotel.email, `/orders/${hotel.number}`);
    await expect(buyer.getByRole('img', { name: 'Signature' })).toBeVisible();
    await link(buyer, 'Report a problem').click();
    await buyer.getByRole('checkbox', { name: GOODS }).check();
    await buyer.getByLabel('How many').fill('2');
    await buyer.getByLabel('What is wrong').selectOption('Damaged');
    await button(buyer, 'Send the claim').click();
    await expect(fact(buyer, 'Claimed')).toHaveText('RM20.02');

    for (const [name, goods, credited] of [
      ['Kafe Tolak', 'discard', 'RM10.01'],
      ['Hotel Tuntut', 'collect', 'RM20.02'],
    ]) {
      await goTo(office, '/admin/claims');
      await office.getByRole('row', { name }).getByRole('link').click();
      await field(office, 'The goods').selectOption(goods);
      await button(office, 'Approve all').click();
      await confirmDialog(office, 'Issue credit note');
      await expect(fact(office, 'Credited')).toContainText(credited);
    }
  });

  await test.step('the statements agree', async () => {
    for (const [name, , , closing] of KITCHENS.filter(([name]) => name !== 'Kedai Tutup')) {
      await leavePage(office);
      await goTo(office, `/admin/receivables/${customers[name].id}/4-2030`);
      await expect(fact(office, 'Closing balance'), name).toHaveText(closing);
    }
    await goTo(buyer, '/statement-of-accounts/4-2030');
    await expect(fact(buyer, 'Closing balance')).toHaveText('RM10.01');

    const ledgerOf = async (name) =>
      (await ok(customers[name].api.from('ledger_entries').select().order('id'))).map(
        ({ amount_sen }) => amount_sen,
      );
    expect(await ledgerOf('Kafe Tolak')).toEqual([3003, -2, -2000, -1001]);
    expect(await ledgerOf('Warung Tunai')).toEqual([3003, 2, -3005]);
    expect(await ledgerOf('Kedai Tutup')).toEqual([]);
  });
  await Promise.all([office, buyer].map((page) => page.context().close()));
});
