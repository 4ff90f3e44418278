import { expect, loan, test } from './support/fixtures';
import { openRoute, PATHS } from './support/routes';

/** Opens each route inside the running app, and looks at each screen that it has not seen. */
async function walk(user, role) {
  expect(PATHS.length).toBeGreaterThan(50);
  const { page } = user;
  const failedCalls = [];
  page.on('response', (response) => response.status() >= 400 && failedCalls.push(response.url()));
  const seen = new Set();
  const landings = {};
  for (const path of PATHS) {
    const landing = await openRoute(user, path);
    landings[path] = landing;
    if (!seen.has(landing)) await user.look(`${role} ${landing}`);
    seen.add(landing);
    await expect(page.getByText(user.t('error.network'))).toHaveCount(0);
  }
  expect(failedCalls).toEqual([]);
  return Object.entries(landings);
}

for (const language of ['vi', 'en']) {
  test(`a visitor walks every route in ${language}`, async ({ user }) => {
    test.slow();
    await user.speak(language);
    await user.open('/no/such/page');
    await user.isAt('/404');
    for (const [path, landing] of await walk(user, 'visitor')) {
      if (path.startsWith('/customer')) expect(landing, path).toBe('/');
      else if (path !== '/404') expect(landing, path).not.toBe('/404');
    }
    await user.open('/redirect//example.com/faq');
    await user.isAt('/404');
    await user.open('/redirect/faq');
    await user.isAt('/faq');
  });

  test(`a borrower walks every route and menu entry in ${language}`, async ({ user, stack, page }) => {
    test.slow();
    await user.speak(language);
    const loans = [loan('0123/2026/HĐTD'), loan('HD-2'), loan('HD-OLD', 24, { disbursementDate: '2023-01-15' })];
    await user.logIn(await stack.customer({ loans }), '/permission/index');
    await user.isAt('/customer');
    if (user.onPhone) await user.press('menu');
    const menu = page.getByRole('navigation', { name: user.t('menu'), exact: true });
    await expect(menu).toBeVisible();
    await user.look('menu');
    expect(PATHS).toEqual(
      expect.arrayContaining(await menu.getByRole('link').evaluateAll((links) => links.map((link) => link.pathname))),
    );
    await page.keyboard.press('Escape');
    for (const [path, landing] of await walk(user, 'borrower')) {
      if (path.startsWith('/customer/')) expect(landing, path).toMatch(/^\/customer[/?]/);
    }
  });
}
