import { expect, PIN, test } from './support/fixtures';
import { User } from './support/user';

test('a borrower who comes back after the session has lapsed logs in to their loans', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.logInByHand(who);
  for (const path of ['/', '/retrieve-password', '/expired-password']) {
    await page.goto('about:blank');
    await stack.qa('POST', `/gateway/accounts/${who.cuid}/expire/session`);
    await user.open(path);
    await user.sees('session.ended');
    await user.open('/');
    await user.fill({ 'login:pin': PIN });
    await user.reads('1.586.133');
    await expect(page).toHaveURL(/customer$/);
  }
});

const stored = (page) => page.evaluate('JSON.stringify([{ ...localStorage }, { ...sessionStorage }, location.href])');

async function secondTab(user, path) {
  const tab = new User(await user.page.context().newPage(), user.stack);
  await tab.open(path);
  return tab;
}

test('a tab that slept through the logout gives the next person nothing @phone', async ({ user, stack }) => {
  const [first, second] = [await stack.customer(), await stack.customer({ fullName: 'Trần Văn Khác' })];
  await user.logInByHand(first);
  const tab = await secondTab(user, `/customer/loan-detail/${first.contract}`);
  await tab.reads('30.000.000');
  await tab.open('/contact');
  await tab.front.locator('textarea').fill('Lời nhắn riêng');
  await tab.page.goto('about:blank');

  await user.logOut();
  await user.press('login:notYou');
  await user.typeLogin(second);
  await user.passCode(second.phone);
  await user.createPin();

  await tab.page.goBack();
  await expect(tab.front.locator('textarea')).toHaveValue('');
  await tab.page.goBack();
  await tab.reads('Trần Văn Khác');
  await tab.isAt('/customer');
  expect(await stored(tab.page)).not.toMatch(new RegExp(`Lời nhắn|${first.contract}|${first.username}`));
});

test('each of two tabs returns to its own screen @phone', async ({ user, stack }) => {
  const who = await stack.customer();
  const paths = [`/customer/payment-history/${who.contract}`, '/customer/setting'];
  await user.logInByHand(who, paths[0]);
  const tab = await secondTab(user, paths[1]);
  await tab.sees('logout');
  await stack.qa('POST', `/gateway/accounts/${who.cuid}/expire/session`);
  await user.page.reload();
  await tab.sees('session.ended');
  await expect(user.field('login:pin')).toBeFocused();
  await user.look('session ended');
  await user.fill({ 'login:pin': PIN });
  await user.isAt(paths[0]);
  await tab.isAt(paths[1]);
});

test('idle tabs learn within a minute that the session ended elsewhere, and why @phone', async ({
  user,
  otherUser,
  stack,
  page,
}) => {
  const who = await stack.customer();
  await page.clock.install();
  await user.logIn(who);
  const tab = await secondTab(user, '/customer');
  await tab.reads('1.586.133');
  await (await otherUser()).logIn(who);
  await page.clock.fastForward('00:59');
  for (const each of [user, tab]) {
    await each.sees('otherDevice.title');
    await expect(each.page.getByText('1.586.133')).toHaveCount(0);
  }
});

test('a page that regains the focus learns that staff have locked the account @phone', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.logIn(who);
  await user.reads('1.586.133');
  await page.waitForLoadState('networkidle');
  stack.sovay('accounts', 'lock', who.username);
  await page.evaluate('dispatchEvent(new Event("focus"))');
  await user.sees('session:locked.title');
  await user.look('locked');
});

test('a login works when storage is full @phone', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await page.addInitScript('Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }');
  await user.open('/');
  await user.typeLogin(who);
  await user.passCode(who.phone);
  await user.createPin();
  await user.press('public:skip');
  await user.reads('1.586.133');
});

test('maintenance gives back the page that it interrupted, and an error leaves with its language @phone', async ({
  user,
  ownStack,
  page,
}) => {
  const stack = await ownStack();
  const { link } = await stack.qa('POST', '/consent-links', { name: 'Khách Thử', phone: '0901234567' });
  stack.sovay('maintenance', 'on');
  await expect.poll(async () => (await (await fetch(`${stack.url}/site.json`)).json()).maintenance).toBe(true);
  await user.open(`/consent/${link}`);
  await user.isAt('/maintenance');
  stack.sovay('maintenance', 'off');
  await user.isAt(`/consent/${link}`);

  await user.open('/');
  await user.typeLogin({ username: 'khongco' });
  const error = page.getByText(/không đúng/);
  await expect(error).toBeVisible();
  await page.getByRole('button', { name: /English/ }).click();
  await expect(error).toHaveCount(0);
});

test('the bell keeps the page’s query and hears of news, and a dialog keeps what was entered @desktop', async ({
  user,
  stack,
  page,
}) => {
  const who = await stack.customer();
  const path = `/customer/request-force-close-loan?contract=${who.contract}`;
  await page.clock.install();
  await user.logIn(who, path);
  const bell = page.locator('.bell a');
  const before = await bell.getAttribute('aria-label');
  await stack.qa('POST', '/payments', { cuid: who.cuid, contractNumber: who.loans[0].contractNumber, amount: 500_000 });
  await page.clock.fastForward('01:01');
  await expect(bell).not.toHaveAttribute('aria-label', before);
  await bell.click();
  await user.press('close');
  await user.isAt(path);

  await user.open('/customer/change-nationalid');
  await user.front.getByRole('textbox').first().fill('079090001234');
  await page.mouse.click(5, 400);
  await page.keyboard.press('Escape');
  await expect(user.front.getByRole('textbox').first()).toHaveValue('079090001234');
});
