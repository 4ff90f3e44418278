import { expect, newPassword, PASSWORD, test } from './support/fixtures';

const NEW_PASSWORD = 'Khac#Han2027';

async function fillAccount(user, who) {
  await user.open('/request');
  await user.identify(who);
  await user.sees('account:check.ok');
  await user.press('account:continue');
  await user.passCode(who.phone);
  await user.fill({ 'account:username': who.username, ...newPassword(PASSWORD) });
}

test('Create account is pressed again after a lost reply and a reload @phone', async ({ user, stack, page }) => {
  const who = await stack.customer({ account: null });
  await fillAccount(user, who);
  await user.loseReply('/registration');
  await user.press('account:createAccount');
  await user.sees('error.network');
  await page.reload();
  await user.sees('account:unanswered.registration');
  await user.fill(newPassword(NEW_PASSWORD));
  await user.press('account:createAccount');
  await expect(user.control('identity:code.restart')).toBeVisible();
  await user.look('unanswered registration');
  await user.fill(newPassword(PASSWORD));
  await user.press('account:createAccount');
  await user.sees('account:yourUsername', who);
  await page.reload();
  await user.press('account:continue');
  await user.sees('login:pinWhy');
});

test('registration on a borrowed phone stays logged out, and names the new account @phone', async ({ user, stack, page }) => {
  const who = await stack.customer({ account: null });
  await fillAccount(user, who);
  await user.press('login:dontRemember.phone');
  await user.press('account:createAccount');
  await user.sees('account:yourUsername', who);
  await user.open('/');
  await user.fill({ 'login:username': 'nguoikhac' });
  await page.goBack();
  await user.sees('account:yourUsername', who);
  await user.press('account:logIn');
  await user.typeLogin(who);
  await user.sees('identity:code.where');
});

test('a recovery outlasts the loss of each reply, and its result a reload @phone', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.open('/retrieve-password');
  await user.identify(who);
  for (const path of ['/otp/send', '/otp/verify', '/recovery/password']) await user.loseReply(path);
  await user.passCode(who.phone);
  await user.fill(newPassword(NEW_PASSWORD));
  await user.press('account:setPassword');
  await user.sees('account:unanswered.recovery');
  await user.press('account:setPassword');
  await user.sees('account:recovered.text', who);
  await page.reload();
  await user.sees('account:recovered.text', who);
  await user.press('account:logIn');
  await user.press('login:forgotPassword');
  await expect(user.field('identity:nationalId')).toHaveValue('');
});

for (const next of ['pressing again', 'a reload']) {
  test(`a login whose code passed unheard goes on after ${next} @phone`, async ({ user, stack, page }) => {
    const who = await stack.customer();
    await user.open('/');
    await user.typeLogin(who);
    await user.sees('identity:code.where');
    await user.loseReply('/otp/verify');
    await user.loseReply('/otp/status');
    await user.passCode(who.phone);
    await user.sees('error.network');
    await (next === 'a reload' ? page.reload() : user.press('identity:code.confirm'));
    await user.createPin();
    await user.isAt('/customer/detail-tutorial/first');
  });
}

test('going back and logging in again keeps the code just sent @phone', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.open('/');
  await user.typeLogin(who);
  await user.press('identity:code.send');
  const code = await user.latestCode(who.phone);
  await page.goBack();
  await user.typeLogin(who);
  await user.fill({ 'identity:code.label': code });
  await user.sees('login:pinWhy');
});

test('a wrong code leaves its field, and the third ends the countdown @phone', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.open('/');
  await user.typeLogin(who);
  await user.press('identity:code.send');
  const wrong = (await user.latestCode(who.phone)) === '000000' ? '000001' : '000000';
  for (let tries = 1; tries <= 3; tries++) {
    await user.fill({ 'identity:code.label': wrong });
    await expect(user.field('identity:code.label')).toHaveValue('');
    await user.refused('identity:code.label');
  }
  await user.sees('identity:code.exhausted');
  await expect(page.getByText(user.t('identity:code.expiresIn', { time: '' }).slice(0, -2))).toHaveCount(0);
  await user.look('three wrong codes');
});

test("a proxy's own 404 or 200 is an outage that can be retried, and not a missing page @phone", async ({ user, page }) => {
  for (const status of [404, 200]) {
    await page.route('**/api/faq', (route) => route.fulfill({ status, body: 'Not the gateway' }), { times: 1 });
    await user.open('/faq');
    await user.sees('error.gateway', { status });
    await user.press('retry');
    await expect(user.field('public:faq.search')).toBeVisible();
  }
});
