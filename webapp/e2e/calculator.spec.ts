import { expect, loan, test } from './support/fixtures';

const showsToItsLowerEdge = (element) => {
  const { x, width, bottom } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, bottom - 1));
};

test('the calculator prices a slider, a chip and typing, and never shows an old price', async ({ user, stack, page }) => {
  const who = await stack.customer({ loans: [loan('CALC-1'), loan('CALC-2')] });
  await user.logIn(who, '/customer/request-topup');
  const amount = user.field('requests:amount');
  const instalment = user.front.locator('.price .amount');
  await expect(instalment).toHaveText(/\d/);
  await user.look('calculator');
  for (const part of [amount, instalment, user.control('requests:continue')]) {
    expect.soft(await part.evaluate(showsToItsLowerEdge), `${part} needs no scrolling`).toBe(true);
  }

  const asked = new Promise((arrived) => void page.route('**/estimate', arrived, { times: 1 }));
  await user.press('requests:millions', { amount: 40 });
  await expect(amount).toHaveValue('40.000.000');
  const held = await asked;
  await expect(user.front.locator('.price')).not.toHaveText(/\d/);
  await held.continue();
  await expect(instalment).toHaveText(/\d/);

  await user.field('requests:term.slider').press('End');
  await expect(user.field('requests:term')).toHaveValue('48');
  await amount.clear();
  await amount.pressSequentially('200000');
  await expect(user.front.locator('.price')).toContainText('10.000.000');
  await amount.press('Home');
  await amount.press('ArrowRight');
  await page.keyboard.type('35');
  await expect(amount).toHaveValue('23.500.000');
  await expect(instalment).toHaveText(/\d/);
  const calculated = await instalment.textContent();

  await user.press('requests:continue');
  await user.fill({ 'requests:income': '15000000', 'requests:email.optional': '' });
  await user.look('details of a loan');
  await user.press('requests:review');
  await expect(user.front.locator('.total')).toContainText(calculated);
  await user.press('requests:send');
  await user.sees('flows:result.submitted');
  expect(await stack.qa('GET', `/requests?cuid=${who.cuid}`)).toMatchObject([{ amount: 23_500_000 }]);
});

test('in a currency with cents, what is typed counts as whole dollars', async ({ user, stack }) => {
  const who = await stack.customer();
  await user.speak('en');
  await user.alterReplies('/offers', ({ offers }) => offers.forEach((offer) => (offer.currency = 'USD')));
  await user.logIn(who, '/customer/request-additional-loan');
  await expect(user.field('requests:amount')).toHaveValue('100,000');

  await user.fill({ 'requests:amount': '200k' });
  await user.press('requests:continue');
  await user.refused('requests:amount');
  await expect(user.front.locator('.price')).toContainText('Enter an amount of USD above zero, such as 1,500.00.');

  await user.fill({ 'requests:amount': '200,000.5' });
  await user.press('requests:continue');
  await user.fill({ 'requests:income': '3000' });
  await user.press('requests:review');
  const sent = user.page.waitForRequest('**/requests/additional-loan');
  await user.press('requests:send');
  expect((await sent).postDataJSON()).toMatchObject({ amount: '20000050', monthlyIncome: '300000' });
  await user.sees('flows:result.submitted');
});

test('long amounts on the chips stay within a small phone @phone', async ({ user, stack, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await user.enlargeText();
  await user.alterReplies('/offers', ({ offers }) => offers.forEach((offer) => (offer.currency = 'USD')));
  await user.logIn(await stack.customer(), '/customer/request-additional-loan');
  await expect(user.field('requests:amount')).toHaveValue('100.000');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
});

test('with large text and several loans, Continue needs no scrolling @phone', async ({ user, stack }) => {
  await user.enlargeText();
  await user.logIn(await stack.customer({ loans: [loan('LARGE-1'), loan('LARGE-2')] }), '/customer/request-topup');
  await expect(user.page.locator('html')).toHaveCSS('font-size', '19px');
  await expect(user.front.locator('.price .amount')).toHaveText(/\d/);
  expect(await user.control('requests:continue').evaluate(showsToItsLowerEdge)).toBe(true);
});

test('a price whose reply was lost is asked for again with one tap', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/request-additional-loan');
  const price = user.front.locator('.price');
  await expect(price.locator('.amount')).toHaveText(/\d/);

  await user.loseReply('/offers/*/estimate');
  await user.fill({ 'requests:amount': '20 triệu' });
  await expect(price).toContainText(user.t('error.network'));
  await expect(price.locator('.amount')).not.toHaveText(/\d/);

  await user.press('retry');
  await expect(price.locator('.amount')).toHaveText(/\d/);
  await expect(user.control('retry')).toHaveCount(0);
});
