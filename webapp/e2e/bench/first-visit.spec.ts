import { chromium, test as base } from '@playwright/test';
import { launch, phone } from '../../playwright.config';
import { PASSWORD, startStack } from '../support/stack';
import { PIN, User } from '../support/user';
import { logInAtOnce, milestones, typePinAtOnce } from './hands';
import { slowLink } from './slowLink';

const LOADS = 7;
/** A browser that has just started is still busy with itself. */
const BROWSER_SETTLES_MS = 2000;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  stack: async ({}, use) => {
    const stack = await startStack();
    const link = await slowLink(stack.url);
    await use({ ...stack, url: link.url });
    link.stop();
    stack.stop();
  },
});

/** Prints each moment's median and range, in milliseconds from the start of the navigation. */
function report(loads) {
  for (const moment of Object.keys(loads[0])) {
    const times = loads.map((load) => Math.round(load[moment])).toSorted((a, b) => a - b);
    console.log(`${moment}: ${times[times.length >> 1]} ms (${times[0]} to ${times.at(-1)})`);
  }
}

/** Starts the browser anew for each visit, so that only what it stored on disk helps the next one. */
async function visit(stack, profile, act) {
  const context = await chromium.launchPersistentContext(test.info().outputPath(profile), { ...launch(), ...phone });
  context.setDefaultTimeout(15_000);
  try {
    return await act(new User(context.pages()[0], stack));
  } finally {
    await context.close();
  }
}

async function timeOnSlowPhone(user, hands, input) {
  const { page } = user;
  await page.addInitScript(hands, input);
  await page.waitForTimeout(BROWSER_SETTLES_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(user.stack.url, { waitUntil: 'commit' });
  const timed = await page.evaluate('window.timed');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return { ...(await page.evaluate(milestones)), ...timed };
}

test('a first visit', async ({ stack }) => {
  const loads = [];
  while (loads.length < LOADS) {
    const { username } = await stack.customer();
    await visit(stack, username, async (user) => {
      loads.push(await timeOnSlowPhone(user, logInAtOnce, { username, password: PASSWORD }));
      await user.sees('identity:code.where');
    });
  }
  report(loads);
});

const DEPARTURES = {
  'a logout': async (user) => {
    await user.logOut();
    await user.field('login:pin').waitFor();
  },
  'a session that lapsed': async (user, who) => {
    await user.open('/site.json');
    await user.page.evaluate(() => (localStorage.activeAt = Date.now() - 86_400_000));
    await user.stack.qa('POST', `/gateway/accounts/${who.cuid}/expire/session`);
  },
};

for (const [departure, leave] of Object.entries(DEPARTURES)) {
  test(`a return visit after ${departure}`, async ({ stack }) => {
    const who = await stack.customer();
    await visit(stack, 'phone', async (user) => {
      await user.logInByHand(who);
      await user.reads('1.586.133');
      await leave(user, who);
    });
    const loads = [];
    while (loads.length < LOADS) {
      await visit(stack, 'phone', async (user) => {
        loads.push(await timeOnSlowPhone(user, typePinAtOnce, PIN));
        await user.reads('1.586.133');
        await leave(user, who);
      });
    }
    report(loads);
  });
}
