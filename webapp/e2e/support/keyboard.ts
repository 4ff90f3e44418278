import { expect } from '@playwright/test';
import { User } from './user';

const MOST_TABS = 60;

const isUncovered = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return (element.closest('label') ?? element).contains(onTop);
};

/** Somebody with no pointer, who must see each control that they reach. */
export class KeyboardUser extends User {
  async tabTo(target) {
    await expect(target).toBeEnabled();
    for (let tabs = 0; tabs < MOST_TABS && !(await target.evaluate((element) => element.matches(':focus'))); tabs++) {
      await this.page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
    await expect.poll(() => target.evaluate(isUncovered), `${target} is in sight`).toBe(true);
  }

  async fill(fields) {
    for (const [key, text] of Object.entries(fields)) {
      await this.tabTo(this.field(key));
      await this.page.keyboard.type(text);
    }
  }

  async press(key, values?) {
    await this.tabTo(this.control(key, values));
    await this.page.keyboard.press('Enter');
  }
}
