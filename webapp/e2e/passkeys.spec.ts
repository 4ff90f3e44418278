import { expect, PASSWORD, test } from './support/fixtures';
import { freePort } from './support/stack';

/** Gives a user Chromium's virtual authenticator, and takes them to localhost, where a demo has passkeys. */
async function withFingerprintReader(user) {
  user.stack = { ...user.stack, url: user.stack.url.replace('127.0.0.1', 'localhost') };
  const chromium = await user.page.context().newCDPSession(user.page);
  await chromium.send('WebAuthn.enable');
  const { authenticatorId } = await chromium.send('WebAuthn.addVirtualAuthenticator', {
    options: { protocol: 'ctap2', transport: 'internal', hasResidentKey: true, hasUserVerification: true, isUserVerified: true },
  });
  return (command, more = {}) => chromium.send(`WebAuthn.${command}`, { authenticatorId, ...more });
}

test('a passkey is added, logs in on a new profile, confirms a change, and is removed', async ({ user, otherUser, stack }) => {
  const who = await stack.customer();
  const reader = await withFingerprintReader(user);
  await user.logIn(who, '/customer/setting/security');
  await user.press('title.passkeys');
  await user.sees('passkeys:none');
  await user.look('passkeys-none');
  await user.press('passkeys:add');
  await user.fill({ 'identity:password.current': PASSWORD });
  await user.look('passkeys-add');
  await user.loseReply('/passkeys');
  await user.press('passkeys:add.continue');
  await expect(user.front.getByRole('alert')).toBeVisible();
  await user.press('passkeys:add.continue');
  await user.sees('passkeys:added');
  await user.press('passkeys:edit');
  await user.fill({ 'passkeys:name': 'Điện thoại của tôi' });
  await user.look('passkeys-edit');
  await user.press('passkeys:rename');
  await user.reads('Điện thoại của tôi');
  await user.look('passkeys-list');

  const fresh = await otherUser({ viewport: user.page.viewportSize() });
  const freshReader = await withFingerprintReader(fresh);
  await fresh.open('/');
  await fresh.press('login:usePasskey');
  await fresh.sees('passkeys:browser.notDone');
  await fresh.look('passkeys-login');
  const { credentials } = await reader('getCredentials');
  await freshReader('addCredential', { credential: credentials[0] });
  const login = fresh.page.waitForRequest('**/api/auth/passkey-login');
  await fresh.press('login:usePasskey');
  await fresh.reads(who.fullName);

  const replay = await fresh.page.request.fetch(await login);
  expect((await replay.json()).message).toBe('LOGIN_FAILED');

  await fresh.open('/customer/change-phone');
  await fresh.fill({ 'profile:new.phone': '0912345678' });
  await fresh.press('identity:proof.usePasskey');
  await fresh.look('passkeys-proof');
  await fresh.press('profile:continue');
  await expect(fresh.control('identity:code.send').or(fresh.field('identity:code.label'))).toBeVisible();

  await fresh.open('/customer/setting/passkeys');
  await fresh.press('passkeys:edit');
  await fresh.press('passkeys:remove');
  await fresh.sees('passkeys:remove.text');
  await fresh.press('passkeys:remove');
  await fresh.sees('passkeys:none');
  await fresh.logOut();
  await fresh.press('login:usePasskey');
  await fresh.reads('có thể khóa đã bị xóa');
});

test('what a passkey signed on another origin is refused @desktop', async ({ user, stack }) => {
  await withFingerprintReader(user);
  await user.logIn(await stack.customer(), '/customer/setting/passkeys');
  await user.press('passkeys:add');
  await user.fill({ 'identity:password.current': PASSWORD });
  await user.press('passkeys:add.continue');
  await user.sees('passkeys:added');

  // A copy of the site on another port relays every call. The browser signs for it, so only the gateway can refuse.
  const ours = user.stack.url;
  const theirs = `http://localhost:${await freePort()}`;
  await user.page.route(`${theirs}/**`, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(theirs, ours) });
    const isPage = route.request().isNavigationRequest();
    await route.fulfill({ response, body: isPage ? (await response.text()).replaceAll(ours, theirs) : undefined });
  });
  await user.page.goto(theirs);
  await user.sees('login:forgotPin');
  await user.press('login:usePasskey');
  await user.reads('Không đăng nhập được bằng khóa truy cập này');
  await user.page.unrouteAll({ behavior: 'ignoreErrors' });
});
