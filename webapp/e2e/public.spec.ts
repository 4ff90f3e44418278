import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { rebrandedContent } from './support/content';
import { expect, test } from './support/fixtures';

test('a consent link shows the name only after its code', async ({ user, stack, page }) => {
  const { link } = await stack.qa('POST', '/consent-links', { name: 'Lý Thị Kín', phone: '0977123456', gender: 'female' });
  await user.open(`/consent/${link}`);
  await user.front.getByRole('checkbox').first().check();
  await expect(page.locator('body')).not.toContainText(/Kín|0977123456/);
  await user.press('public:continue');
  await user.passCode('0977123456');
  await user.reads('Lý Thị Kín');
  await user.sees('public:products');
  await user.look('consent recorded');

  const expired = await stack.qa('POST', '/consent-links', { name: 'Lý Thị Kín', phone: '0977123456', expired: true });
  await user.open(`/consent/${expired.link}`);
  await user.sees('public:getLink');
});

test('a borrower is asked for missing consent, and can withdraw it', async ({ user, stack }) => {
  const who = await stack.customer({ consent: 'missing' });
  await user.logIn(who);
  await user.sees('public:consent.missing');
  await user.front.getByRole('checkbox').first().check();
  await user.press('public:saveChoices');
  await user.sees('loans:offers');
  await user.open('/customer/setting/consent');
  await user.press('public:withdraw');
  await user.sees('public:consent.declined');
  expect(await stack.qa('GET', `/consent-records?cuid=${who.cuid}`)).toHaveLength(2);
});

test('the FAQ is searched without accents', async ({ user }) => {
  await user.open('/faq');
  await user.fill({ 'public:faq.search': 'tat toan' });
  await expect(user.front.locator('summary, a.link-row').first()).toContainText(/tất toán/i);
  await user.look('FAQ search');
  await user.fill({ 'public:faq.search': 'zzzz' });
  await user.sees('public:faq.none');
});

test('Back from an FAQ answer keeps the search @phone', async ({ user, page }) => {
  await user.open('/faq');
  await user.fill({ 'public:faq.search': 'phi phat' });
  const arrow = page.getByRole('banner').getByLabel(user.t('back'), { exact: true });
  for (const goBack of [() => arrow.click(), () => page.goBack()]) {
    await user.front.getByRole('link', { name: /khoản vay quá hạn/ }).click();
    await user.reads('lãi chậm trả');
    await goBack();
    await expect(user.field('public:faq.search')).toHaveValue('phi phat');
  }
  await user.look('FAQ search kept');
});

test('offices come nearest first, on a map when tiles are set', async ({ user, ownStack, page, context }) => {
  const tile =
    '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><rect width="255" height="255" fill="#dde8dd"/></svg>';
  const tiles = createServer((_, response) => response.writeHead(200, { 'Content-Type': 'image/svg+xml' }).end(tile)).listen(
    0,
    '127.0.0.1',
  );
  await once(tiles, 'listening');
  await ownStack({ settings: () => ({ SOVAY_MAP_TILES: `http://127.0.0.1:${tiles.address().port}/{z}/{x}/{y}.svg` }) });
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 21.03, longitude: 105.85 });
  await user.open('/offices');
  const first = user.front.getByRole('listitem').first();
  await expect(first).toContainText('Sài Gòn');
  await user.press('public:nearMe');
  await expect(first).toContainText('Hà Nội');
  await expect(page.locator('.leaflet-tile-loaded').first()).toBeVisible();
  await user.look('offices on a map');
  tiles.unref();
});

test('a contact message keeps its draft, and is sent once', async ({ user, stack, page }) => {
  await user.open('/contact');
  await user.fill({
    'public:fullName': 'H’Hen Niê',
    'public:email': 'an@example',
    'public:title': 'Hỏi về lãi',
    'public:content': 'Lãi bao nhiêu?',
  });
  await page.reload();
  await user.press('captcha.label');
  await user.sees('captcha.passed');
  await user.press('public:send');
  await user.refused('public:email');
  await user.fill({ 'public:email': 'hoi@example.com' });
  await user.press('captcha.label');
  await user.sees('captcha.passed');
  await user.press('public:send');
  await user.sees('public:sent');
  expect(await stack.qa('GET', '/contact-messages?email=hoi@example.com')).toMatchObject([{ content: 'Lãi bao nhiêu?' }]);
});

test('maintenance comes and goes without a restart', async ({ user, ownStack, page }) => {
  const stack = await ownStack();
  stack.sovay('maintenance', 'on');
  await expect.poll(async () => (await (await fetch(`${stack.url}/site.json`)).json()).maintenance).toBe(true);
  await page.clock.install();
  await user.open('/faq');
  await user.isAt('/maintenance');
  await user.look('maintenance');
  stack.sovay('maintenance', 'off');
  await expect(async () => {
    await page.clock.fastForward('01:00');
    await expect(page).toHaveURL(`${stack.url}/faq`, { timeout: 1000 });
  }).toPass();
});

test('a second brand is made from files alone', async ({ user, ownStack, page }) => {
  const folder = rebrandedContent('Tre Xanh', '#7a1f5c');
  writeFileSync(
    join(folder, 'pictures/logo.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4" fill="orange"/></svg>',
  );
  const stack = await ownStack({ settings: () => ({ SOVAY_CONTENT_DIR: folder }) });
  const who = await stack.customer();
  await user.open('/');
  await expect(page).toHaveTitle(/Tre Xanh/);
  await expect(user.control('login:logIn')).toHaveCSS('background-color', 'rgb(122, 31, 92)');
  const logo = await page.locator('header img').first().getAttribute('src');
  expect(await (await fetch(stack.url + logo)).text()).toContain('orange');
  await user.logIn(who, `/customer/loan-detail/${who.contract}`);
  await user.look('second brand');
  expect((await stack.qa('GET', `/messages?to=${who.phone}`))[0].text).toContain('Tre Xanh');
  const saving = page.waitForEvent('download');
  await user.press('loans:pdf');
  const statement = execFileSync('pdftotext', [await (await saving).path(), '-']).toString();
  expect(statement).toContain('Tre Xanh');
  expect(statement + (await page.content())).not.toContain('Sen Vàng');
});

test('the app can be installed, and asks to be held upright @phone', async ({ user, page, context }) => {
  await user.open('/');
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ display: 'standalone', start_url: '/' });
  const icon = manifest.icons.find(({ sizes }) => sizes === '512x512');
  expect((await page.request.get(user.stack.url + icon.src)).headers()['content-type']).toBe('image/png');
  await page.setViewportSize({ width: 740, height: 360 });
  await user.sees('rotate');
});

test('a tab left open across a deployment recovers by itself @phone', async ({ otherUser }) => {
  const user = await otherUser();
  const { page } = user;
  await user.open('/');
  await expect(user.field('login:username')).toBeVisible();
  await page.evaluate(() => (document.documentElement.dataset.build = 'the one before'));
  await page.route('**/assets/UsernameRecoveryScreen*', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await user.press('login:forgotUsername');
  await expect(user.field('identity:nationalId')).toBeVisible();
});

test('the API references open with no other host @desktop', async ({ user, stack, page }) => {
  const hosts = new Set();
  page.on('request', (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).origin));
  await page.goto(`${stack.admin}/docs/`);
  await user.reads('/registration/check');
  expect([...hosts]).toEqual([stack.admin]);
});
