import { translate } from '../support/words';
import { fill, press } from './hands';
import { isPressable } from './invariants';
import type { Walk } from './walk';

const requestScreens = (contract) => [
  '/customer/request-additional-loan',
  '/customer/request-topup',
  '/customer/purchase',
  `/customer/request-force-close-loan?contract=${contract}`,
  '/customer/change-phone',
  '/customer/change-email',
  ...['payment_promise', 'hardship', 'payment_query'].map((type) => `/customer/payment-help/${contract}?type=${type}`),
];
const MOST_STEPS_IN_A_FLOW = 8;
const DISTRACTION_CHANCE = 0.08;

function controlFor(walk: Walk, translationKey) {
  const words = translate(walk.screen?.language ?? 'vi', translationKey);
  return walk.screen?.controls.find(({ label }) => label === words);
}

const fieldNamed = (walk: Walk, wanted) => walk.screen?.controls.find(({ name }) => name === wanted);
const open = (walk: Walk, path) => walk.step(`opens ${path}`, () => walk.device.open(path));

function mainAction(walk: Walk) {
  const inContent = walk.screen?.controls.filter((control) => control.inContent && isPressable(control)) ?? [];
  return inContent.findLast(({ type }) => type === 'submit') ?? inContent.find(({ primary }) => primary);
}

/** Takes each screen's main action until the goal is met. Now and then the holder is distracted, and leaves it half done. */
async function followFlow(walk: Walk, isDone) {
  for (let steps = 0; steps < MOST_STEPS_IN_A_FLOW && mainAction(walk) && !(await isDone()); steps++) {
    await press(walk, mainAction(walk));
    if (walk.random.chance(DISTRACTION_CHANCE)) return;
  }
}

/** The page's own content is preferred to the menus, so that flows go on. */
function anyControl(walk: Walk) {
  const weightOf = ({ type, primary, inContent }) => (type === 'submit' || primary ? 12 : inContent ? 3 : 1);
  return walk.random.weighted(walk.screen.controls.filter(isPressable), weightOf);
}

async function logOut(walk: Walk) {
  if (!controlFor(walk, 'logout')) await open(walk, '/customer/setting');
  // Opening the page may have shown that the session had lapsed.
  if (walk.token && controlFor(walk, 'logout')) await press(walk, controlFor(walk, 'logout'));
}

export async function logIn(walk: Walk, person = walk.random.pick(walk.people)) {
  if (walk.token) await logOut(walk);
  if (walk.token) return;
  walk.holder = person;
  await walk.stack.qa('POST', `/gateway/accounts/${person.customer.cuid}/clear-limits`, { address: '127.0.0.1' });

  if (!(await person.isRegistered())) await open(walk, '/request');
  else await chooseLogin(walk);
  await followFlow(walk, () => walk.screen.path.startsWith('/customer'));
}

async function chooseLogin(walk: Walk) {
  if (!['/', '/login-by-pin'].includes(walk.screen?.path)) await open(walk, '/');
  const usePassword = controlFor(walk, 'login:notYou');
  if (!fieldNamed(walk, 'pin') || !usePassword) return;
  const hasPin = walk.screen.content.includes(walk.holder.customer.username);
  if (!hasPin || walk.random.chance(0.3)) await press(walk, usePassword);
}

async function fileRequest(walk: Walk) {
  await open(walk, walk.random.pick(requestScreens(walk.holder.customer.contract)));
  const before = (await walk.holder.requests()).length;
  await followFlow(walk, async () => (await walk.holder.requests()).length > before);
}

/** A pending request blocks the next of its kind, which would hide a duplicate. */
const refuseRequests = (walk: Walk) =>
  walk.step('the lender refuses the pending requests', async () => {
    for (const { reference, status } of await walk.holder.requests()) {
      if (status === 'pending') await walk.stack.qa('PUT', `/requests/${reference}`, { status: 'rejected', reason: 'Chưa đủ.' });
    }
  });

const switchTab = (walk: Walk) =>
  walk.step('turns to the other tab', async () => {
    const { device } = walk;
    const path = walk.screen?.path ?? '/';
    device.front = 1 - device.front;
    if (!device.tab) return device.open(path);
    // A headless browser keeps every tab in focus, so it sends no such event itself.
    await device.tab.evaluate('dispatchEvent(new Event("focus"))');
  });

const reopen = (walk: Walk) =>
  walk.step('closes both tabs, and opens the app again', async () => {
    await walk.device.closeTab(0);
    await walk.device.closeTab(1);
    await walk.device.open('/');
  });

const lapse = (what) => (walk: Walk) =>
  walk.step(`lets the ${what} lapse`, async () => {
    if (what === 'session') walk.lapsed = walk.holder;
    await walk.stack.qa('POST', `/gateway/accounts/${walk.holder.customer.cuid}/expire/${what}`);
  });

const browserButton = (description, method) => (walk: Walk) =>
  walk.step(description, () => walk.device.navigate((tab, options) => tab[method](options)));

const toggleNetwork = (walk: Walk) =>
  walk.step(walk.device.offline ? 'is online again' : 'goes offline', () => walk.device.setOffline(!walk.device.offline));

const firstForm = (walk: Walk) => walk.screen?.controls.find(({ type, form }) => type === 'submit' && form >= 0)?.form;
const typeOnly = (walk: Walk) => walk.step('fills the form, and does not send it', () => fill(walk, firstForm(walk)));

/** Each move, with its weight in the walk's present state. */
function moves(walk: Walk): [number, (walk: Walk) => Promise<unknown>][] {
  const { screen, token, device } = walk;
  if (!screen) {
    return [
      [2, () => open(walk, '/')],
      [2, browserButton('goes Forward', 'goForward')],
      [1, switchTab],
    ];
  }
  return [
    [30, () => press(walk, anyControl(walk))],
    [3, () => press(walk, anyControl(walk), { loseReply: true })],
    [firstForm(walk) === undefined ? 0 : 5, typeOnly],
    [10, browserButton('goes Back', 'goBack')],
    [1, browserButton('goes Forward', 'goForward')],
    [4, browserButton('reloads', 'reload')],
    [7, switchTab],
    [1, reopen],
    [token ? 4 : 25, logIn],
    [token ? 2 : 0, logOut],
    [token ? 6 : 0, fileRequest],
    [token ? 3 : 0, refuseRequests],
    [token ? 3 : 0, lapse('session')],
    [fieldNamed(walk, 'code') || fieldNamed(walk, 'confirm') ? 8 : 0, lapse('codes')],
    [device.offline ? 25 : 2, toggleNetwork],
  ];
}

export function makeMove(walk: Walk) {
  const [, move] = walk.random.weighted(moves(walk), ([weight]) => weight);
  return move(walk);
}
