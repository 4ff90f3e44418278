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
