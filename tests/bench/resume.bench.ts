// What saving and reopening cost as a game grows, in Chromium with a profile on disk.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../chromium';
import { median } from '../median';

const GAMES = {
  'a usual game': { pieces: 500 },
  'ten times that': { pieces: 5000 },
  'two hours': { minutes: 120 },
};

const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;

const entry = join(import.meta.dirname, 'resume-page.ts');
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: { write: false, lib: { entry, formats: ['es'] } },
});

const profile = mkdtempSync(join(tmpdir(), 'bitfall-bench-'));
const context = await chromium.launchPersistentContext(profile, launchOptions());
try {
  await context.route('**/*', (route) =>
    route.request().url().endsWith('.js')
      ? route.fulfill({ contentType: 'text/javascript', body: output[0].code })
      : route.fulfill({ contentType: 'text/html', body: '<script type=module src=b.js></script>' }),
  );
  const page = await context.newPage();
  await page.goto('http://localhost/');
  const run = (name, given?) => page.evaluate(([name, given]) => bench[name](given), [name, given]);

  await run('saves', 10);
  console.log('Saving, over 200 saves: mean in the call, median until committed');
  for (const pieces of [10, 10_000]) {
    const { inCall, committed } = await run('saves', pieces);
    console.log(
      `  at piece ${pieces}: ${mean(inCall).toFixed(2)} ms, ${median(committed).toFixed(1)} ms`,
    );
  }

  console.log('Reopening in a fresh page, from opening the archive to a live match: median of 5');
  for (const [name, length] of Object.entries(GAMES)) {
    const { pieces, actions } = await run('store', length);
    const times = [];
    while (times.length < 5) {
      await page.reload();
      const reopened = await run('reopen');
      if (reopened.pieces !== pieces) throw new Error(`${name} reopened as another game`);
      times.push(reopened.ms);
    }
    console.log(`  ${name} (${pieces} pieces, ${actions} actions): ${median(times).toFixed(0)} ms`);
  }
} finally {
  await context.close();
  rmSync(profile, { recursive: true, force: true });
}
