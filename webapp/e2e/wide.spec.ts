import { expect, loan, test } from './support/fixtures';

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

test('a dialog starts in its first field, even if that loads last @desktop', async ({ user, stack }) => {
  await user.logIn(await stack.customer(), '/customer/change-address');
  await expect(user.field('profile:province')).toBeFocused();
});

test('a choice of loans says what its amounts are @desktop', async ({ user, stack }) => {
  await user.logIn(await stack.customer({ loans: [loan('HD-1'), loan('HD-2')] }), '/customer/payment');
  await expect(user.front.getByRole('link', { name: /HD-1/ })).toContainText(/Số tiền vay 30\.000\.000/);
});
