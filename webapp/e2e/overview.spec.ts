import { expect, loan, test } from './support/fixtures';

const cash = (contract, paid) => loan(contract, paid, { productName: 'Vay tiền mặt' });

/** Whole, with no scrolling, and not under the tab bar. */
async function expectOnFirstScreen(page, locator) {
  await expect(locator).toBeVisible();
  const box = await locator.boundingBox();
  const tabBar = await page.locator('.tab-bar').boundingBox();
  expect(await page.evaluate('scrollY')).toBe(0);
  expect(box.y + box.height).toBeLessThanOrEqual(tabBar.y);
}

test('the amount and its action need no scrolling on home, Pay and the quote @phone', async ({ user, stack, page }) => {
  await user.logIn(await stack.customer({ loans: [cash('ON-TIME', 5), cash('LATE', 4)] }));
  for (const [path, action] of [
    ['/customer', 'loans:pay'],
    ['/customer/payment/LATE', 'loans:saveQr'],
    ['/customer/payment/ON-TIME', 'loans:saveQr'],
    ['/customer/request-force-close-loan?contract=LATE', 'requests:settle'],
  ]) {
    await user.open(path);
    await expectOnFirstScreen(page, user.control(action));
    await expectOnFirstScreen(page, user.front.locator('.amount').first());
  }
});

test('a loan that was closed by rescheduling is not called paid off', async ({ user, stack }) => {
  const who = await stack.customer({ loans: [loan('MOVED', 24, { disbursementDate: '2023-01-15' })] });
  await user.alterReplies('/home', (home) => (home.loans[0].closedByRescheduling = true));
  await user.alterReplies('/loans/MOVED', (moved) => (moved.closedByRescheduling = true));
  await user.alterReplies('/loans/MOVED/documents', (papers) => (papers.documents = []));
  await user.alterReplies('/loans/MOVED/schedule', ({ instalments }) => {
    Object.assign(instalments.at(-1), { status: 'overdue', movedToNewTerms: true });
  });
  await user.logIn(who);
  await user.sees('flows:rescheduled');
  await user.look('rescheduled');
  await user.press('loans:details');
  await user.sees('settlement:documents.none');
  await user.sees('flows:rescheduled');
  await expect(user.front).not.toContainText(user.t('overview:paidOff'));
  await user.press('title.schedule');
  await user.reads('Đã trả 23/24 kỳ · 1 kỳ đã cơ cấu lại');
  await expect(user.front).not.toContainText(user.t('loans:instalment.overdue'));
});

test('home counts the days, and the loan shows its progress and opens at the next instalment', async ({ user, stack }) => {
  await user.alterReplies('/home', (home) => (home.asOf = '2026-07-13T03:00:00Z'));
  await user.logIn(await stack.customer({ loans: [cash('HD-1', 5)] }));
  await user.reads(`${user.t('flows:due.by', { date: '15/07/2026' })} · còn 2 ngày`);
  await expect(user.front.locator('.figures')).toContainText(/Lần trả gần nhất1\.586\.133\s₫15\/06\/2026/);
  await user.look('home');

  await user.press('loans:details');
  const principal = user.front.locator('.figures').first().locator('dd');
  await user.sees('overview:progress');
  const [paid, left] = (await principal.allInnerTexts()).map((text) => Number(text.replace(/\D/g, '')));
  expect(paid).toBeGreaterThan(0);
  expect(paid + left).toBe(30_000_000);
  await user.look('loan progress');

  await user.press('title.schedule');
  const rows = user.front.locator('.instalments > li, tbody tr').filter({ visible: true });
  await expect(rows).toHaveCount(19);
  await expect(rows.first()).toContainText('15/07/2026');
  await user.press('overview:paid.show');
  await expect(rows).toHaveCount(24);
});

for (const [fate, answer] of [
  ['is lost', (route) => route.abort()],
  ['never comes', () => undefined],
]) {
  test(`home shows the amount due when the reply about settlements ${fate} @phone`, async ({ user, stack, page }) => {
    let calls = 0;
    await page.clock.install();
    await page.route('**/api/settlements', (route) => {
      calls++;
      return answer(route);
    });
    await user.logIn(await stack.customer());
    await expect(user.front.locator('.loan-name')).toBeVisible();
    if (fate === 'never comes') await page.clock.fastForward(3000);
    await user.press('loans:pay');
    await expect(page).toHaveURL(/customer\/payment\//);
    expect(calls).toBeLessThanOrEqual(3);
  });
}
