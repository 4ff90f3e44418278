import axe from 'axe-core';
import { join } from 'node:path';
import { rebrandedContent } from '../support/content';
import { expect, loan, test } from '../support/fixtures';
import { openRoute, PATHS } from '../support/routes';
import { TODAY } from '../support/stack';
import { cutOffTexts } from './cutOff';

const WCAG_22_AA = { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'], resultTypes: ['violations'] };
const HEIGHTS = { 320: 640, 360: 740, 1366: 768 };

const RUNS = [
  ...['vi', 'en'].flatMap((language) => [320, 360, 1366].map((width) => ({ brand: 'sample', language, width }))),
  { brand: 'second', language: 'vi', width: 320 },
  { brand: 'second', language: 'en', width: 1366 },
];

const BORROWER = {
  fullName: 'Công Tằng Tôn Nữ Nguyễn Thị Hoàng Phương',
  loans: [
    loan('0123/2026/HĐTD', 5, { loanAmount: 8_888_000_000, termMonths: 7 }),
    loan('HD-2'),
    loan('HD-OLD', 24, { disbursementDate: '2023-01-15' }),
  ],
};

const LONG_TEXT = 'Hợp đồng 0123/2026/HĐTD còn dư nợ 8.888.000.000 ₫, nên chúng tôi chưa thể cho vay thêm.';

const CHANGED_WHEN_OVERDUE = [
  '/customer',
  '/customer/loan-detail/:contract',
  '/customer/loan-repayment-schedule/:contract',
  '/customer/payment/:contract',
];

/** A long name, and a colour that cannot be read on white as it is. */
const secondBrand = () => ({ SOVAY_CONTENT_DIR: rebrandedContent('Hướng Dương Việt', '#ff8a00') });

/** Checks the screen in front, in both themes. */
async function inspect(page, name) {
  await expect(page.locator('.skeleton, .loading-overlay, [aria-busy=true]')).toHaveCount(0);
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const faults = await page.evaluate(cutOffTexts);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(`axe.run(${JSON.stringify(WCAG_22_AA)})`);
    faults.push(...violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html.slice(0, 160)}`));
    if (process.env.SOVAY_TEST_SHOTS) {
      const file = `${test.info().title} ${colorScheme} ${name}`.replace(/\W+/g, '_') + '.png';
      const fullPage = !(await page.getByRole('dialog').count());
      await page.screenshot({ path: join(process.env.SOVAY_TEST_SHOTS, file), fullPage });
    }
  }
  // A run takes minutes, so it tells of each fault at once, and goes on.
  for (const fault of faults) console.log(`${test.info().title}, ${name}: ${fault}`);
  expect.soft(faults, name).toEqual([]);
}

async function inspectRoutes(user, role, paths) {
  const seen = new Set();
  for (const path of paths) {
    const landing = await openRoute(user, path);
    if (!seen.has(landing)) await inspect(user.page, `${role} ${landing}`);
    seen.add(landing);
  }
}

/** The screens that only show once something has been asked for, or told. */
async function inspectRequests(user, who) {
  const { page, stack } = user;
  await openRoute(user, '/customer/request-topup');
  await user.press('requests:continue');
  await user.fill({ 'requests:income': '9999999999' });
  await inspect(page, 'request details');
  await user.press('requests:review');
  await user.sees('requests:totalRepayment');
  await inspect(page, 'request review');
  await user.press('requests:send');
  await user.sees('flows:result.submitted');
  await inspect(page, 'request sent');

  const [{ reference }] = await stack.qa('GET', `/requests?cuid=${who.cuid}`);
  await stack.qa('PUT', `/requests/${reference}`, { status: 'rejected', reason: LONG_TEXT });
  await stack.qa('POST', '/notifications', { cuid: who.cuid, title: BORROWER.fullName, body: LONG_TEXT });
  await user.open('/customer/notification');
  await user.reads(LONG_TEXT);
  await inspect(page, 'notifications');
  await openRoute(user, '/customer/requests');
  await user.sees('flows:status.rejected');
  await inspect(page, 'request history');
  await page.locator('.request-link').click();
  await user.sees('requests:next');
  await inspect(page, 'request page');
}

for (const { brand, language, width } of RUNS) {
  test(`${brand} ${language} ${width}`, async ({ user, page, ownStack }) => {
    const stack = await ownStack(brand === 'second' ? { settings: secondBrand } : undefined);
    await page.setViewportSize({ width, height: HEIGHTS[width] });
    await user.enlargeText();
    await user.speak(language);
    await user.open('/');
    await inspectRoutes(
      user,
      'visitor',
      PATHS.filter((path) => !path.startsWith('/customer')),
    );

    const who = await stack.customer(BORROWER);
    // The days left are counted from the gateway's clock, which the mocks' clock does not move.
    await user.alterReplies('/home', (home) => (home.asOf = `${TODAY}T03:00:00Z`));
    await user.logIn(who);
    await user.sees('flows:due.inDays', { days: 14 });
    await expect(page.locator('html')).toHaveCSS('font-size', '19px');
    await inspectRoutes(user, 'borrower', [...PATHS, '/customer/request-force-close-loan?contract=:contract']);
    await openRoute(user, '/customer/payment-history/:contract');
    await page.locator('.history-receipt').first().click();
    await expect(page.locator('.facts')).toBeVisible();
    await inspect(page, 'receipt');
    await inspectRequests(user, who);

    await page.unroute('**/api/home');
    await stack.qa('PUT', '/clock', { cuid: who.cuid, today: '2026-07-28' });
    await user.open('/customer');
    await inspectRoutes(user, 'overdue', CHANGED_WHEN_OVERDUE);
  });
}

test('the check sees text that is cut off', async ({ page }) => {
  await page.setContent(`
    <p style="width: 40px; overflow: hidden; white-space: nowrap">Too wide for its box</p>
    <p style="width: 40px; height: 20px; overflow: hidden">Too tall for its box</p>
    <p style="width: 40px; overflow-wrap: anywhere">1.234.567.890</p>
    <p style="width: 9ch; font-family: monospace; overflow-wrap: anywhere">1.234.567&nbsp;₫</p>
    <p style="width: 40px; overflow-wrap: anywhere">HD20260123</p>
    <p style="width: min-content">Squeezed beside some badge</p>
    <p>This fits</p>`);
  expect(await page.evaluate(cutOffTexts)).toEqual([
    'too wide: Too wide for its box',
    'too tall: Too tall for its box',
    'broken amount: 1.234.567.890',
    'broken amount: 1.234.567\u00a0₫',
    'broken word: HD20260123',
    'one word a line: Squeezed beside some badge',
  ]);
});
