import { gzipSync } from 'node:zlib';
import { expect, PASSWORD, PIN, test } from './support/fixtures';

test('a borrower registers, logs in, reads a loan, and comes back by PIN', async ({ user, stack, page }) => {
  const who = await stack.customer({ account: null });
  await user.open('/');
  await user.press('login:register');
  await user.fill({ 'identity:nationalId': who.nationalId.replace(/\d{3}/g, ' $&'), 'identity:dateOfBirth': '7/5/1990' });
  await user.press('account:continue');
  await user.sees('account:check.ok');
  await user.look('may register');
  await user.press('account:continue');
  await user.sees('identity:code.where');
  await user.look('choose a channel');
  await user.press('identity:code.send');
  const code = await user.latestCode(who.phone);
  await user.fill({ 'identity:code.label': code === '000000' ? '000001' : '000000' });
  await user.refused('identity:code.label');
  await user.unfold('identity:code.lost');
  await user.look('wrong code');
  await page.reload();
  await user.fill({ 'identity:code.label': `${code.slice(0, 3)} ${code.slice(3)}` });
  await user.fill({ 'account:username': 'current' });
  await user.refused('account:username');
  await user.fill({
    'account:username': ` ${who.username.toUpperCase()} `,
    'identity:password.new': PASSWORD,
    'identity:password.confirm': PASSWORD,
  });
  await user.look('create the account');
  await user.press('account:createAccount');
  await user.sees('account:yourUsername', who);

  await user.press('account:continue');
  await user.sees('login:pinWhy');
  await user.look('create a PIN');
  await user.createPin();
  await user.isAt('/customer/detail-tutorial/first');
  await user.press('public:skip');
  await user.reads('1.586.133');
  await user.press('loans:details');
  await user.reads('30.000.000');
  await user.press('title.schedule');
  await user.reads('15/01/2028');
  await page.goBack();
  await user.press('title.payments');
  await user.reads('15/06/2026');

  await user.logOut();
  await user.sees('login:hello', who);
  await user.look('PIN login');
  await user.fill({ 'login:pin': '111222' });
  await user.refused('login:pin');
  await user.fill({ 'login:pin': PIN });
  await user.reads('1.586.133');
});

test('each registration status leads to a next step', async ({ user, stack }) => {
  const who = await stack.customer();
  for (const [nationalId, born, outcome, next] of [
    [who.nationalId, '07051990', 'check.exists', 'login:forgotUsername'],
    [who.nationalId, '08.05.1990', 'check.wrongDob', 'account:check.again'],
    ['024567891', '07-05-1990', 'check.unknown', 'findOffice'],
    [who.nationalId, '1940-05-07', 'check.age', 'findOffice'],
  ]) {
    await user.open('/request');
    await user.fill({ 'identity:nationalId': nationalId, 'identity:dateOfBirth': born });
    await user.press('account:continue');
    await user.sees(`account:${outcome}`);
    await expect(user.control(next)).toBeVisible();
  }
  await user.open('/request');
  await user.fill({ 'identity:nationalId': '7.90900E+10', 'identity:dateOfBirth': '29/02/1990' });
  await user.press('account:continue');
  await user.refused('identity:nationalId');
  await user.refused('identity:dateOfBirth');
  await user.look('refused identity');
});

test('after three wrong passwords the captcha is asked for, and passes', async ({ user, stack }) => {
  const who = await stack.customer({ account: { lock: 'captcha' } });
  await user.open('/');
  await user.typeLogin(who);
  await user.press('captcha.label');
  await user.sees('captcha.passed');
  await user.look('captcha');
  await user.typeLogin(who);
  await user.sees('identity:code.where');
});

test('a login elsewhere is told in a dialog', async ({ user, otherUser, stack, page }) => {
  const who = await stack.customer();
  await user.logIn(who);
  await user.reads('1.586.133');
  await (await otherUser()).logIn(who);
  await page.reload();
  await user.sees('otherDevice.title');
  await user.look('other device');
  await user.press('title.contact');
  await user.isAt('/contact');
});

test('after inactivity the same borrower returns to their screen', async ({ user, stack, page }) => {
  const who = await stack.customer();
  const path = `/customer/payment-history/${who.contract}`;
  await page.clock.install();
  await user.logIn(who, path);
  await user.reads('15/06/2026');
  await page.clock.fastForward('09:30');
  await user.sees('idle.title');
  await page.clock.fastForward('01:00');
  await user.sees('login:hello', who);
  await expect(page.getByText('15/06/2026')).toHaveCount(0);
  await user.fill({ 'login:pin': PIN });
  await user.isAt(path);
});

test('the next person on a shared phone sees nothing of the last', async ({ user, stack, page }) => {
  const [first, second] = [await stack.customer(), await stack.customer({ fullName: 'Trần Văn Khác', loans: [] })];
  await user.logInByHand(first, `/customer/loan-detail/${first.contract}`);
  await user.reads('30.000.000');
  await stack.qa('POST', `/gateway/accounts/${first.cuid}/expire/session`);
  await user.press('title.schedule');
  await user.sees('session.ended');
  await user.press('login:notYou');
  await user.typeLogin(second);
  await user.press('identity:code.send');
  await user.press(user.onPhone ? 'login:dontRemember.phone' : 'login:dontRemember.computer');
  await user.fill({ 'identity:code.label': await user.latestCode(second.phone) });
  await user.press('public:skip');
  await user.sees('loans:noLoans');
  await user.look('no loans');
  await expect(page.getByText(first.fullName)).toHaveCount(0);
  await user.open(`/customer/loan-detail/${first.contract}`);
  await user.look('somebody else’s loan');
  await expect(page.getByText('30.000.000')).toHaveCount(0);
});

test('a phone whose clock is wrong still works @phone', async ({ user, stack, page }) => {
  await page.clock.install({ time: new Date('2019-03-01') });
  await user.logInByHand(await stack.customer());
  await user.reads('1.586.133');
});

test('the login page needs at most 170 KB of compressed JavaScript @phone', async ({ user, page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await user.open('/');
  await user.fill({ 'login:username': 'current' });
  await page.waitForLoadState('networkidle');
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body, { level: 9 }).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(170_000);
});

test('from the PIN to the amount due takes two round trips @phone', async ({ user, stack, page }) => {
  await user.logIn(await stack.customer());
  await user.logOut();
  await expect(user.field('login:pin')).toBeVisible();
  await page.route(/\/api\/(?!auth\/pin-login|home)/, () => undefined); // Any other call stays unanswered.
  await user.fill({ 'login:pin': PIN });
  await user.reads('1.586.133');
});
