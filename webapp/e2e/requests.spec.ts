import { expect, loan, test } from './support/fixtures';
import { SHORT_LEASE } from './support/stack';

for (const path of ['request-additional-loan', 'request-topup', 'purchase']) {
  test(`${path} is previewed, and a double tap files it once`, async ({ user, stack, page }) => {
    const who = await stack.customer();
    await user.logIn(who, `/customer/${path}`);
    await user.reviewLoan();
    await user.reads('20.000.000');
    await user.look('review a loan');
    await user.control('requests:send').dblclick();
    await user.sees('flows:result.submitted');
    await page.reload();
    const held = await stack.qa('GET', `/requests?cuid=${who.cuid}`);
    expect(held.map(({ amount }) => amount)).toEqual([20_000_000]);
    await user.reads(held[0].reference);
    await user.look('request filed');
  });
}

test('a reply lost on the way, and a network that drops, leave one request', async ({ user, stack, context }) => {
  const who = await stack.customer();
  await user.logIn(who, '/customer/request-additional-loan');
  await user.reviewLoan();
  await context.setOffline(true);
  await user.press('requests:send');
  await user.sees('submission.noReply');
  await context.setOffline(false);
  await user.loseReply('/requests/additional-loan');
  await user.press('requests:send');
  await expect.poll(() => stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(1);
  await user.sees('submission.noReply');
  await user.press('requests:send');
  await user.sees('flows:result.submitted');
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(1);
});

test('a reload in flight shows what happened, and after a refusal the same figures file anew', async ({ user, stack, page }) => {
  const who = await stack.customer();
  const held = () => stack.qa('GET', `/requests?cuid=${who.cuid}`);
  await user.logIn(who, '/customer/request-additional-loan');
  await user.reviewLoan();
  await page.route('**/requests/additional-loan', (route) => route.fetch(), { times: 1 });
  await user.press('requests:send');
  await expect.poll(held).toHaveLength(1);
  await page.reload();
  await user.sees('flows:result.submitted');

  await stack.qa('PUT', `/requests/${(await held())[0].reference}`, { status: 'rejected' });
  await page.reload();
  await user.sees('flows:result.rejected');
  await user.look('request rejected');
  await user.press('flows:request.another');
  await user.reviewLoan();
  await user.press('requests:send');
  await user.sees('flows:result.submitted');
  expect(await held()).toHaveLength(2);
});

test('a request that turns out not to have arrived is sent again under its key', async ({ user, ownStack, page }) => {
  const stack = await ownStack({ settings: () => SHORT_LEASE });
  const who = await stack.customer();
  const keys = [];
  page.on('request', (request) => request.url().endsWith('/additional-loan') && keys.push(request.headers()['idempotency-key']));
  await user.logIn(who, '/customer/request-additional-loan');
  await user.reviewLoan();
  await stack.qa('PUT', '/faults/loan', { mode: 'error', cuid: who.cuid, operation: 'submitLoanRequest', count: 1 });
  await user.press('requests:send');
  await user.sees('flows:result.unknown');
  await user.press('flows:request.again');
  await user.press('requests:send');
  await user.sees('flows:result.submitted');
  expect(keys).toEqual([keys[0], keys[0]]);
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(1);
});

test('a pending change shows what was asked for', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/change-address');
  await user.fill({ 'profile:ward': 'sai gon' });
  await user.front
    .getByRole('button', { name: /Sài Gòn/ })
    .first()
    .click();
  await user.fill({ 'profile:street': '12 Lê Lợi' });
  await user.press('profile:send');
  await user.sees('flows:result.submitted');
  await user.reads(/12 Lê Lợi, .*Sài Gòn/);
  await user.look('address asked');
  await user.press('flows:request.history');
  await user.sees('flows:status.submitted');
  await user.reads(/12 Lê Lợi, .*Sài Gòn/);
});

test('a paid-off contract is never preselected', async ({ user, stack }) => {
  const paidOff = loan('A-OLD', 6, { termMonths: 6, disbursementDate: '2025-01-15' });
  await user.logIn(await stack.customer({ loans: [paidOff, loan('B-RUNNING')] }), '/customer/request-additional-loan');
  await expect(user.field('flows:contractNumber')).toHaveValue('B-RUNNING');
  await expect(user.field('flows:contractNumber').getByRole('option').first()).toHaveText(
    `A-OLD · ${user.t('flows:loan.closed')}`,
  );
});

test('an unknown outcome says so, and resolves by itself', async ({ user, stack }) => {
  const who = await stack.customer();
  await user.logIn(who, '/customer/request-additional-loan');
  await user.reviewLoan();
  await stack.qa('PUT', '/faults/loan', { mode: 'drop_reply', cuid: who.cuid });
  await user.press('requests:send');
  await user.sees('flows:result.unknown');
  await user.sees('flows:result.submitted');
});

test('settling is reviewed, on the date that was typed and at the latest total', async ({ user, stack }) => {
  const who = await stack.customer();
  await user.logIn(who, `/customer/loan-detail/${who.contract}`);
  await user.press('title.settle');
  await user.sees('requests:total');
  await user.unfold('requests:otherDate');
  await user.fill({ 'requests:newDate': '10/7/2026' });
  await user.sees('requests:unanswered');
  await expect(user.control('requests:settle')).toHaveCount(0);
  await user.press('requests:quote');
  await user.look('quote');
  await user.press('requests:settle');
  await user.sees('requests:check');
  await user.reads('10/07/2026');
  await user.look('review settling');

  const total = user.front.locator('.total');
  const before = await total.textContent();
  await stack.qa('POST', '/payments', { cuid: who.cuid, contractNumber: who.loans[0].contractNumber, amount: 1_000_000 });
  await user.press('requests:send');
  await expect(user.front.getByRole('alert')).toBeVisible();
  await expect(total).not.toHaveText(before);
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toEqual([]);
  await user.press('requests:send');
  await user.sees('flows:result.submitted');
  await user.sees('settlement:how', { date: '10/07/2026' });
  await user.look('settling asked');
  await user.press('flows:request.history');
  await user.sees('requests:settleOn', { date: '10/07/2026' });
  await user.look('history');
});
