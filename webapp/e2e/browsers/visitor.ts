import { expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { translate } from '../support/words';

/** Runs in the page. It finds a field by its label, or a control by the start of its words, in the topmost dialog or the page. */
function findInPage(selector, words) {
  const front = [...document.querySelectorAll('[role=dialog]')].pop() ?? document.querySelector('main');
  const isNamed = (element) =>
    element.labels?.length ? element.labels[0].innerText.trim() === words : element.innerText.trim().startsWith(words);
  const found = [...(front?.querySelectorAll(selector) ?? [])].find(isNamed);
  found?.scrollIntoView({ block: 'center', behavior: 'instant' });
  return found;
}

/** Somebody at a browser that WebDriver drives. Controls are named by their translation keys, as for `User`. */
export class Visitor {
  browser;
  stack;

  constructor(browser, stack) {
    this.browser = browser;
    this.stack = stack;
  }

  open(path) {
    return this.browser.send('POST', '/url', { url: this.stack.url + path });
  }

  run(script, ...args) {
    return this.browser.send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  /** WebDriver waits for nothing, so this tries until the element is there and takes the command. */
  #use(selector, key, command, body) {
    return expect(async () => {
      const element = await this.run(findInPage, selector, translate('vi', key));
      expect(element, `${key} on the page`).toBeTruthy();
      await this.browser.send('POST', `/element/${Object.values(element)[0]}/${command}`, body);
    }).toPass({ timeout: 20_000, intervals: [100] });
  }

  press(key) {
    return this.#use('a, button, summary, label.choice', key, 'click', {});
  }

  async fill(fields) {
    for (const [key, text] of Object.entries(fields)) await this.#use('input', key, 'value', { text });
  }

  reads(text) {
    return expect.poll(() => this.run(() => document.body.innerText), { intervals: [100] }).toContain(text);
  }

  sees(key, values?) {
    return this.reads(translate('vi', key, values));
  }

  async passCode(to) {
    await this.press('identity:code.send');
    await this.sees('identity:code.sent.sms');
    const messages = await this.stack.qa('GET', `/messages?to=${to}`);
    await this.fill({ 'identity:code.label': messages.find((message) => message.code).code });
  }

  /** With SOVAY_TEST_SHOTS it saves a screenshot in that folder. */
  async photograph(name) {
    if (!process.env.SOVAY_TEST_SHOTS) return;
    writeFileSync(join(process.env.SOVAY_TEST_SHOTS, `${name}.png`), await this.browser.send('GET', '/screenshot'), 'base64');
  }
}
