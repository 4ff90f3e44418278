import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startBalancer } from './support/balancer';
import { expect, PIN, test as base } from './support/fixtures';
import { ROOT } from './support/stack';
import { User } from './support/user';

const test = base.extend({
  /** Somebody whose way to the gateway can be changed. Their console is not watched, since files go missing on purpose. */
  behindBalancer: async ({ page, stack }, use) => {
    const { url, state, stop } = await startBalancer(stack.url);
    await use({ user: new User(page, { ...stack, url }), balancer: state });
    await page.context().close();
    stop();
  },
});

test.use({ serviceWorkers: 'allow' });

async function firstVisit(user) {
  await user.open('/');
  await expect.poll(() => user.page.evaluate('!!navigator.serviceWorker.controller')).toBe(true);
}

const cacheNames = (page) => page.evaluate('caches.keys()');

/** All that the worker keeps. */
const keptFiles = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const read = async (key) => {
      const response = await cache.match(key, { ignoreVary: true });
      return { path: new URL(key.url).pathname, text: response.url + (await response.text()) };
    };
    return Promise.all((await cache.keys()).map(read));
  });

test('a second visit takes its files from the worker, which keeps nothing of a borrower', async ({ user, stack, page }) => {
  const [first, second] = [await stack.customer(), await stack.customer({ fullName: 'Trần Văn Khác', loans: [] })];
  await firstVisit(user);
  await user.logInByHand(first, `/customer/loan-detail/${first.contract}`);
  await user.reads('30.000.000');
  const kept = await keptFiles(page);
  expect(kept.map(({ path }) => path).filter((path) => !path.startsWith('/assets/'))).toEqual(['/brand.css', '/']);
  for (const secret of [first.username, first.fullName, first.contract, first.cuid]) {
    expect(kept.filter(({ text }) => text.includes(secret))).toEqual([]);
  }

  await user.logOut();
  const script = page.waitForResponse('**/assets/index-*.js');
  const accounts = page.waitForResponse('**/api/auth/device');
  await user.open('/');
  expect((await script).fromServiceWorker()).toBe(true);
  expect((await accounts).fromServiceWorker()).toBe(false);
  await user.press('login:notYou');
  await user.typeLogin(second);
  await user.passCode(second.phone);
  await user.createPin();
  await user.open(`/customer/loan-detail/${first.contract}`);
  await user.look('somebody else’s loan, with the worker');
  await expect(page.getByText('30.000.000')).toHaveCount(0);
});

test('a new release reaches an open tab and the next visit, and the old files go', async ({ behindBalancer, page, context }) => {
  const { user, balancer } = behindBalancer;
  await firstVisit(user);
  await user.open('/');
  await expect(page).toHaveTitle(/·/);

  balancer.release = 'next';
  await user.press('login:forgotUsername');
  await expect(user.field('identity:nationalId')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-build', 'next');
  await page.evaluate('navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})');
  await expect.poll(() => cacheNames(page)).toEqual(['sovay-next']);

  balancer.release = 'first';
  const tab = new User(await context.newPage(), user.stack);
  await tab.open('/');
  await expect(tab.page.locator('html')).not.toHaveAttribute('data-build', 'next');
  await tab.press('login:forgotPassword');
  await expect(tab.field('identity:nationalId')).toBeVisible();
});

test('while the gateway is down the app opens and says so, and shows no figure', async ({ behindBalancer, stack, page }) => {
  const { user, balancer } = behindBalancer;
  await firstVisit(user);
  await user.logInByHand(await stack.customer());
  await user.reads('1.586.133');
  for (const outage of ['refused', 'bad gateway']) {
    balancer.outage = outage;
    await user.open('/customer');
    await user.sees('error.notLoaded');
    await expect(page.getByText('1.586.133')).toHaveCount(0);
  }
  balancer.outage = undefined;
  await user.press('retry');
  await user.reads('1.586.133');

  await user.logOut();
  await expect(user.field('login:pin')).toBeVisible();
  balancer.outage = 'refused';
  await user.open('/');
  await user.sees('error.notLoaded');
  balancer.outage = undefined;
  await user.press('retry');
  await expect(user.field('login:pin')).toBeVisible();

  await page.evaluate('caches.keys().then(([name]) => caches.delete(name))');
  await user.open('/');
  await user.fill({ 'login:pin': PIN });
  await user.reads('1.586.133');
});

test('a changed brand and maintenance show at the very next visit', async ({ user, ownStack, page }, { outputDir }) => {
  const folder = join(outputDir, 'content');
  mkdirSync(outputDir, { recursive: true });
  execFileSync(join(ROOT, 'bin/sovay'), ['content', 'init', folder]);
  const stack = await ownStack({ settings: () => ({ SOVAY_CONTENT_DIR: folder }) });
  const site = async () => (await fetch(`${stack.url}/site.json`)).json();
  await firstVisit(user);

  const name = 'Tre & <b>"Xanh"';
  const brand = readFileSync(join(folder, 'brand.yaml'), 'utf8');
  writeFileSync(join(folder, 'brand.yaml'), brand.replace('name: Sen Vàng', `name: ${name}`).replace('#0b6b5d', '#7a1f5c'));
  await expect.poll(site).toMatchObject({ name });
  await user.open('/');
  await expect(page.locator('.logo')).toHaveText(name);
  await expect(user.control('login:logIn')).toHaveCSS('background-color', 'rgb(122, 31, 92)');

  stack.sovay('maintenance', 'on');
  await expect.poll(site).toMatchObject({ maintenance: true });
  expect(await (await user.open('/')).text()).not.toContain('<form');
  await user.isAt('/maintenance');
});

test('the service worker shows a push, and a tap opens its page @phone', async ({ user, page, context }) => {
  await firstVisit(user);
  const [worker] = context.serviceWorkers();
  const push = { title: 'Nhắc thanh toán', body: 'Hợp đồng đuôi 0001', lang: 'vi', tag: 'a', path: '/customer/payment/HD-1' };

  // A headless browser has no screen to notify on, so the worker's two calls to it are recorded.
  const seen = await worker.evaluate(`(() => {
    const seen = {};
    ExtendableEvent.prototype.waitUntil = () => {};
    registration.showNotification = (title, options) => Object.assign(seen, { title, ...options });
    clients.openWindow = (url) => (seen.opened = url);
    dispatchEvent(new PushEvent('push', { data: ${JSON.stringify(JSON.stringify(push))} }));
    dispatchEvent(Object.assign(new ExtendableEvent('notificationclick'), { notification: { data: seen.data, close() {} } }));
    return seen;
  })()`);
  expect(seen).toMatchObject({ title: push.title, body: push.body, tag: 'a', opened: new URL(push.path, page.url()).href });
});
