import { expect, test } from './support/fixtures';

async function review(user) {
  await user.fill({ 'requests:amount': '20 triệu', 'requests:income': '15.000.000 đ' });
  await user.field('requests:term').selectOption('12');
  await user.press('requests:review');
  await user.sees('requests:totalRepayment');
}

for (const path of ['request-additional-loan', 'request-topup', 'purchase']) {
  test(`${path} is previewed, and a double tap files it once`, async ({ user, stack, page }) => {
    const who = await stack.customer();
    await user.logIn(who, `/customer/${path}`);
    await review(user);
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

test('a reply lost on the way, and a network that drops, leave one request', async ({ user, stack, page, context }) => {
  const who = await stack.customer();
  await user.logIn(who, '/customer/request-additional-loan');
  await review(user);
  await context.setOffline(true);
  await user.press('requests:send');
  await user.sees('submission.noReply');
  await context.setOffline(false);
  await page.route('**/requests/additional-loan', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await user.press('requests:send');
  await expect.poll(() => stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(1);
  await page.reload();
  await user.press('requests:send');
  await user.sees('flows:result.submitted');
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(1);
});

test('an unknown outcome says so, and resolves by itself', async ({ user, stack }) => {
  const who = await stack.customer();
  await user.logIn(who, '/customer/request-additional-loan');
  await review(user);
  await stack.qa('PUT', '/faults/loan', { mode: 'drop_reply', cuid: who.cuid });
  await user.press('requests:send');
  await user.sees('flows:result.unknown');
  await user.sees('flows:result.submitted');
});

test('a quote that has changed is shown before the request to settle', async ({ user, stack }) => {
  const who = await stack.customer();
  await user.logIn(who, `/customer/loan-detail/${who.contract}`);
  await user.press('title.settle');
  await user.unfold('requests:otherDate');
  await user.fill({ 'requests:newDate': '10/7/2026' });
  await user.press('requests:quote');
  await user.reads('10/07/2026');
  await stack.qa('POST', '/payments', { cuid: who.cuid, contractNumber: who.loans[0].contractNumber, amount: 1_000_000 });
  await user.press('requests:settle');
  await expect(user.front.getByRole('alert')).toBeVisible();
  await user.reads('1.000.000');
  await user.look('quote changed');
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toEqual([]);
  await user.press('requests:settle');
  await user.sees('flows:result.submitted');
  await user.press('flows:request.history');
  await user.sees('flows:status.submitted');
  await user.look('history');
});

test('notifications are marked as read', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await stack.qa('POST', '/notifications', { cuid: who.cuid, title: 'Nhắc kỳ trả nợ', body: 'Kỳ tới đến hạn ngày <15/07>.' });
  await user.logIn(who);
  await page.getByRole('link', { name: user.t('notifications.unread', { unread: 1 }) }).click();
  await user.reads('<15/07>');
  await user.look('notifications');
  await user.press('settings:markRead');
  await expect(user.control('settings:markRead')).toHaveCount(0);
});
