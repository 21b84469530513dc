import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const outDir = process.env.BITFALL_DIST ?? 'dist';

export default defineConfig({
  base: './',
  publicDir: 'assets',
  build: {
    outDir,
    // A folder named from outside is emptied only if it holds an earlier build.
    emptyOutDir: outDir === 'dist' || existsSync(join(outDir, 'sw.js')),
    target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox115'],
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
  plugins: [VitePWA({ registerType: 'prompt', injectRegister: false })],
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
});
