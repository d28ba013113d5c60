import { expect } from '@playwright/test';
import { button, field, heading } from './actions.ts';

export const PHONE = { width: 360, height: 740 };

/** Resolves once the driver's page could be loaded again with no signal. */
export const readyForNoSignal = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);

export async function openStop(page, businessName) {
  await page.getByRole('link', { name: businessName }).first().click();
  await expect(heading(page, businessName)).toBeVisible();
}

export async function sign(page, name) {
  await field(page, 'Received by').fill(name);
  const pad = page.getByRole('img', { name: 'Box to sign in' });
  await pad.evaluate((box) => box.scrollIntoView({ block: 'center' }));
  const { x, y } = await pad.boundingBox();
  await page.mouse.move(x + 30, y + 110);
  await page.mouse.down();
  for (const [right, down] of [
    [70, 40],
    [90, 120],
    [150, 60],
    [240, 100],
  ]) {
    await page.mouse.move(x + right, y + down, { steps: 4 });
  }
  await page.mouse.up();
  await expect(button(page, 'Sign again')).toBeVisible();
}

/** Refuses one of the product, which must be the only one with that name on the order. */
export async function refuseOne(page, description, why) {
  const line = page.getByRole('group', { name: description });
  await button(line, 'Refuse').click();
  await line.getByLabel('Why').selectOption(why);
}

export async function finishStop(page, label = 'Delivered') {
  await button(page, label).click();
  await expect(heading(page, 'Deliveries')).toBeVisible();
}

export async function failStop(page, why) {
  await button(page, 'Not delivered').click();
  await page.getByRole('radio', { name: why }).check();
  await finishStop(page, 'Return to the office');
}
