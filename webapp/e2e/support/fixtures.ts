import { test as base, expect } from '@playwright/test';
import { startStack } from './stack';
import { User } from './user';

export { expect };
export { loan, PASSWORD } from './stack';
export { newPassword, newPin, PIN } from './user';

type Stack = Awaited<ReturnType<typeof startStack>>;

export const test = base.extend<
  { user: User; ownStack: typeof startStack; otherUser: (options?) => Promise<User> },
  { stack: Stack }
>({
  stack: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const stack = await startStack();
      await use(stack);
      stack.stop();
    },
    { scope: 'worker' },
  ],

  /**
   * Every test fails on a console error, a missing translation among them.
   * What the browser logs for a refused call is not counted.
   */
  user: async ({ page, stack }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const refusedCall =
        message.text().startsWith('Failed to load resource') &&
        /\/(api|qa)\/|ERR_INTERNET/.test(message.location().url + message.text());
      if (message.type() === 'error' && !refusedCall) errors.push(`${message.text()} ${message.location().url}`);
    });
    await use(new User(page, stack));
    expect(errors).toEqual([]);
  },

  /** Moves the user to a stack with other settings. */
  ownStack: async ({ user }, use) => {
    let own;
    await use(async (options) => {
      own = await startStack(options);
      user.stack = own;
      return own;
    });
    await user.page.close();
    own?.stop();
  },

  /** Somebody on another device. */
  otherUser: async ({ browser, user }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      return new User(await contexts.at(-1).newPage(), user.stack);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
