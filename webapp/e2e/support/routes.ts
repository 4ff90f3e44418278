import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { matchPath } from 'react-router-dom';
import { ROOT } from './stack';

const SOURCE = readFileSync(join(ROOT, 'webapp/src/app/routes.ts'), 'utf8');
const ROUTES = [...SOURCE.matchAll(/\bpath: '(.+?)',(?:\s+title: '(.+?)')?/g)].map(([, path, title]) => ({ path, title }));

export const PATHS = ROUTES.map(({ path }) => path);

const SAMPLES = {
  ':contract': '0123%2F2026%2FH%C4%90TD',
  ':timestamp': 'demo',
  ':topicid': 'payments',
  ':id': 'first',
  ':page': 'fees',
};

/** The former screen stays while the app prepares the next, and the title tells when it has gone. */
async function showsItsAddress(user) {
  const { pathname, title } = await user.page.evaluate(() => ({ pathname: location.pathname, title: document.title }));
  const route = ROUTES.find(({ path }) => matchPath(path, pathname));
  return title.startsWith(`${user.t(`title.${route.title}`)} · `);
}

/** Opens a route inside the running app, and gives the address at which it lands. */
export async function openRoute(user, path) {
  const { page } = user;
  await page.evaluate(
    (url) => {
      history.pushState(null, '', url);
      dispatchEvent(new PopStateEvent('popstate'));
      return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    },
    path.replace(/:\w+/, (name) => SAMPLES[name]),
  );
  await expect.poll(() => showsItsAddress(user), { message: `${path} to be drawn` }).toBe(true);
  await expect(page.locator('h1').first()).toBeVisible();
  await expect(page.locator('.skeleton')).toHaveCount(0);
  return page.url().replace(user.stack.url, '');
}
