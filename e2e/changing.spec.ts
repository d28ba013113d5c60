import { button, fact, field, heading, link, logIn } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';

const PHONE = { width: 360, height: 740 };

/** Ten packets at RM5 and two at RM8, for a customer with something else in the cart. */
async function placed(backend, fields = {}) {
  const customer = await backend.newCustomer(fields);
  const cart_id = await customer.addToCart(
    { ...(await backend.newProduct(500, { description: 'Puff' })), quantity: 10 },
    { ...(await backend.newProduct(800, { description: 'Pau' })), quantity: 2 },
  );
  const { body } = await customer.order({ cart_id, po_reference: 'PO-1' });
  await customer.addToCart({ ...(await backend.newProduct(123)), quantity: 1 });
  return { customer, number: body.order_number };
}

test('a buyer changes an order in one step, on a phone, and the cart is untouched', async ({
  page,
  backend,
}) => {
  const { customer, number } = await placed(backend, { price_tag: 'P_30Days' });
  await page.setViewportSize(PHONE);
  await logIn(page, customer.email, `/orders/${number}`);
  await link(page, 'Change order').click();
  await expect(button(page, 'Confirm the change')).toBeDisabled();
  await field(page, 'Quantity of Puff PKT').fill('4');
  await button(page, 'Remove Pau PKT').click();
  await field(page, 'Add an item').fill('striploin');
  await button(page, 'Add Beef Striploin KG').click();
  await field(page, 'Weight of Beef Striploin in kg').fill('2.5');
  await field(page, 'Deliver to').selectOption({ index: 1 });
  await field(page, 'Delivery day').selectOption({ index: 3 });
  await page.getByLabel('Purchase-order reference').fill('PO-2');
  const day = await field(page, 'Delivery day').locator(':checked').innerText();
  await expect(fact(page, 'New total, about')).toHaveText('RM190.00');

  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(fact(page, 'As it stands')).toHaveText('RM66.00');
  await expect(fact(page, 'New total, about')).toHaveText('RM190.00');
  await inspect(page);
  await page.setViewportSize(PHONE);
  await button(page, 'Confirm the change').click();

  await expect(page.getByText('Your order has been changed.')).toBeVisible();
  await expect(heading(page, /^Order #SO-/)).toBeVisible();
  await expect(fact(page, 'Delivery by')).toHaveText(day);
  await expect(fact(page, 'Purchase-order reference')).toHaveText('PO-2');
  await expect(fact(page, 'Estimated total')).toHaveText('RM190.00');
  await fact(page, 'Changed from').getByRole('link').click();
  await expect(page.getByText('This order has been changed.')).toBeVisible();
  await link(page, 'Cart, 1 item').click();
  await link(page, 'Go to Checkout').click();
  await expect(page.getByLabel('Purchase-order reference')).toHaveValue('');
});

test('a rise past the limit is refused to the buyer, and overruled by staff @long', async ({
  page,
  browser,
  backend,
}) => {
  const { customer, number } = await placed(backend, { approved_credit_overdue_limit_sen: 7000 });
  await logIn(page, customer.email, `/orders/${number}/change`);
  await field(page, 'Quantity of Puff PKT').fill('20');
  await expect(page.getByText(/causes the credit limit/)).toBeVisible();
  await expect(button(page, 'Confirm the change')).toBeDisabled();

  const office = await browser.newPage({ baseURL: backend.url });
  await logIn(office, (await backend.newStaff()).email, `/admin/orders/${number}`);
  await link(office, 'Change order').click();
  await field(office, 'Quantity of Puff PKT').fill('20');
  await field(office, 'Reason for overruling').fill('Agreed with the owner');
  await button(office, 'Overrule and confirm').click();
  await expect(fact(office, 'Total')).toHaveText('RM116.00');
  await office.close();

  await field(page, 'Quantity of Puff PKT').fill('5');
  await expect(page.getByText(/has been changed, and is now IVP-/)).toBeVisible();
  await expect(field(page, 'Quantity of Puff PKT')).toHaveValue('5');
});
