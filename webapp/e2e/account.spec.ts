import { expect, newPassword, newPin, PASSWORD, PIN, test } from './support/fixtures';

const NEW_PASSWORD = 'Khac#Han2027';

test('a forgotten password is recovered, by e-mail when the number is lost', async ({ user, stack }) => {
  const who = await stack.customer({ account: { lock: 'locked' } });
  await user.open('/');
  await user.press('login:forgotPassword');
  await user.identify(who);
  await user.unfold('identity:code.lost');
  await user.press('identity:code.useEmail', { email: '' });
  await user.fill({ 'identity:code.label': await user.latestCode(who.email) });
  await user.fill(newPassword(PASSWORD));
  await user.press('account:setPassword');
  await user.refused('identity:password.new');
  await user.look('same as old');
  await user.fill(newPassword(NEW_PASSWORD));
  await user.press('account:setPassword');
  await user.sees('account:recovered');
  await user.press('account:logIn');
  await user.typeLogin(who, NEW_PASSWORD);
  await user.sees('identity:code.where');
});

test('recovery that runs out of time starts again', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await page.clock.install();
  await user.open('/retrieve-password');
  await user.identify(who);
  await user.passCode(who.phone);
  await expect(user.field('identity:password.new')).toBeVisible();
  await page.clock.fastForward('05:05');
  await user.press('identity:code.restart');
  await expect(user.field('identity:nationalId')).toHaveValue('');
});

test('recovery says how many birth-date tries are left @phone', async ({ user, stack }) => {
  const who = await stack.customer();
  for (const [path, action, left] of [
    ['/retrieve-password', 'account:continue', 1],
    ['/retrieve-username', 'account:remind', 0],
  ]) {
    await user.open(path);
    await user.fill({ 'identity:nationalId': who.nationalId, 'identity:dateOfBirth': '08/05/1990' });
    await user.press(action);
    await user.sees('account:check.triesLeft', { left });
  }
});

test('a forgotten username is sent three times, and then the hotline helps', async ({ user, stack }) => {
  const who = await stack.customer();
  await user.open('/retrieve-username');
  await user.identify(who, 'account:remind');
  for (let sent = 1; sent < 3; sent++) {
    await user.press('account:reminded.again');
    await user.press('account:remind');
  }
  await expect(user.control('callHotline', { hotline: '1900 0000' })).toBeVisible();
  await user.look('username sent');
  expect((await stack.qa('GET', `/messages?to=${who.phone}`))[0].text).toContain(who.username);
});

for (const state of ['default', 'expired']) {
  test(`the ${state} password must be changed first`, async ({ user, stack }) => {
    const who = await stack.customer({ account: { passwordState: state } });
    await user.open('/');
    await user.typeLogin(who);
    await user.passCode(who.phone);
    await user.sees(`account:owed.${state}`);
    await user.open('/customer');
    await user.isAt(`/${state}-password`);
    await user.look(`${state} password`);
    await user.fill({ 'identity:password.current': PASSWORD, ...newPassword(NEW_PASSWORD) });
    await user.press('account:changePassword');
    await user.sees('account:othersShutOut');
    await user.createPin();
    await user.reads('1/3');
    await user.open('/default-password');
    await user.reads('1.586.133');
  });
}

test('a password about to expire is warned of three times', async ({ user, stack, page }) => {
  await user.logIn(await stack.customer({ account: { passwordState: 'expired_warning' } }));
  for (let warning = 1; warning <= 3; warning++) {
    await user.sees('expiring.title');
    await user.press('later');
    await user.logOut();
    await user.fill({ 'login:pin': PIN });
  }
  await user.reads('1.586.133');
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the KYC dialog comes before the password warning, and leads to the card', async ({ user, stack }) => {
  await user.logIn(await stack.customer({ kycRequired: true, account: { passwordState: 'expired_warning' } }));
  await user.sees('kyc.title');
  await user.look('KYC');
  await user.press('kyc.action');
  await expect(user.field('profile:newCard')).toBeVisible();
});

test('the password and the PIN are changed', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/setting/security');
  await user.press('title.changePassword');
  await user.fill({ 'identity:password.current': 'Wrong#Pass1', ...newPassword(NEW_PASSWORD) });
  await user.press('account:changePassword');
  await user.refused('identity:password.current');
  await user.fill({ 'identity:password.current': PASSWORD });
  await user.press('account:changePassword');
  await user.sees('account:othersShutOut');
  await user.look('password changed');

  await user.open('/customer/change-pin');
  await user.fill({ 'identity:pin.current': PIN, ...newPin(PIN) });
  await user.press('settings:savePin');
  await user.refused('identity:pin.new');
  await user.fill(newPin('k7m2p9'));
  await user.press('settings:savePin');
  await user.sees('settings:pinSaved');
  await user.logOut();
  await user.fill({ 'login:pin': 'k7m2p9' });
  await user.reads('1.586.133');
});

test('settings take effect and are kept', async ({ user, stack, page }) => {
  await user.logIn(await stack.customer(), '/customer/setting/background');
  await page.getByText('Vịnh biển').click();
  await expect(page.locator('.banner')).toHaveAttribute('style', /bay/);
  await user.open('/customer/setting/notify-otp');
  await page.getByRole('switch', { name: 'E-mail' }).click();
  await user.sees('saved');
  await user.open('/customer/setting/login-with-pin');
  await user.press('settings:pinLogin');
  await expect(user.control('settings:pinLogin')).not.toBeChecked();

  await user.open('/customer/setting');
  await user.press('size.mini');
  await user.sees('size.changed');
  await user.press('language.en');
  user.language = 'en';
  await user.sees('title.security');
  await user.open('/customer');
  await user.reads('1,586,133');
  await expect(page.locator('html')).toHaveAttribute('data-size', 'mini');

  await user.open('/customer/setting/my-device');
  await user.press('settings:remove');
  await user.press('settings:removeDevice');
  await expect(user.field('login:password')).toBeVisible();
});
