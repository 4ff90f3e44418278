import { expect, newPin, PASSWORD, PIN, test } from './support/fixtures';

const NEW_PIN = 'k7m2p9';
const stored = (page) => page.evaluate('JSON.stringify([{ ...localStorage }, { ...sessionStorage }])');
const masked = (who) => ({ number: `•••${who.nationalId.slice(-3)}` });

async function expectNoIdentity(user, who) {
  await expect(user.field('identity:nationalId')).toHaveValue('');
  await expect(user.field('identity:dateOfBirth')).toHaveValue('');
  expect(await stored(user.page)).not.toMatch(new RegExp(`${who.nationalId}|${who.cuid}|1990`));
}

test('the next person is asked before they reach somebody’s new password', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.open('/');
  await user.press('login:forgotPassword');
  await user.identify(who);
  await user.passCode(who.phone);
  await expect(user.field('identity:password.new')).toBeVisible();
  await page.goBack();

  await user.press('login:forgotPassword');
  await user.sees('account:whose.recovery', masked(who));
  await expect(user.field('identity:password.new')).toHaveCount(0);
  await user.look('a recovery under way');
  await user.press('identity:whose.mine');
  await page.reload();
  await expect(user.field('identity:password.new')).toBeVisible();
  await user.sees('account:whose.recovery', masked(who));
  await user.press('identity:whose.notYou');
  await expectNoIdentity(user, who);
});

test('registration, a reminder and a login say whose they are, and start again empty @phone', async ({ user, stack }) => {
  const newcomer = await stack.customer({ account: null });
  const who = await stack.customer();
  await user.open('/request');
  await user.identify(newcomer);
  await user.sees('account:whose.registration', masked(newcomer));
  await user.open('/retrieve-password');
  await expectNoIdentity(user, newcomer);
  await user.open('/request');
  await user.sees('account:whose.registration', masked(newcomer));
  await user.press('identity:code.restart');
  await expectNoIdentity(user, newcomer);

  await user.open('/retrieve-username');
  await user.identify(who, 'account:remind');
  await user.sees('account:whose.reminder', masked(who));
  await user.press('identity:whose.notYou');
  await expectNoIdentity(user, who);

  await user.open('/');
  await user.typeLogin(who);
  await user.sees('login:whose', { username: `kh•••${who.username.slice(-2)}` });
  await user.press('identity:whose.notYou');
  await expect(user.field('login:username')).toHaveValue('');
});

test('the amount due and the tries left belong to the person chosen', async ({ user, stack, page }) => {
  const first = await stack.customer();
  const second = await stack.customer({ loans: [] });
  await user.logInByHand(first, '/customer/quick-standing-overdue');
  await user.press('settings:quickView');
  await user.sees('saved');
  await user.logOut();
  await user.press('login:notYou');
  await user.typeLogin(second);
  await user.passCode(second.phone);
  await user.createPin();
  await user.logOut();

  await user.sees('login:hello', second);
  await expect(page.getByText('1.586.133')).toHaveCount(0);
  await user.fill({ 'login:pin': '111222' });
  await user.refused('login:pin');
  await user.front.getByRole('combobox').selectOption(first.username);
  await expect(user.field('login:pin')).not.toHaveAttribute('aria-invalid', 'true');
  await user.sees('login:quick', first);
  await user.reads('1.586.133');
  await user.look('two people');
  await user.press('login:notYou');
  await user.sees('login:quick', first);
});

test('a forgotten PIN is replaced, and the device is forgotten only when confirmed', async ({ user, stack }) => {
  const who = await stack.customer();
  await user.logInByHand(who);
  await user.logOut();
  await user.press('login:forgotPin');
  await expect(user.field('login:username')).toHaveValue(who.username);
  await user.look('forgot PIN');
  await user.typeLogin(who);
  await user.fill(newPin(NEW_PIN));
  await user.press('login:createPin');
  await user.reads('1.586.133');
  await user.logOut();

  const forget = user.onPhone ? 'login:dontRemember.phone' : 'login:dontRemember.computer';
  await user.press(forget);
  await user.look('forget the device');
  await user.press('login:forget.keep');
  await user.fill({ 'login:pin': NEW_PIN });
  await user.reads('1.586.133');
  await user.logOut();
  await user.press(forget);
  await user.press('login:forget');
  await user.sees('login:forgotten');
  await user.typeLogin(who);
  await user.sees('identity:code.where');
});

test('a PIN that wrong tries erased at login is offered anew, also in a later visit @phone', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.logInByHand(who);
  await user.logOut();
  for (let tries = 1; tries < 5; tries++) {
    await user.fill({ 'login:pin': '111222' });
    await expect(user.field('login:pin')).toHaveValue('');
  }
  await user.fill({ 'login:pin': '111222' });
  await user.sees('login:newPinAfterLogin');
  await page.evaluate('sessionStorage.clear()');
  await page.reload();
  await user.typeLogin(who);
  await user.sees('login:pinWhy');
});

test('a PIN that wrong tries erased in Settings is said to be gone, and the password sets another', async ({ user, stack }) => {
  await user.logInByHand(await stack.customer());
  await user.logOut();
  await user.fill({ 'login:pin': PIN });
  await user.reads('1.586.133');
  await user.open('/customer/change-pin');
  for (let tries = 1; tries <= 5; tries++) {
    await user.fill({ 'identity:pin.current': '111222', ...newPin(NEW_PIN) });
    await user.press('settings:savePin');
    if (tries < 5) await expect(user.field('identity:pin.current')).toHaveValue('');
  }
  await user.sees('identity:pin.erased');
  await user.look('PIN erased');
  if (!user.onPhone) await expect(user.page.locator('a[href$="login-with-pin"]')).toContainText(user.t('off'));
  await user.fill({ 'identity:password.current': PASSWORD, ...newPin(NEW_PIN) });
  await user.press('settings:savePin');
  await user.sees('settings:pinSaved');
  await expect(user.control('title.pinLogin')).toContainText(user.t('on'));
});

test('a form that took the PIN as proof turns to the password once it is erased @phone', async ({ user, stack }) => {
  await user.logInByHand(await stack.customer(), '/customer/change-phone');
  await user.fill({ 'profile:new.phone': '0912345678' });
  await user.press('identity:proof.usePin');
  for (let tries = 1; tries <= 5; tries++) {
    await user.fill({ 'identity:pin.current': `11122${tries}` });
    await user.press('profile:continue');
    if (tries < 5) await user.refused('identity:pin.current');
  }
  await user.sees('identity:pin.erased');
  await user.fill({ 'identity:password.current': PASSWORD });
  await user.press('profile:continue');
  await user.sees('identity:code.where');
});
