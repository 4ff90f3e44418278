import axe from 'axe-core';
import { expect, loan, PASSWORD, test } from './support/fixtures';

/** The request stays busy behind the dialog, so `user.look` would wait for ever. */
async function expectAccessibleDialog(page) {
  await expect(page.getByRole('dialog').locator('[aria-busy=true]')).toHaveCount(0);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run("[role=dialog]", { resultTypes: ["violations"] })');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('a request is confirmed by a code across a reload, and the activity leads to a new password', async ({
  user,
  page,
  ownStack,
  otherUser,
}) => {
  const stack = await ownStack({ settings: () => ({ SOVAY_REQUESTS_PROOF_SETTLEMENT: 'code' }) });
  const who = await stack.customer();
  await (await otherUser()).logIn(who);
  await user.logIn(who, `/customer/loan-detail/${who.contract}`);
  await user.press('title.settle');
  await user.press('requests:settle');
  await user.press('requests:send');
  await user.sees('identity:proof.title');
  await expectAccessibleDialog(page);
  await user.press('identity:code.send');
  const code = await user.latestCode(who.phone);
  await page.reload();
  await user.press('requests:send');
  await expect(user.field('identity:code.label')).toBeVisible();
  await expectAccessibleDialog(page);
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(0);
  await user.fill({ 'identity:code.label': code });
  await user.sees('flows:result.submitted');
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(1);

  await user.open('/customer/setting/security');
  await user.press('title.activity');
  await user.sees('activity:otherDevice');
  await user.look('activity');
  await user.press('activity:notMe');
  await user.press('activity:shutOut');
  await user.sees('activity:done');
  await user.look('activity shut out');
  await user.press('title.changePassword');
  await expect(user.field('identity:password.new')).toBeVisible();
});

test('a request waits for the right password, and closing the dialog sends nothing', async ({ user, page, ownStack }) => {
  const stack = await ownStack({ settings: () => ({ SOVAY_REQUESTS_PROOF_SETTLEMENT: 'secret' }) });
  const who = await stack.customer({ loans: [loan('PROOF-1'), loan('PROOF-2')] });
  await user.logIn(who);
  await user.sees('overview:total', { loans: 2 });
  await user.press('loans:details');
  await user.press('title.settle');
  await user.press('requests:settle');
  await user.press('requests:send');
  await user.fill({ 'identity:password.current': 'Sai#MatKhau1' });
  await user.press('identity:code.confirm');
  await user.refused('identity:password.current');
  await expectAccessibleDialog(page);
  await user.press('identity:proof.usePin');
  await expect(user.field('identity:pin.current')).toBeVisible();
  await expectAccessibleDialog(page);
  await user.press('close');
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(0);
  await user.press('requests:send');
  await user.fill({ 'identity:password.current': PASSWORD });
  await user.press('identity:code.confirm');
  await user.sees('flows:result.submitted');

  // The settlement replaces an instalment, so a total of instalments would mislead.
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/api/settlements', (route) => answered.then(() => route.continue()));
  await user.open('/customer');
  await expect(user.front.locator('.loan-name')).toHaveCount(2);
  await expect(user.front.locator('.amount, .home-total')).toHaveCount(0);
  answer();
  await expect(user.front.locator('.settlement')).toHaveCount(1);
  await expect(user.front.locator('.amount')).toHaveCount(1);
  await expect(user.front.locator('.home-total')).toHaveCount(0);
});
