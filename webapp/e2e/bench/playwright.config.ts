import { defineConfig } from '@playwright/test';
import { launch, phone } from '../../playwright.config';

export default defineConfig({
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: launch(), ...phone },
});
