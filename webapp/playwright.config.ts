import { defineConfig } from '@playwright/test';
import { execSync } from 'node:child_process';

const FULL_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

function firstInstalled(programs: string[]): string {
  const lookup = programs.map((program) => `command -v ${program}`).join(' || ');
  return process.env.CHROMIUM ?? execSync(lookup).toString().trim();
}

export const launch = (programs = FULL_BROWSERS) => ({
  executablePath: firstInstalled(programs),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic', '--no-first-run'],
});

// The headless shell is the same engine without a window, and takes a third less time.
const headless = launch(['chromium-headless-shell', ...FULL_BROWSERS]);

// A machine with no graphics card would emulate one, which is slower than drawing without.
const launchOptions = { ...headless, args: [...headless.args, '--disable-gpu', '--disable-software-rasterizer'] };

export const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

// These folders have a project or a configuration of their own.
const testIgnore = ['**/e2e/{bench,browsers,matrix,walk}/**'];

// Both sizes share each flow's logic, so by default a desktop gets its own tests and the journeys about money.
const onDesktop = process.env.SOVAY_TEST_DESKTOP === 'all' ? /./ : /@desktop|\b(pay|notices|settlement)\.spec/;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // page.route cannot see what a service worker fetches, so only the tests about the worker allow it.
  use: { launchOptions, actionTimeout: 15_000, reducedMotion: 'reduce', screenshot: 'only-on-failure', serviceWorkers: 'block' },
  projects: [
    { name: 'phone', testIgnore, use: phone, grepInvert: /@desktop/ },
    { name: 'desktop', testIgnore, use: { viewport: { width: 1366, height: 768 } }, grep: onDesktop, grepInvert: /@phone/ },
    { name: 'walk', testDir: 'e2e/walk', use: { screenshot: 'off' } },
  ],
});
