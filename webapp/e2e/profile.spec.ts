import { expect, PASSWORD, PIN, test } from './support/fixtures';
import { SHORT_LEASE } from './support/stack';

/** A noisy JPEG, as heavy as a camera's. Its Exif block says that it lies on its side. */
async function cameraPhoto(page, width, height) {
  const encoded = await page.evaluate(
    ([width, height]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pixels = new ImageData(width, height);
      for (let i = 0, seed = 1; i < pixels.data.length; i++) {
        pixels.data[i] = i % 4 === 3 ? 255 : (seed = (seed * 48271) % 2147483647) % 256;
      }
      canvas.getContext('2d').putImageData(pixels, 0, 0);
      return canvas.toDataURL('image/jpeg', 0.6).split(',')[1];
    },
    [width, height],
  );
  const exif = Buffer.from('ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return {
    name: 'IMG_0001.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.concat([exif, Buffer.from(encoded, 'base64').subarray(2)]),
  };
}

for (const [kind, typed, read, masked] of [
  ['phone', '+84 988 777 666', '0988777666', '*******666'],
  ['email', ' Moi@Example.COM ', 'moi@example.com', 'm***@example.com'],
]) {
  test(`the ${kind} is changed with a code to the new one`, async ({ user, stack }) => {
    const who = await stack.customer();
    await user.logIn(who, `/customer/change-${kind}`);
    await user.press('identity:proof.usePin');
    await user.fill({ [`profile:new.${kind}`]: typed, 'identity:pin.current': PIN });
    await user.sees(`profile:wait.${kind}`, { hours: 24 });
    await user.look(`new ${kind}`);
    await user.press('profile:continue');
    await user.passCode(read);
    await user.sees('flows:result.submitted');
    await user.sees(`profile:wait.${kind}`, { hours: 24 });
    await user.look(`${kind} change sent`);
    await user.open(`/customer/change-${kind}`);
    await user.sees('flows:request.pending');

    const [held] = await stack.qa('GET', `/requests?cuid=${who.cuid}`);
    await stack.qa('PUT', `/requests/${held.reference}`, { status: 'rejected', reason: 'Không liên lạc được.' });
    await user.open('/customer/profile');
    await user.reads('Không liên lạc được.');
    await user.sees('profile:asked', { asked: masked });
    await user.look('profile with a refusal');
  });
}

test('a former address converts, and a split ward is asked about', async ({ user, stack }) => {
  const who = await stack.customer();
  await user.logIn(who, '/customer/change-address');
  await user.fill({ 'profile:ward': 'thu duc' });
  await user.page.reload();
  const matches = user.front.getByRole('group', { name: user.t('profile:ward.pick') });
  await expect(matches.getByRole('button', { name: /Thủ Đức/ })).toBeVisible();
  await user.look('one ward');
  await user.press('profile:ward.former');
  await user.field('profile:former.province').selectOption('79');
  await user.field('profile:former.district').selectOption('760');
  await user.field('profile:former.ward').selectOption('26737');
  await user.sees('profile:ward.split');
  await user.look('split ward');
  await user.front.getByRole('button', { name: /Sài Gòn/ }).click();
  await user.fill({ 'profile:street': '12 Lê Lợi' });
  await user.press('profile:send');
  await user.sees('flows:result.submitted');
  expect(JSON.stringify(await stack.qa('GET', `/requests?cuid=${who.cuid}`))).toContain('12 Lê Lợi');
});

test('a 12-megapixel photo is shrunk and turned, and bad ones leave the form as it was', async ({ user, stack, page }) => {
  await user.logIn(await stack.customer(), '/customer/change-nationalid');
  await user.fill({ 'profile:newCard': '079090009999', 'identity:password.current': PASSWORD });
  await user
    .field('profile:photo.front')
    .setInputFiles({ name: 'card.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('%PDF-1.7') });
  await user.sees('profile:photo.unreadable');

  const large = await cameraPhoto(page, 4000, 3000);
  const small = await cameraPhoto(page, 640, 480);
  expect(large.buffer.length).toBeGreaterThan(2_000_000);
  const pictures = user.front.locator('form img');
  for (const [count, [side, photo]] of [
    ['front', large],
    ['back', small],
    ['other', small],
    ['other', small],
    ['other', small],
  ].entries()) {
    await user.field(`profile:photo.${side}`).setInputFiles(photo);
    await expect(pictures).toHaveCount(count + 1);
  }
  await expect.poll(() => pictures.first().evaluate((image) => image.naturalHeight > image.naturalWidth)).toBe(true);
  await user.field('profile:photo.other').setInputFiles(small);
  await user.sees('profile:photo.tooMany');
  await user.look('card photos');
  await expect(user.field('profile:newCard')).toHaveValue('079090009999');
  await user.press('profile:send');
  await user.sees('flows:result.submitted'); // The gateway takes no picture above 1 MB.
});

test('an avatar is cropped and kept', async ({ user, stack, page }) => {
  await user.logIn(await stack.customer(), '/customer/profile');
  await user.field('profile:changeAvatar').setInputFiles(await cameraPhoto(page, 800, 600));
  await user.sees('profile:crop');
  await user.look('crop');
  await user.press('profile:saveAvatar');
  await user.sees('profile:removeAvatar');
  await page.reload();
  await expect(user.front.locator('img[src^="data:image/jpeg"]')).toBeVisible();
});

test('a phone change that did not arrive says so, and goes again without a new code @phone', async ({ user, ownStack }) => {
  const stack = await ownStack({ settings: () => SHORT_LEASE });
  const who = await stack.customer();
  await user.logIn(who, '/customer/change-phone');
  await user.fill({ 'profile:new.phone': '0988777111', 'identity:password.current': PASSWORD });
  await user.press('profile:continue');
  await stack.qa('PUT', '/faults/crm', { mode: 'error', operation: 'submitProfileRequest', count: 1 });
  await user.passCode('0988777111');
  await user.sees('flows:result.unknown');
  await user.sees('profile:notArrived');
  await user.look('phone change not sent');

  await user.press('profile:send');
  await user.sees('flows:result.submitted');
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toHaveLength(1);
  expect(await stack.qa('GET', '/messages?to=0988777111')).toHaveLength(1);
});

test('a card that did not arrive still has its photos @desktop', async ({ user, ownStack, page }) => {
  const stack = await ownStack({ settings: () => SHORT_LEASE });
  await user.logIn(await stack.customer(), '/customer/change-nationalid');
  const photo = await cameraPhoto(page, 640, 480);
  await user.field('profile:photo.front').setInputFiles(photo);
  await user.field('profile:photo.back').setInputFiles(photo);
  await expect(user.front.locator('form img')).toHaveCount(2);
  await user.fill({ 'profile:newCard': '079090009999', 'identity:password.current': PASSWORD });
  await stack.qa('PUT', '/faults/crm', { mode: 'error', operation: 'submitProfileRequest', count: 1 });
  await user.press('profile:send');
  await expect(user.front.getByText(user.t('profile:notArrived'))).toBeVisible();

  await user.fill({ 'identity:password.current': PASSWORD });
  await user.press('profile:send');
  await user.sees('flows:result.submitted');
});

test('card photos outlive leaving the form, and a pending card is not asked for @phone', async ({ user, stack, page }) => {
  const nextStep = { kind: 'face_check', url: 'https://ekyc.example/start' };
  await user.logIn(await stack.customer({ kycRequired: true, nextStep }), '/customer/profile');
  await user.press('later');
  await user.sees('profile:kyc.needed');
  await user.press('profile:nationalId');
  const photo = await cameraPhoto(page, 640, 480);
  await user.field('profile:photo.front').setInputFiles(photo);
  await user.field('profile:photo.back').setInputFiles(photo);
  await expect(user.front.locator('form img')).toHaveCount(2);

  await page.goBack();
  await user.press('profile:nationalId');
  await expect(user.front.locator('form img')).toHaveCount(2);
  await user.fill({ 'profile:newCard': '079090009999', 'identity:password.current': PASSWORD });
  await user.press('profile:send');
  await expect(user.control('flows:step.face_check.open')).toHaveAttribute('href', nextStep.url);
  await user.look('card next step');
  await user.open('/customer/profile');
  await user.sees('profile:asked', { asked: '*********999' });
  await expect(page.getByText(user.t('profile:kyc.needed'))).toHaveCount(0);
});

test('card photos outlive a click beside their dialog, and its closing @desktop', async ({ user, stack, page }) => {
  await user.logIn(await stack.customer(), '/customer/change-nationalid');
  await user.field('profile:photo.front').setInputFiles(await cameraPhoto(page, 640, 480));
  const pictures = user.front.locator('form img');
  await expect(pictures).toHaveCount(1);
  await page.mouse.click(5, 700);
  await expect(pictures).toHaveCount(1);

  await user.press('close');
  await user.press('profile:nationalId');
  await expect(pictures).toHaveCount(1);
});

test("the next person finds nothing of the last one's card @phone", async ({ user, stack, page }) => {
  const next = await stack.customer();
  await user.logIn(await stack.customer(), '/customer/change-nationalid');
  await user.fill({ 'profile:newCard': '079090009999' });
  await user.field('profile:photo.front').setInputFiles(await cameraPhoto(page, 640, 480));
  await expect(user.front.locator('form img')).toHaveCount(1);

  // No step loads the page again, as that alone would drop the photos.
  const goTo = async (path) => {
    await page.getByRole('button', { name: user.t('menu') }).click();
    await user.front.locator(`a[href="${path}"]`).first().click();
  };
  await goTo('/customer/setting');
  await user.press('logout');
  await user.press('login:notYou');
  await user.typeLogin(next);
  await user.passCode(next.phone);
  await user.createPin();
  await goTo('/customer/profile');
  await user.press('profile:nationalId');
  await expect(user.field('profile:newCard')).toHaveValue('');
  await expect(user.front.locator('form img')).toHaveCount(0);
});

test('a switch tapped while another is saving counts @phone', async ({ user, stack, page }) => {
  const who = await stack.customer();
  await user.logIn(who, '/customer/setting/notify-otp');
  await stack.qa('PUT', '/faults/crm', { mode: 'slow', delayMs: 500, cuid: who.cuid, operation: 'setNotificationChannels' });
  const sms = page.getByRole('switch', { name: 'SMS' });
  const email = page.getByRole('switch', { name: 'E-mail' });
  const bothSaved = page.waitForResponse((reply) => reply.request().postData() === '{"sms":false,"email":true}');
  await email.click();
  await sms.click();
  await bothSaved;
  await page.reload();
  await expect(email).toBeChecked();
  await expect(sms).not.toBeChecked();
});

test('e-mail is not offered to a borrower who has none @phone', async ({ user, stack, page }) => {
  await user.logIn(await stack.customer({ email: '' }), '/customer/setting/notify-otp');
  await user.sees('settings:noEmail');
  await expect(page.getByRole('switch')).toHaveCount(1);
  await expect(user.front.getByRole('radio')).toHaveCount(1);
  await user.look('channels without e-mail');
});

test('reading notifications clears them, and a page past the end shows the last', async ({ user, stack, page }) => {
  const who = await stack.customer();
  for (let number = 1; number <= 21; number++) {
    await stack.qa('POST', '/notifications', { cuid: who.cuid, title: `Tin ${number}.`, body: 'Kỳ tới đến hạn ngày <15/07>.' });
  }
  const bellWith = (unread) => page.getByRole('link', { name: user.t('notifications.unread', { unread }) });
  await user.logIn(who);
  await expect(bellWith(21)).toBeVisible();

  const marked = page.waitForResponse('**/api/notifications/read');
  await user.open('/customer/notification?page=99');
  await user.reads('2/2');
  await user.reads('<15/07>');
  await marked;
  await expect(user.front.getByText(user.t('settings:unread'), { exact: true })).toBeVisible();
  await user.look('notifications');
  await user.open('/customer');
  await expect(bellWith(20)).toBeVisible();
});

test('a contact message that was begun says whose it is, and can be cleared @phone', async ({ user, page }) => {
  await user.open('/contact');
  await user.fill({ 'public:fullName': 'Lý Thị Kín', 'public:content': 'Xin gọi lại cho tôi.' });
  await page.reload();
  await user.sees('profile:message.begunBy', { name: 'Lý Thị Kín' });
  await user.press('profile:startAgain');
  await page.reload();
  await expect(user.field('public:content')).toHaveValue('');
});
