import { expect, test } from './support/fixtures';

async function openLink(user, phone) {
  const { link } = await user.stack.qa('POST', '/consent-links', {
    name: 'Lý Thị Kín',
    phone,
    gender: 'female',
    campaign: `TET-${phone.slice(-3)}`,
  });
  await user.open(`/consent/${link}`);
  await user.sees('profile:consent.whose', { phone: `*******${phone.slice(-3)}` });
  return async () => (await user.stack.qa('GET', `/consent-records?link=${link}`)).map(({ choices }) => choices);
}

test('a consent link shows its result after a lost reply and after a reload', async ({ user, page }) => {
  const recorded = await openLink(user, '0977123401');
  await user.front.getByRole('checkbox').first().check();
  await user.press('public:continue');
  await user.sees('profile:consent.agreed');
  await user.look('consent code');

  await user.loseReply('/consent/*');
  await user.passCode('0977123401');
  await expect(user.front.getByRole('alert')).toBeVisible();

  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await user.sees('public:choicesSaved');
    await user.reads('Lý Thị Kín');
  }
  await user.look('consent after a reload');
  expect(await recorded()).toEqual([{ offers: true, analytics: false, partners: false }]);
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toMatch(/Kín|0977123401/);

  await user.press('profile:consent.change');
  await expect(user.front.getByRole('checkbox').first()).toBeChecked();
});

test('refusing every purpose takes a choice of its own @phone', async ({ user }) => {
  const recorded = await openLink(user, '0977123402');
  await user.press('public:continue');
  await user.sees('profile:consent.chooseOne');
  await user.look('consent with nothing ticked');
  await user.press('profile:consent.none');
  await user.passCode('0977123402');
  await user.sees('public:noOffers');
  expect(await recorded()).toEqual([{ offers: false, analytics: false, partners: false }]);
});

test('an interest in a product reaches the CRM once, with its campaign @phone', async ({ user, page, stack }) => {
  await openLink(user, '0977123403');
  await user.front.getByRole('checkbox').first().check();
  await user.press('public:continue');
  await user.passCode('0977123403');
  await user.loseReply('/consent/*/interest');
  await user.press('public:interest');
  await expect(user.front.getByRole('alert')).toBeVisible();
  await user.press('public:interest');
  await user.sees('public:interest.told');
  await page.reload();
  await user.sees('public:interest.told');
  await user.look('interest told');
  const held = await stack.qa('GET', `/interests?link=${page.url().split('/').at(-1)}`);
  expect(held).toMatchObject([{ campaign: 'TET-403', phone: '0977123403' }]);
});
