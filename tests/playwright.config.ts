import { basename, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium';
import { DIST, ROOT } from './site';

export default defineConfig({
  testDir: 'browser',
  outputDir: join(ROOT, 'test-results', basename(DIST)),
  globalSetup: './site.ts',
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { baseURL: process.env.BITFALL_URL, locale: 'en-US', launchOptions: launchOptions() },
});
