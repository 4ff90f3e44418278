import { expect } from '@playwright/test';

export const APP_SCRIPT = '**/assets/index-*.js';

/** Opens a page whose app has not arrived yet. Gives the function that lets it arrive. */
export async function openWithoutApp(user, path = '/') {
  const { page } = user;
  const asked = new Promise((hold) => void page.route(APP_SCRIPT, hold, { times: 1 }));
  await page.goto(user.stack.url + path, { waitUntil: 'commit' });
  await page.locator('#root').waitFor({ state: 'attached' });
  return async () => {
    await (await asked).continue();
    await expect(page.locator('[data-early]')).toHaveCount(0);
  };
}
