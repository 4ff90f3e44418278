import { createECDH, randomBytes } from 'node:crypto';
import { expect, test } from './support/fixtures';

const SCREEN = '/customer/setting/reminders';

test.use({ serviceWorkers: 'allow' });

/** A test's browser has no push service, so it is given a subscription to an address on loopback. */
async function standInForPushService(page, origin: string) {
  const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  await page.addInitScript(
    (subscription) => {
      Object.defineProperty(Notification, 'permission', { value: 'default' });
      Notification.requestPermission = async () => (sessionStorage.getItem('refuse') ? 'denied' : 'granted');
      PushManager.prototype.getSubscription = async () => null;
      PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription }) as never;
    },
    { endpoint: `${origin}/push`, keys },
  );
}

test('a borrower turns reminders on and off, and is told when the browser refuses', async ({ user, ownStack, page }) => {
  const stack = await ownStack({ settings: (mocks) => ({ SOVAY_REMINDERS_PUSH_HOSTS: mocks }) });
  await standInForPushService(page, stack.mocks);
  await user.logIn(await stack.customer(), '/customer/setting');
  await user.press('title.reminders');
  const push = page.getByRole('switch', { name: user.t('reminders:push') });
  const sms = page.getByRole('switch', { name: user.t('reminders:sms') });
  const saving = async (control) => {
    const read = page.waitForResponse('**/api/reminders');
    await control.click();
    await read;
  };

  await page.evaluate(() => sessionStorage.setItem('refuse', 'yes'));
  await push.click();
  await user.sees('reminders:push.blocked');
  await expect(push).not.toBeChecked();
  await user.look('reminders blocked');

  await page.evaluate(() => sessionStorage.removeItem('refuse'));
  await saving(push);
  await saving(sms);
  await user.open(SCREEN);
  await expect(push).toBeChecked();
  await expect(sms).toBeChecked();
  await user.look('reminders');

  await saving(push);
  await user.open(SCREEN);
  await expect(sms).toBeChecked();
  await expect(push).not.toBeChecked();
});
