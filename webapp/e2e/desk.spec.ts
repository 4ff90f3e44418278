import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { startProvider } from './support/provider';
import { freePort, SHORT_LEASE } from './support/stack';

const deskSettings = (desk, issuer, audience) => ({
  SOVAY_SUPPORT_LISTEN: new URL(desk).host,
  SOVAY_SUPPORT_ISSUER: issuer,
  SOVAY_SUPPORT_AUDIENCE: audience,
  SOVAY_SUPPORT_CLIENT_ID: 'desk',
});

async function find(agent, query) {
  await agent.page.getByRole('link', { name: agent.t('desk:search.title') }).click();
  await agent.fill({ 'desk:search.label': query });
  await agent.press('desk:search.action');
}

async function act(agent, action, reason) {
  await agent.press(action);
  await agent.fill({ 'desk:reason': reason });
  await agent.press(action);
  await expect(agent.page.getByRole('dialog')).toHaveCount(0);
}

async function applyUnanswered(borrower, who) {
  await borrower.logIn(who, '/customer/request-additional-loan');
  await borrower.reviewLoan();
  await borrower.stack.qa('PUT', '/faults/loan', { mode: 'drop_reply', operation: 'submitLoanRequest', count: 1 });
  await borrower.press('requests:send');
  await borrower.sees('flows:result.unknown');
}

/** Changes the login that the tab holds. */
const alterLogin = (page, changes) =>
  page.evaluate((changes) => {
    const key = Object.keys(sessionStorage).find((name) => name.startsWith('oidc.user:'));
    sessionStorage.setItem(key, JSON.stringify({ ...JSON.parse(sessionStorage.getItem(key)), ...changes }));
  }, changes);

test('an agent logs in through oidc-provider, finds a locked-out caller and unlocks them @desktop', async ({
  user: agent,
  otherUser,
  ownStack,
  page,
}) => {
  const desk = `http://127.0.0.1:${await freePort()}`;
  const provider = await startProvider(desk, { 'agent-17': ['agent'], 'viewer-4': ['viewer'], 'clerk-9': [] });
  const signIn = async (staff) => {
    await agent.press('desk:login.action');
    await page.getByLabel('Staff name').fill(staff);
    await page.getByRole('button', { name: 'Sign in' }).click();
  };
  const signOut = async () => {
    await page.getByRole('button', { name: agent.t('logout') }).click();
    await page.getByRole('button', { name: 'Sign out' }).click();
  };
  try {
    const stack = await ownStack({ settings: () => deskSettings(desk, provider.issuer, provider.audience) });
    const caller = await stack.customer({ account: { lock: 'locked' } });
    await page.goto(desk);
    await agent.look('desk welcome');
    await signIn('agent-17');
    await find(agent, '079090099999');
    await agent.sees('desk:search.nobody');
    await agent.look('desk search');
    await find(agent, caller.nationalId);
    await agent.sees('desk:obstacle.locked_by_passwords');
    await agent.look('desk locked');
    for (const whole of [caller.nationalId, caller.phone, caller.email]) {
      await expect(page.locator('body')).not.toContainText(whole);
    }
    await expect(agent.control('desk:action.erase')).toHaveCount(0);

    await agent.press('desk:action.unlock');
    await agent.press('desk:action.unlock');
    await agent.refused('desk:reason');
    await agent.fill({ 'desk:reason': 'Đã xác minh, phiếu <b>4711</b>' });
    await agent.look('desk reason');
    await agent.press('desk:action.unlock');
    await agent.sees('desk:access.clear');
    const unlocking = page.getByRole('listitem').filter({ hasText: agent.t('desk:event.unlocked_by_staff') });
    await expect(unlocking).toContainText(/agent-17.*Đã xác minh, phiếu <b>4711<\/b>/);

    const borrower = await otherUser();
    await borrower.logIn(caller);
    await borrower.isAt('/customer');

    // A token that has run out is renewed, with no new login.
    await alterLogin(page, { access_token: 'spent', expires_at: 1 });
    await agent.press('desk:refresh');
    await agent.sees('desk:event.pin_set');
    await agent.look('desk timeline');

    await signOut();
    await page.goto(`${desk}/#/accounts/${caller.cuid}`);
    await signIn('viewer-4');
    await expect(unlocking).toBeVisible();
    await expect(agent.control('desk:action.lock')).toHaveCount(0);
    await agent.press('desk:timeline.looks');
    await agent.sees('desk:event.account_found');

    await signOut();
    await signIn('clerk-9');
    await agent.sees('desk:login.noRole');
  } finally {
    provider.stop();
  }
});

test("an admin of the mocks' provider switches maintenance, resolves a request, exports and erases @phone", async ({
  user: admin,
  otherUser,
  ownStack,
  page,
}) => {
  const desk = `http://127.0.0.1:${await freePort()}`;
  // This core cannot tell whether it holds a request.
  const mapping = join(test.info().outputDir, 'core.yaml');
  await mkdir(test.info().outputDir, { recursive: true });
  await writeFile(mapping, 'version: 1\nunsupported: [findLoanRequest, listLoanRequests]');
  const stack = await ownStack({
    settings: (mocks) => ({
      ...deskSettings(desk, `${mocks}/oidc`, 'sovay-support'),
      ...SHORT_LEASE,
      SOVAY_UPSTREAMS_LOAN_MAPPING: mapping,
    }),
  });
  const caller = await stack.customer();
  const go = (key) => page.getByRole('link', { name: admin.t(key) }).click();
  const signIn = async () => {
    await admin.press('desk:login.action');
    await page.getByRole('button', { name: 'demo-admin' }).click();
  };
  await applyUnanswered(await otherUser(), caller);
  await page.goto(desk);
  await page.getByRole('button', { name: 'English' }).click();
  admin.language = 'en';
  await signIn();

  await go('desk:maintenance.title');
  await act(admin, 'desk:maintenance.close', 'Core upgrade');
  await admin.sees('desk:maintenance.on');
  await admin.look('desk maintenance');
  await act(admin, 'desk:maintenance.open', 'Upgrade done');
  await admin.sees('desk:maintenance.off');

  await go('desk:requests.title');
  await expect(async () => {
    await admin.press('desk:refresh');
    await expect(admin.front).toContainText('20,000,000', { timeout: 500 });
  }).toPass({ timeout: 15_000 });
  await admin.look('desk requests');
  await admin.press('desk:requests.resolve');
  await admin.field('desk:requests.arrived').selectOption('yes');
  await admin.fill({ 'desk:requests.reference': 'REF-77', 'desk:reason': 'Found in the core' });
  await admin.look('desk resolve');
  await admin.press('desk:requests.resolve');
  await admin.sees('desk:requests.none');

  await find(admin, caller.username);
  await admin.sees('desk:event.request_resolved');
  await act(admin, 'desk:action.lock', 'Phone stolen');
  await admin.sees('desk:obstacle.locked_by_staff');
  await admin.look('desk account');

  // A token that the gateway refuses leads to the login, and then back to the caller.
  await alterLogin(page, { access_token: 'spent' });
  await admin.press('desk:refresh');
  await admin.sees('desk:login.ended');
  await signIn();

  const download = page.waitForEvent('download');
  await act(admin, 'desk:action.export', 'Asked in writing');
  expect(await readFile(await (await download).path(), 'utf8')).toContain(caller.username);

  await admin.press('desk:action.erase');
  await admin.fill({ 'desk:reason': 'Asked in writing', 'desk:action.erase.confirm': 'C99999' });
  await admin.press('desk:action.erase');
  await admin.refused('desk:action.erase.confirm');
  await admin.look('desk erase');
  await admin.fill({ 'desk:action.erase.confirm': caller.cuid });
  await admin.press('desk:action.erase');
  await admin.sees('desk:obstacle.not_registered');
  await admin.sees('desk:event.data_erased');
});
