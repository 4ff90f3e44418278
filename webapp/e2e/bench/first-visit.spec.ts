import { expect, test } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { phone } from '../../playwright.config';
import { startStack } from '../support/stack';

const VISITS = 7;
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

async function visit(browser, url) {
  const page = await browser.newPage(phone);
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'networkidle' });
  await expect(page.locator('input[type=password]')).toBeVisible();
  const paint = await page.evaluate(
    () =>
      new Promise((done) =>
        new PerformanceObserver((list) => done(list.getEntries().at(-1).startTime)).observe({
          type: 'largest-contentful-paint',
          buffered: true,
        }),
      ),
  );
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  await page.close();
  return { paint, bytes };
}

test('the login page on a first visit, with a slow phone and network', async ({ browser }) => {
  const stack = await startStack();
  try {
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(browser, stack.url));
    const paints = visits.map(({ paint }) => Math.round(paint));
    console.log(`Largest paint: ${median(paints)} ms (${Math.min(...paints)} to ${Math.max(...paints)})`);
    console.log(`JavaScript: ${median(visits.map(({ bytes }) => bytes))} bytes with gzip`);
  } finally {
    stack.stop();
  }
});
