import { defineConfig } from '@playwright/test';
import { execSync } from 'node:child_process';

export const chromium = {
  executablePath: process.env.CHROMIUM ?? execSync('command -v chromium || command -v chromium-browser').toString().trim(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic', '--no-first-run'],
};

export const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export default defineConfig({
  testDir: 'e2e',
  testIgnore: 'bench/**',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: chromium, actionTimeout: 15_000, reducedMotion: 'reduce', screenshot: 'only-on-failure' },
  projects: [
    { name: 'phone', use: phone, grepInvert: /@desktop/ },
    { name: 'desktop', use: { viewport: { width: 1366, height: 768 } }, grepInvert: /@phone/ },
  ],
});
