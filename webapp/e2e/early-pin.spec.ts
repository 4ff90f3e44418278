import { openWithoutApp } from './support/early';
import { expect, PIN, test } from './support/fixtures';

const panelOf = (user) => user.page.locator('.early-pin');

/** Opens a page that must show no form while it waits for the app. */
async function expectNoForm(user, path) {
  const arrive = await openWithoutApp(user, path);
  await user.page.waitForFunction('document.readyState !== "loading"');
  await expect(user.page.locator('form:visible')).toHaveCount(0);
  await arrive();
}

/** Opens a page, and types into its PIN panel before the app has arrived. */
async function typeEarly(user, path, keys) {
  const arrive = await openWithoutApp(user, path);
  await expect(panelOf(user).getByLabel(user.t('login:pin'))).toBeFocused();
  await user.page.keyboard.type(keys);
  return arrive;
}

test('a PIN that is begun before the script goes on in the app, and one that is whole logs in @phone', async ({
  user,
  stack,
  page,
}) => {
  const who = await stack.customer();
  await user.logInByHand(who);
  await expectNoForm(user, '/');
  await user.reads('1.586.133');

  // The borrower closed the tab yesterday, and the phone restores it.
  await user.open('/site.json');
  await page.evaluate(() => (localStorage.activeAt = Date.now() - 86_400_000));
  await stack.qa('POST', `/gateway/accounts/${who.cuid}/expire/session`);
  let arrive = await typeEarly(user, '/customer', PIN.slice(0, 2));
  await expect(panelOf(user).locator('.cells')).toHaveText('••');
  await expect(page.locator('body')).not.toContainText(who.username);
  await arrive();
  await expect(user.field('login:pin')).toBeFocused();
  await page.keyboard.type(PIN.slice(2));
  await user.reads('1.586.133');

  await user.logOut();
  await expect(user.field('login:pin')).toBeFocused();
  await expectNoForm(user, '/faq');
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  arrive = await typeEarly(user, '/', `${PIN}\n`);
  await arrive();
  await user.reads('1.586.133');
  expect(urls.filter((url) => url.endsWith('/api/auth/pin-login'))).toHaveLength(1);
  expect(urls.join()).not.toContain(PIN);
});

test('digits typed before the script are tried for nobody on a phone with two PINs @phone', async ({ user, stack, page }) => {
  const [first, second] = [await stack.customer(), await stack.customer()];
  await user.logInByHand(first);
  await user.logOut();
  await user.press('login:notYou');
  await expectNoForm(user, '/');
  await user.typeLogin(second);
  await user.passCode(second.phone);
  await user.createPin();

  // The login page has not seen the second PIN yet.
  await user.open('/site.json');
  await page.evaluate(() => localStorage.removeItem('token'));
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  const arrive = await typeEarly(user, '/', PIN);
  await arrive();
  await expect(user.field('login:username')).toBeVisible();
  await expect(user.field('login:pin')).toHaveValue('');
  await expectNoForm(user, '/');
  expect(urls.join()).not.toContain('pin-login');
});
