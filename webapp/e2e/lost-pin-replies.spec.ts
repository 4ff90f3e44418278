import { expect, newPin, PIN, test } from './support/fixtures';

const NEW_PIN = '482913';

/** Presses a button whose call the gateway takes, and whose reply never arrives. */
async function saveUnheard(user, button) {
  await user.loseReply('/auth/pin');
  await user.press(button);
  await user.sees('error.network');
}

async function logsInWith(user, pin) {
  await user.logOut();
  await user.fill({ 'login:pin': pin });
  await user.isAt('/customer');
}

test('a first PIN is typed anew after a lost reply, and the latest one counts @phone', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.open('/');
  await user.typeLogin(who);
  await user.passCode(who.phone);
  await user.fill(newPin(PIN));
  await saveUnheard(user, 'login:createPin');
  await user.fill(newPin(NEW_PIN));
  await user.press('login:createPin');
  await expect(page).not.toHaveURL(/create-pin/, { timeout: 5000 });
  await logsInWith(user, NEW_PIN);
});

test('a change of PIN is saved again after a lost reply @phone', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/change-pin');
  await user.fill({ 'identity:pin.current': PIN, ...newPin(NEW_PIN) });
  await saveUnheard(user, 'settings:savePin');
  await user.press('settings:savePin');
  await user.sees('settings:pinSaved');
  await logsInWith(user, NEW_PIN);
});

test('a wrong current PIN is still refused after a lost reply @phone', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/change-pin');
  await user.fill({ 'identity:pin.current': '905127', ...newPin(NEW_PIN) });
  await saveUnheard(user, 'settings:savePin');
  await user.press('settings:savePin');
  await user.refused('identity:pin.current');
  await logsInWith(user, PIN);
});
