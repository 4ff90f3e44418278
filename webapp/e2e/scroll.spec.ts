import { expect, test } from './support/fixtures';

test.beforeEach(async ({ user, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await user.enlargeText();
});

/** A heading that lies under the app bar is in the viewport too, so this asks what is drawn at its place. */
async function expectInView(locator) {
  const isOnTop = (element) => {
    const { x, y, width } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + 2));
  };
  await expect.poll(() => locator.evaluate(isOnTop), { message: `${locator} to be in view` }).toBe(true);
}

const heading = (user, key) => user.front.getByRole('heading', { name: user.t(key) });

test('the result of a request is shown from its start @phone', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/request-additional-loan');
  await user.reviewLoan();
  await user.press('requests:send');
  await expectInView(heading(user, 'flows:result.submitted'));
});

test('a step of a request is shown from its start @phone', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/request-additional-loan');
  await user.reviewLoan();
  await expectInView(heading(user, 'requests:check'));
  await user.press('requests:edit');
  await expectInView(user.field('requests:amount'));
});

test('a page of notifications is shown from its start @phone', async ({ user, stack }) => {
  const who = await stack.customer();
  for (let number = 1; number <= 45; number++) {
    await stack.qa('POST', '/notifications', { cuid: who.cuid, title: `Tin ${number}`, body: 'Nội dung' });
  }
  await user.logIn(who, '/customer/notification');
  // The second time, a page comes from the cache, and no placeholder shortens the screen in between.
  for (let turns = 0; turns < 2; turns++) {
    await user.press('settings:older');
    await user.reads('2/');
    await user.press('settings:newer');
    await expectInView(user.front.getByText('Tin 45'));
  }
});

test('each step of a consent link is shown from its start @phone', async ({ user, stack }) => {
  const { link } = await stack.qa('POST', '/consent-links', { name: 'Lý Thị Kín', phone: '0977123409', gender: 'female' });
  await user.open(`/consent/${link}`);
  const whose = user.front.getByText(user.t('profile:consent.whose', { phone: '*******409' }));
  await user.press('profile:consent.none');
  await user.sees('profile:consent.choices');
  await expectInView(whose);
  await user.press('public:reread');
  await user.sees('profile:consent.none');
  await expectInView(whose);
});

test('an empty result leaves the page where its reader has it @phone', async ({ user, page }) => {
  await user.open('/faq');
  const search = user.front.getByRole('searchbox');
  await search.fill('zzzz');
  await search.blur();
  await user.sees('public:faq.none');
  expect(await page.evaluate('scrollY')).toBe(0);
});
