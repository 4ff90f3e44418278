import { join } from 'node:path';
import { expect, PASSWORD, test } from './support/fixtures';
import { ROOT } from './support/stack';

test('the QA console makes an overdue loan, a rejected request and an outage @desktop', async ({
  user: tester,
  otherUser,
  ownStack,
  page,
}) => {
  const stack = await ownStack();
  const panel = (name) => page.getByRole('region', { name, exact: true });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(stack.mocks);
  await expect(panel('Customers').getByRole('row', { name: /Trễ Hạn/ })).toContainText(/overdue.*overdue/);
  await tester.look('console customers');
  const phone = await page.getByLabel('Phone', { exact: true }).inputValue();
  const cuid = await page.getByLabel('CUID', { exact: true }).inputValue();
  await press('Create customer');
  await page.getByLabel('Username').fill('tester1');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await press('Save account');
  await tester.reads('Log in as tester1');

  const borrower = await otherUser();
  await borrower.logIn({ username: 'tester1', phone }, '/customer/request-additional-loan');
  await expect(panel('Inbox').locator('code')).toHaveText(/^\d{6}$/);
  await borrower.reviewLoan();
  await borrower.press('requests:send');
  await page.getByLabel('Reason for rejecting').fill('Thu nhập chưa đủ.');
  await press('Reject');
  await expect(panel('Requests')).toContainText('rejected');
  await borrower.open('/customer/requests');
  await borrower.reads('Thu nhập chưa đủ.');

  await page.getByLabel('Today').fill(new Date(Date.now() + 40 * 86_400_000).toISOString().slice(0, 10));
  await press('Set date');
  await expect(panel('Khách Hàng Thử')).toContainText('overdue');
  await borrower.open('/customer');
  await borrower.sees('flows:loan.overdue');
  await press('Post payment');
  await expect(panel('Khách Hàng Thử')).toContainText('active');
  await press('Reverse');
  await expect(panel('Khách Hàng Thử')).toContainText('overdue');
  await panel('Adjustments').getByLabel('Cause').selectOption('waiver');
  await page.getByLabel('Instalment to waive').fill('1');
  await press('Post adjustment');
  await expect(panel('Khách Hàng Thử')).toContainText('active');
  await press('Write loan off');
  await expect(panel('Khách Hàng Thử')).toContainText('written_off');
  await tester.look('console customer');

  await page.getByRole('link', { name: 'Systems' }).click();
  await page.getByLabel('CUID').fill(cuid);
  await press('Start fault');
  await expect(panel('Faults').getByRole('table')).toContainText('error');
  await borrower.page.reload();
  await borrower.reads(borrower.t('stale').split('.')[0]);
  await expect(panel('Calls received')).toContainText('error');
  await tester.look('console systems');
  await press('End fault');
  await tester.reads('Every system is well.');

  await page.getByRole('link', { name: 'Scenarios' }).click();
  await page.getByLabel('Scenario file').setInputFiles(join(ROOT, 'deploy/scenarios/overdue.yaml'));
  await press('Load scenario');
  await tester.reads('Log in as kichban');
  await page.setViewportSize({ width: 360, height: 740 });
  await tester.look('console on a phone');
});

test('the QA console acts once, refuses 0 and asks before it replaces @desktop', async ({ user: tester, ownStack, page }) => {
  const stack = await ownStack();
  const who = await stack.customer({ account: null });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const amount = page.getByRole('region', { name: 'Payments' }).getByLabel('Amount');
  const answer = async (name, reply) => {
    let question = '';
    page.once('dialog', (dialog) => {
      question = dialog.message();
      void dialog[reply]();
    });
    await button(name).click();
    await expect.poll(() => question).not.toBe('');
    return question;
  };

  await page.goto(`${stack.mocks}/#Customers/${who.cuid}`);
  await amount.fill('1.000');
  await button('Post payment').dblclick({ delay: 100 });
  await tester.reads('Posted 1.000 ₫.');
  await amount.fill('0');
  await button('Post payment').click();
  await tester.reads('The amount must be more than 0.');
  expect(await stack.qa('GET', `/payments?cuid=${who.cuid}`)).toHaveLength(who.loans[0].paidInstalments + 1);

  await page.getByRole('link', { name: 'Customers' }).click();
  await page.getByLabel('CUID', { exact: true }).fill(who.cuid);
  expect(await answer('Create customer', 'dismiss')).toContain(who.fullName);
  await tester.reads('Nothing was changed.');
  expect(await stack.qa('GET', '/customers')).toContainEqual(expect.objectContaining({ fullName: who.fullName }));
  await answer('Create customer', 'accept');
  await expect(page.getByRole('heading', { name: 'Khách Hàng Thử' })).toBeVisible();

  await stack.qa('PUT', '/faults/loan', { mode: 'closed' });
  await page.getByRole('link', { name: 'Systems' }).click();
  expect(await answer('Start fault', 'dismiss')).toContain('closed');
  expect(await stack.qa('GET', '/faults')).toMatchObject([{ mode: 'closed' }]);
  await answer('Start fault', 'accept');
  await tester.reads('Replaced “closed” with “error”.');
});

test('the QA console shows what the lender received, and whole links @desktop', async ({ user: tester, ownStack, page }) => {
  const stack = await ownStack({ flags: ['--app', 'https://vay.example/'] });
  const send = (path, body) => fetch(stack.mocks + path, { method: 'POST', body: JSON.stringify(body) });
  await page.goto(`${stack.mocks}/#Scenarios`);
  await page.getByRole('button', { name: 'Make link' }).click();
  await expect(page.locator('output a')).toHaveAttribute('href', /^https:\/\/vay\.example\/consent\/\d+$/);

  const photos = [{ side: 'front', jpeg: (await page.screenshot({ type: 'jpeg' })).toString('base64') }];
  const identityCard = { nationalId: '079090004321', photos };
  await send('/crm/customers/DEMO0001/requests', { key: 'card-key', type: 'identity_card_change', identityCard });
  await page.getByRole('link', { name: 'Requests' }).click();
  await page.locator('summary').click();
  await tester.reads('079090004321');
  await expect(page.getByAltText('Identity card, front')).toHaveJSProperty('naturalWidth', page.viewportSize().width);
  await tester.look('console request details');

  const message = { fullName: 'Lý Thị Hỏi', email: 'hoi@example.com', title: 'Hỏi về <b>lãi</b>', content: 'Bao nhiêu?' };
  await send('/crm/contact-messages', { key: 'contact-key', ...message });
  const record = { noticeVersion: '2026-01', language: 'vi', verifiedBy: 'sms_code', decidedAt: new Date() };
  await send('/consent/records', { ...record, link: 'demo', phone: '0100000099', choices: { offers: true, partners: false } });
  await page.getByRole('link', { name: 'Received' }).click();
  await tester.reads(message.title);
  await expect(page.getByRole('row', { name: /0100000099/ })).toContainText(/offers.*partners/);
  await tester.look('console received');
  await page.setViewportSize({ width: 360, height: 740 });
  await tester.look('console received on a phone');
});
