import { defineConfig } from '@playwright/test';
import { chromium, phone } from '../../playwright.config';

export default defineConfig({ workers: 1, timeout: 180_000, reporter: 'list', use: { launchOptions: chromium, ...phone } });
