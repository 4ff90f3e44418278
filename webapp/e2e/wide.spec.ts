import { expect, test } from './support/fixtures';

test('buttons stand in the middle of a wide card, and do not stretch across it @desktop', async ({ user }) => {
  await user.open('/tutorial');
  for (const key of ['public:next', 'public:skip']) {
    const button = await user.control(key).boundingBox();
    const card = await user.front.locator('.card').boundingBox();
    expect(button.x + button.width / 2).toBeCloseTo(card.x + card.width / 2, 0);
    expect(button.width).toBeLessThan(card.width * 0.6);
  }
});

test('the menu marks the section of a page that lies two levels down @desktop', async ({ user, page, stack }) => {
  await user.logIn(await stack.customer());
  await user.open('/customer/setting/my-device');
  await expect(page.locator('.menu .menu-link.active')).toHaveAttribute('href', '/customer/setting');
});
