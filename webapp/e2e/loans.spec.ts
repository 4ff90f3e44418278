import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, loan, PIN, test } from './support/fixtures';
import { scanQr } from './support/qr';
import { ROOT } from './support/stack';

test('the QR on the screen decodes to the payload, and can be saved', async ({ user, stack, page }) => {
  const who = await stack.customer({ loans: [loan('0123/2026/HĐTD', 4)] });
  await user.logIn(who);
  await user.sees('flows:due.since', { date: '15/06/2026' });
  await user.look('overdue home');
  const asked = page.waitForResponse(/payment-qr/);
  await user.press('loans:pay');
  const picture = user.front.getByRole('img', { name: /VietQR/ });
  const scan = async () => scanQr(page, await picture.getAttribute('src'));
  expect(await scan()).toBe((await (await asked).json()).data.payload);
  await user.front.locator('summary').last().click();
  await user.look('overdue payment');

  await user.press('loans:otherAmount');
  await user.fill({ 'loans:otherAmount.label': '1,5 triệu' });
  await user.press('loans:otherAmount.use');
  await expect(picture).toHaveAccessibleName(/1\.500\.000/);
  expect(await scan()).toContain('54071500000');
  const saving = page.waitForEvent('download');
  await user.press('loans:saveQr');
  expect((await saving).suggestedFilename()).toMatch(/^vietqr-[\w-]+\.png$/);
});

for (const [language, due, other] of [
  ['vi', '1.586.133', '500.000'],
  ['en', '1,586,133', '500,000'],
]) {
  test(`every way to pay shows the one amount that was chosen, in ${language}`, async ({ user, stack }) => {
    const who = await stack.customer();
    await user.speak(language);
    await user.logIn(who, `/customer/payment/${who.contract}`);
    const ways = ['loans:qr', 'loans:transfer', 'loans:methods'].map((key) =>
      user.front.locator('section').filter({ has: user.page.getByRole('heading', { name: user.t(key), exact: true }) }),
    );
    async function allShow(amount) {
      for (const way of ways) {
        const amounts = async () => [...new Set((await way.textContent()).match(/\d[\d.,]+(?=.₫)/g))];
        await expect.poll(amounts).toEqual(amount ? [amount] : []);
      }
    }
    await allShow(due);
    await user.press('loans:otherAmount');
    await user.fill({ 'loans:otherAmount.label': '500k' });
    await allShow(undefined);
    await user.press('loans:otherAmount.use');
    await allShow(other);
    await user.look('another amount');

    await user.fill({ 'loans:otherAmount.label': '900 triệu' });
    await user.press('loans:otherAmount.use');
    await user.refused('loans:otherAmount.label');
    await allShow(undefined);
    await user.press('pay:for.next');
    await allShow(due);
  });
}

test('a saved copy names the day that was today, and late charges are explained', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await stack.qa('PUT', '/clock', { cuid: who.cuid, today: '2026-07-15' });
  await user.logIn(who);
  await user.sees('flows:due.today');
  await stack.qa('PUT', '/faults/loan', { mode: 'closed', cuid: who.cuid });
  await stack.qa('PUT', '/clock', { cuid: who.cuid, today: '2026-07-16' });
  await page.reload();
  await user.sees('flows:due.by', { date: '15/07/2026' });
  await expect(user.front.getByText(user.t('flows:due.today'))).toHaveCount(0);

  await stack.qa('PUT', '/faults/loan', { mode: 'ok', cuid: who.cuid });
  for (const path of ['/customer', `/customer/loan-detail/${who.contract}`]) {
    await user.open(path);
    await user.reads(new RegExp(user.t('flows:due.lateCharges', { amount: '[\\d.]+.₫' })));
  }
});

test('the statement, the schedule and the calendar download', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.logIn(who, `/customer/loan-detail/${who.contract}`);
  for (const [kind, start] of Object.entries({ pdf: '%PDF', csv: '\ufeffSố hợp đồng\tKỳ\t', ics: 'BEGIN:VCALENDAR' })) {
    const saving = page.waitForEvent('download');
    await user.press(`loans:${kind}`);
    expect((await saving).suggestedFilename()).toMatch(new RegExp(`HDTD.*\\.${kind}$`));
    const encoding = kind === 'csv' ? 'utf16le' : 'utf8';
    expect(readFileSync(await (await saving).path(), encoding).slice(0, start.length)).toBe(start);
  }
});

test('while the loan system is closed the copy is marked, and no copy is not a zero', async ({ user, stack, page }) => {
  const who = await stack.customer({ loans: [loan('RUNNING'), loan('NEVER-OPENED', 5, { termMonths: 5 })] });
  await user.logIn(who);
  await user.reads('1.586.133');
  await stack.qa('PUT', '/faults/loan', { mode: 'closed', cuid: who.cuid });
  await page.reload();
  await user.reads(user.t('stale').split('.')[0]);
  await user.reads('1.586.133');
  await user.look('stale home');
  await user.open('/customer/payment-history/NEVER-OPENED');
  await user.sees('error.notLoaded');
  await user.look('unavailable');
  await stack.qa('PUT', '/faults/loan', { mode: 'ok', cuid: who.cuid });
  await user.press('retry');
  await user.reads('15/06/2026');
});

test('the amount due shows before login, once asked for', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/quick-standing-overdue');
  await user.press('settings:quickView');
  await user.sees('saved');
  await user.logOut();
  await user.sees('login:quick.by', { date: '15/07/2026' });
  await user.look('quick view');
  await user.fill({ 'login:pin': PIN });
  await user.isAt('/customer');
});

test('amounts and dates are the same in Los Angeles and in Hà Nội @phone', async ({ otherUser, stack }) => {
  const shown = [];
  for (const timezoneId of ['America/Los_Angeles', 'Asia/Ho_Chi_Minh']) {
    const user = await otherUser({ timezoneId });
    const who = await stack.customer({ loans: [loan('ZONE', 5, { disbursementDate: '2026-01-01' })] });
    await user.logIn(who, '/customer/loan-repayment-schedule/ZONE');
    await user.reads('01/01/2028');
    shown.push(await user.front.locator('ol, table').last().innerText());
  }
  expect(shown[0]).toBe(shown[1]);
});

test('fifty loans and 360 instalments are shown whole', async ({ user, stack }) => {
  const loans = [
    loan('LONG', 5, { termMonths: 360, loanAmount: 1_500_000_000 }),
    ...Array.from({ length: 49 }, (_, i) => loan(`L-${i}`)),
  ];
  await user.logIn(await stack.customer({ loans }));
  await expect(user.front.getByRole('link', { name: user.t('loans:details') })).toHaveCount(50);
  await user.open('/customer/loan-repayment-schedule/LONG');
  await expect(user.front.locator('.card li, tbody tr')).toHaveCount(360);
  await user.reads('15/01/2056');
});

test('Fineract’s recorded loan shows its own figures', async ({ user, ownStack, page }) => {
  test.skip(!process.env.SOVAY_TEST_DATA, 'SOVAY_TEST_DATA is not set');
  const stack = await ownStack({
    flags: ['--fineract', join(process.env.SOVAY_TEST_DATA, 'fineract')],
    settings: (mocks) => ({
      SOVAY_UPSTREAMS_LOAN_URL: `${mocks}/fineract-provider/api/v1`,
      SOVAY_UPSTREAMS_LOAN_MAPPING: join(ROOT, 'deploy/mappings/fineract.yaml'),
    }),
  });
  await user.speak('en');
  await user.logIn(await stack.customer({ cuid: '1', loans: [] }));
  await user.reads('3,517.96 USD');
  await user.look('Fineract home');
  await user.open('/customer/loan-detail/000000029');
  for (const figure of ['10,000.00 USD', '6,331.46 USD', '3,517.96 USD', '03/10/2016', '12% a year', '12 months']) {
    await user.reads(figure);
  }
  await user.press('title.schedule');
  for (const figure of ['888.49', '788.49', '100.00', '03/11/2016']) await user.reads(figure);
  await page.goBack();
  await user.press('title.payments');
  await user.sees('loans:noPayments');
});
