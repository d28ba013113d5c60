import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { IS_CI, IS_FULL } from '../../supabase/tests/support/scope.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
// What a narrower window can break: sizes, scrolling, and labels that it hides.
const LAYOUT_RULES = [
  'target-size',
  'scrollable-region-focusable',
  'button-name',
  'link-name',
  'label',
  'aria-hidden-focus',
];
const WIDE = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };

/** Collects console errors, failed requests and requests that leave the machine. */
export function watchForFaults(page, ...origins) {
  const faults = [];
  page.on(
    'console',
    (message) => message.type() === 'error' && faults.push(`${page.url()}: ${message.text()}`),
  );
  page.on(
    'response',
    (reply) => reply.status() >= 400 && faults.push(`${reply.status()} ${reply.url()}`),
  );
  page.on('request', (request) => {
    if (/^http/.test(request.url()) && !origins.includes(new URL(request.url()).origin))
      faults.push(`left the machine: ${request.url()}`);
  });
  return faults;
}

export async function accessibilityViolations(page, rules?) {
  // Sending axe's megabyte to the page again takes longer than most checks do.
  const hasAxe = await page.evaluate(() => 'axe' in window);
  const { violations } = await new AxeBuilder({ page, axeSource: hasAxe ? ';' : undefined })
    .setLegacyMode()
    // Describing every element that passes is most of the work.
    .options({ resultTypes: ['violations'], runOnly: rules ?? WCAG_22_AA })
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

const brokenPictures = (page) =>
  page.evaluate(async () => {
    const pictures = [...document.images];
    for (const picture of pictures) picture.loading = 'eager';
    await Promise.allSettled(pictures.map((picture) => picture.decode()));
    return pictures.filter((picture) => !picture.naturalWidth).map((picture) => picture.src);
  });

/** Checks the page in view, wide and at 360 px. Returns the paths that it links to. */
export async function inspect(page, title = /. · Bekal$/) {
  const where = page.url();
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await expect(page).toHaveTitle(title);
  expect.soft(await brokenPictures(page), where).toEqual([]);
  if (!(IS_CI && where.includes('/admin/')))
    expect.soft(await accessibilityViolations(page), where).toEqual([]);

  await page.setViewportSize(PHONE);
  // A chart takes a frame or two to follow the window.
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), where)
    .toBeLessThanOrEqual(PHONE.width);
  const rules = IS_FULL ? undefined : LAYOUT_RULES;
  if (!IS_CI)
    expect.soft(await accessibilityViolations(page, rules), `${where} at 360 px`).toEqual([]);
  await page.setViewportSize(WIDE);
  return page.evaluate(() =>
    [...document.links]
      .filter((link) => link.origin === location.origin)
      .map((link) => link.pathname),
  );
}
