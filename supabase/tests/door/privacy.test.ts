import sharp from 'sharp';
import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { atTheDoor, uploadProof } from '../support/door.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail } from '../support/mail.ts';
import { pagesOf } from '../support/pdfs.ts';
import { at, outcome } from '../support/scenes.ts';

test('a driver has only their own runs, and prices only where they collect', async () => {
  const mine = await atTheDoor(1000, 1, { term: 'P_7Days', pays_on_delivery: false });
  const theirs = await atTheDoor(1000);
  const { run_id } = theirs.driver;

  const stops = await mine.driver.stops();
  expect(stops).toMatchObject([{ order_number: mine.order, to_collect_sen: 0 }]);
  expect(stops[0].lines[0]).not.toHaveProperty('price_sen');
  expect(outcome(await mine.driver.send({ run_id, order_number: theirs.order }))).toBe(
    '404 stop_not_found',
  );
  expect(outcome(await mine.driver.send({ order_number: theirs.order }))).toBe(
    '404 stop_not_found',
  );
  expect(outcome(await mine.driver.api.rpc('start_run', { run_id }))).toBe('404 run_not_found');
  expect(outcome(await mine.driver.send({ photo_path: await uploadProof(theirs.driver) }))).toBe(
    '404 file_not_found',
  );
});

test('a proof and its pictures are for its customer, its driver and the office', async () => {
  const { customer, order, driver } = await atTheDoor(1000);
  const other = await atTheDoor(1000);
  const stop = await driver.stop();
  await ok(driver.api.rpc('record_stop', { stop }));
  const otherOutlet = await backend.newBuyer(customer, {
    outlet_ids: [await backend.newAddress(customer.id)],
  });

  const sees = async ({ api }) => [
    (await ok(api.from('stops').select().eq('order_number', order))).length > 0,
    !(await api.storage.from('delivery-proofs').download(stop.signature_path)).error,
  ];
  for (const user of [customer, driver, staff]) expect(await sees(user)).toEqual([true, true]);
  for (const user of [other.customer, other.driver, otherOutlet])
    expect(await sees(user)).toEqual([false, false]);
});

test('a statement is mailed with its own customer’s proofs, pictures and all', async () => {
  await at('2034-08-07 09:00');
  const [{ customer, driver }, other] = [await atTheDoor(1000), await atTheDoor(1000)];
  const picture = sharp({ create: { width: 60, height: 80, channels: 3, background: 'grey' } });
  const own = await ok(
    driver.send({
      signature_path: null,
      photo_path: await uploadProof(driver, await picture.jpeg().toBuffer()),
    }),
  );
  const foreign = await ok(other.driver.send());
  const mail = ({ stop_id }) =>
    staff.api.rpc('mail_statement', {
      customer_id: customer.id,
      year: 2034,
      month: 8,
      proofs: [stop_id],
    });
  await dropWaitingMail();

  expect(outcome(await mail(foreign))).toBe('404 proof_not_found');
  await ok(mail(own));
  await backend.runJob('notify');

  const { attachments } = (await backend.mailTo(customer.email)).at(-1);
  expect(attachments.map(({ filename }) => filename)).toEqual([
    expect.stringMatching(/^Statement/),
    expect.stringMatching(/^Proof-of-delivery-IVP/),
  ]);
  const pdf = await (await fetch(backend.url + attachments[1].path)).arrayBuffer();
  expect(Buffer.from(pdf).includes('/DCTDecode')).toBe(true);
  expect((await pagesOf(pdf)).join()).toMatch(/Received by\s*Mei Ling/);
});
