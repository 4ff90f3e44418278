import { expect, loan, test } from './support/fixtures';

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toLocaleDateString('en-GB');

test('a late borrower is offered help and no loan, and each word reaches the lender once', async ({ user, stack, page }) => {
  const who = await stack.customer({ loans: [loan('HD-LATE', 4)] });
  await user.logIn(who);
  await user.sees('flows:late.help');
  await user.look('late home');
  await expect(page.getByText(user.t('loans:offers'))).toHaveCount(0);

  await user.press('loans:details');
  await user.sees('loans:lateCharges');
  await user.press('title.schedule');
  await user.sees('loans:schedule.lateCharges');
  await user.look('late schedule');

  await user.open('/customer/request-additional-loan');
  await user.sees('requests:noOffer.late');
  await expect(user.control('help:pay')).toHaveAttribute('href', '/customer/payment/HD-LATE');
  await user.look('no offer while late');
  await user.press('flows:late.days', { days: 16 });
  await user.reads('CIC');
  await user.look('payment help');

  await user.press('help:payment_promise');
  await user.fill({ 'help:payment_promise.date': inDays(-3) });
  await user.press('help:send');
  await user.refused('help:payment_promise.date');
  await user.fill({ 'help:payment_promise.date': inDays(5) });
  await user.loseReply('/requests/service');
  await user.press('help:send');
  await user.sees('submission.noReply');
  await page.reload();
  await user.sees('flows:result.submitted');
  await user.reads(inDays(5));

  await user.open('/customer/payment-help/HD-LATE?type=payment_query');
  await user.fill({ 'help:payment_query.date': inDays(-1), 'help:payment_query.amount': '1.586.000' });
  await user.field('help:photo').setInputFiles({ name: 'receipt.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await user.sees('profile:photo.remove');
  await user.look('payment query');
  await user.control('help:send').dblclick();
  await user.sees('flows:result.submitted');
  await user.look('payment query sent');
  const held = await stack.qa('GET', `/requests?cuid=${who.cuid}`);
  expect(held.map(({ serviceType }) => serviceType)).toEqual(['payment_query', 'payment_promise']);
  expect(held[0].details.photos).toHaveLength(1);

  await user.open('/customer/payment-help/HD-LATE');
  await user.press('help:write');
  await expect(user.field('public:email')).toHaveValue(who.email);
  await user.fill({ 'public:title': 'Phí', 'public:content': 'Xin gọi lại cho tôi.' });
  await user.look('own contact form');
  await user.press('public:send');
  await user.sees('public:sent');
  expect(await stack.qa('GET', `/contact-messages?email=${who.email}`)).toMatchObject([{ contractNumber: 'HD-LATE' }]);
});

test('a request has a page, with its reason or a way to cancel it', async ({ user, stack }) => {
  const who = await stack.customer();
  const file = (type) => stack.qa('POST', '/requests', { cuid: who.cuid, type, amount: 20_000_000, termMonths: 12 });
  await stack.qa('PUT', `/requests/${(await file('top_up')).reference}`, { status: 'rejected', reason: 'Thu nhập chưa đủ' });
  await file('additional_loan');
  await user.logIn(who, '/customer/requests');
  await user.look('requests with pages');
  await user.press('flows:type.top_up');
  await user.sees('requests:steps');
  await user.reads('Thu nhập chưa đủ');
  await expect(user.control('requests:cancel')).toHaveCount(0);

  await user.press('flows:request.history');
  await user.press('flows:type.additional_loan');
  await user.sees('requests:step.received');
  await user.look('request page');
  await user.press('requests:cancel');
  await user.press('requests:cancel.confirm');
  await user.sees('flows:result.cancelled.next');
  await user.look('request cancelled');
  expect((await stack.qa('GET', `/requests?cuid=${who.cuid}`))[0].cancelled).toBe(true);
});
