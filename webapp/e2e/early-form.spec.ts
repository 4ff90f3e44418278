import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { APP_SCRIPT, openWithoutApp } from './support/early';
import { expect, PASSWORD, test } from './support/fixtures';

/** Each visible text, field and picture, with its place. The desktop's points load later, into a place held for them. */
async function layout(page, name) {
  await page.evaluate('document.body.offsetHeight, document.fonts.ready');
  if (process.env.SOVAY_TEST_SHOTS) {
    const devtools = await page.context().newCDPSession(page); // Playwright's own screenshot waits for the page to load.
    const { data } = await devtools.send('Page.captureScreenshot');
    mkdirSync(process.env.SOVAY_TEST_SHOTS, { recursive: true });
    writeFileSync(join(process.env.SOVAY_TEST_SHOTS, `${test.info().project.name}-${name}.png`), data, 'base64');
  }
  return page
    .locator('#root :is(h1, a, label, input, button, img, p, span):not(.welcome-points *):visible')
    .evaluateAll((parts) =>
      parts.map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [part.textContent, part.getAttribute('href'), part.getAttribute('autocomplete'), x, y, width, height].join(' ');
      }),
    );
}

for (const size of ['@phone', '@desktop']) {
  test(`the app takes over the gateway's login form, and nothing moves or is lost ${size}`, async ({ user, stack, page }) => {
    const who = await stack.customer();
    const arrive = await openWithoutApp(user);
    await user.fill({ 'login:username': who.username, 'login:password': PASSWORD.slice(0, 5) });
    const field = await user.field('login:password').elementHandle();
    await page.locator('html').evaluate((html) => html.classList.remove('typeface-waits')); // Another typeface has other widths.
    const before = await layout(page, 'before the script');
    await arrive();
    await page.waitForLoadState('networkidle');
    expect(await layout(page, 'after the script')).toEqual(before);
    expect(await field.evaluate((input) => input === document.activeElement)).toBe(true);
    await page.keyboard.type(`${PASSWORD.slice(5)}\n`);
    await user.sees('identity:code.where');
  });
}

test('Enter before the script logs in once, and puts nothing into a URL', async ({ user, stack, page }) => {
  const who = await stack.customer();
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  const arrive = await openWithoutApp(user);
  await user.fill({ 'login:username': who.username, 'login:password': PASSWORD });
  await page.keyboard.type('\n\n');
  await arrive();
  await user.sees('identity:code.where');
  expect(urls.filter((url) => url.endsWith('/api/auth/login'))).toHaveLength(1);
  expect(urls.join()).not.toContain(who.username);
});

test('typing on takes back an early Enter, and another early press is carried out', async ({ user, page }) => {
  let arrive = await openWithoutApp(user);
  await user.fill({ 'login:password': 'Mua' });
  await page.keyboard.type('\n#');
  await arrive();
  await expect(user.field('login:password')).toHaveValue('Mua#');
  await expect(user.field('login:username')).toHaveAttribute('aria-invalid', 'false');

  arrive = await openWithoutApp(user);
  await user.press('field.show');
  await arrive();
  await expect(user.field('login:password')).toHaveAttribute('type', 'text');
});

test('what was typed survives a page that a translator has altered', async ({ otherUser, stack }) => {
  const user = await otherUser(); // React reports the difference as an error.
  const who = await stack.customer();
  const arrive = await openWithoutApp(user);
  await user.fill({ 'login:username': who.username, 'login:password': PASSWORD });
  await user.page.locator('h1').evaluate((heading) => (heading.textContent = 'Bienvenue'));
  await arrive();
  await user.page.keyboard.press('Enter');
  await user.sees('identity:code.where');
});

test('with no script at all, the form puts nothing into a URL', async ({ otherUser }) => {
  const user = await otherUser({ javaScriptEnabled: false });
  await user.open('/');
  await user.typeLogin({ username: 'khach' });
  await expect(user.field('login:username')).toHaveValue('');
  await user.isAt('/');
});

test('the form comes in the language chosen, or waits for the app', async ({ user, page, context }) => {
  await user.open('/');
  await page.getByRole('button', { name: /English/ }).click();
  user.language = 'en';
  await expect(user.field('login:username')).toBeVisible();
  const arrive = await openWithoutApp(user);
  await expect(user.field('login:username')).toBeVisible();
  await arrive();

  await context.clearCookies();
  await openWithoutApp(user);
  await expect(page.locator('form')).toBeHidden();
});

test('a page whose script was lost loads again by itself', async ({ otherUser }) => {
  const user = await otherUser();
  await user.page.clock.install();
  await user.page.route(APP_SCRIPT, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await user.open('/');
  await user.page.clock.fastForward('00:05');
  await expect(user.page).toHaveTitle(/·/);
});
