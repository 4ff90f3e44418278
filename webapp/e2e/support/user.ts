import { expect, test } from '@playwright/test';
import axe from 'axe-core';
import { join } from 'node:path';
import { logInByCalls } from './quickLogin';
import { PASSWORD } from './stack';
import { translate } from './words';

export const PIN = '739182';

/** What `fill` needs for a new password or PIN, which is typed twice. */
export const newPassword = (password) => ({ 'identity:password.new': password, 'identity:password.confirm': password });
export const newPin = (pin) => ({ 'identity:pin.new': pin, 'identity:pin.confirm': pin });

/** Somebody at a browser. Controls are named by their translation keys, such as `login:username`. */
export class User {
  page;
  stack;
  language = 'vi';

  constructor(page, stack) {
    this.page = page;
    this.stack = stack;
  }

  get onPhone() {
    return this.page.viewportSize().width < 768;
  }

  t(name, values?) {
    return translate(this.language, name, values);
  }

  async speak(language) {
    this.language = language;
    await this.page.addInitScript((chosen) => localStorage.setItem('language', chosen), language);
  }

  enlargeText() {
    return this.page.context().addCookies([{ name: 'size', value: 'large', url: this.stack.url }]);
  }

  open(path) {
    return this.page.goto(this.stack.url + path);
  }

  /** The topmost dialog, or else the page's own content. */
  get front() {
    return this.page.locator('[role=dialog], main:not([aria-hidden] *, [aria-hidden])').last();
  }

  field(key) {
    return this.front.getByLabel(this.t(key), { exact: true });
  }

  async fill(fields) {
    for (const [key, text] of Object.entries(fields)) await this.field(key).fill(text);
  }

  control(key, values?) {
    const name = new RegExp('^' + this.t(key, values).replace(/[.?()+]/g, '\\$&'));
    return ['button', 'link', 'checkbox', 'switch', 'radio']
      .map((role) => this.front.getByRole(role, { name }))
      .reduce((all, one) => all.or(one))
      .first();
  }

  press(key, values?) {
    return this.control(key, values).click();
  }

  unfold(key) {
    return this.front.locator('summary', { hasText: this.t(key) }).click();
  }

  reads(text) {
    return expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  sees(key, values?) {
    return this.reads(this.t(key, values));
  }

  isAt(path) {
    return expect(this.page).toHaveURL(this.stack.url + path);
  }

  refused(key) {
    return expect(this.field(key)).toHaveAttribute('aria-invalid', 'true');
  }

  async latestCode(to) {
    await expect(this.field('identity:code.label')).toBeVisible();
    return (await this.stack.qa('GET', `/messages?to=${to}`)).find((message) => message.code).code;
  }

  async passCode(to) {
    await this.press('identity:code.send');
    await this.fill({ 'identity:code.label': await this.latestCode(to) });
  }

  async identify(who, action = 'account:continue') {
    await this.fill({ 'identity:nationalId': who.nationalId, 'identity:dateOfBirth': '07/05/1990' });
    await this.press(action);
  }

  async typeLogin(who, password = PASSWORD) {
    await this.fill({ 'login:username': who.username, 'login:password': password });
    await this.press('login:logIn');
  }

  async createPin() {
    await this.fill(newPin(PIN));
    await this.press('login:createPin');
    await expect(this.page).not.toHaveURL(/create-pin/);
  }

  /** Logs in on a new device, creates a PIN, and opens a page. */
  async logIn(who, path = '/customer') {
    await logInByCalls(this, who, { password: PASSWORD, pin: PIN });
    await this.open(path);
  }

  /** The same through the screens, for tests about what a login leaves in the browser. */
  async logInByHand(who, path = '/customer') {
    await this.open('/');
    await this.typeLogin(who);
    await this.passCode(who.phone);
    await this.createPin();
    await this.open(path);
  }

  async logOut() {
    await this.open('/customer/setting');
    await this.press('logout');
  }

  /** Asks for 20 million over 12 months, as far as the page that shows what will be sent. */
  async reviewLoan() {
    await this.fill({ 'requests:amount': '20 triệu', 'requests:term': '12' });
    await this.press('requests:continue');
    await this.fill({ 'requests:income': '15.000.000 đ' });
    await this.press('requests:review');
    await this.sees('requests:totalRepayment');
  }

  /** The gateway carries out the next call to this path under /api, and its reply never arrives. */
  loseReply(path) {
    const lose = async (route) => {
      await route.fetch();
      await route.abort();
    };
    return this.page.route(`**/api${path}`, lose, { times: 1 });
  }

  /** Changes the data in each of the gateway's replies to this path under /api. */
  alterReplies(path, alter) {
    return this.page.route(`**/api${path}`, async (route) => {
      const response = await route.fetch();
      const reply = await response.json();
      alter(reply.data);
      await route.fulfill({ json: reply });
    });
  }

  /** Fails on a serious axe finding or a page wider than the screen. With SOVAY_TEST_SHOTS it saves a screenshot in that folder. */
  async look(name) {
    const { page } = this;
    await expect(page.locator('h1').first()).toBeVisible();
    await expect(page.locator('.skeleton, .loading-overlay, [aria-busy=true]')).toHaveCount(0);
    if (process.env.SOVAY_TEST_SHOTS) {
      const file = `${test.info().project.name}-${this.language}-${name.replace(/\W+/g, '_')}.png`;
      await page.screenshot({
        path: join(process.env.SOVAY_TEST_SHOTS, file),
        fullPage: !(await page.getByRole('dialog').count()),
      });
    }
    if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        name,
      )
      .toEqual([]);
    expect
      .soft(await page.evaluate('document.documentElement.scrollWidth'), `the width of ${name}`)
      .toBeLessThanOrEqual(page.viewportSize().width);
  }
}
