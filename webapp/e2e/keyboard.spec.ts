import { expect, newPassword, PASSWORD, PIN, test } from './support/fixtures';
import { KeyboardUser } from './support/keyboard';

const DESKTOP_AT_200_PERCENT = { width: 683, height: 384 };

test('the keyboard alone registers, pays, settles and borrows, at 200% zoom @desktop', async ({ user: { page, stack } }) => {
  const user = new KeyboardUser(page, stack);
  const who = await stack.customer({ account: null });
  await page.setViewportSize(DESKTOP_AT_200_PERCENT);
  await user.open('/');
  await user.press('login:register');
  await user.identify(who);
  await user.sees('account:check.ok');
  await user.press('account:continue');
  await user.passCode(who.phone);
  await user.fill({ 'account:username': who.username, ...newPassword(PASSWORD) });
  await user.press('account:createAccount');
  await user.sees('account:yourUsername', who);

  await user.press('account:continue');
  await user.createPin();
  await user.press('public:skip');
  await user.press('loans:pay');
  await user.sees('loans:transfer');
  await user.look('zoomed payment');

  await user.open('/customer/request-additional-loan');
  await user.reviewLoan();
  await user.look('zoomed review');
  await user.press('requests:send');
  await user.sees('flows:result.submitted');

  await user.open(`/customer/loan-detail/${who.contract}`);
  await user.press('title.settle');
  await user.press('requests:settle');
  await user.sees('requests:check');
  await user.press('requests:send');
  await user.sees('flows:result.submitted');
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(2);

  await user.logOut();
  await user.fill({ 'login:pin': PIN });
  await user.reads('1.586.133');
});

test('a dialog whose screen loads late starts on its first field @desktop', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/change-phone');
  await expect(user.field('profile:new.phone')).toBeFocused();
});
