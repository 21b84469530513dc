import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Game, PHONE, stackOf } from '../browser/driver/game';
import { touch } from '../browser/driver/touch';
import { launchOptions } from '../chromium';
import { ROOT, serveSite } from '../site';
import { play } from '../unit/input/thumb';

async function compare(game, { name, points }) {
  const thumb = { points, t: points.at(-1).t };
  const { brick, pattern, queue } = play(thumb).game;
  await game.practise();
  const now = await touch(game, thumb);
  const seen = JSON.stringify([now.active.cells, stackOf(now), now.hold]);
  const meant = JSON.stringify([brick.cells(), pattern.toText(), queue.held]);
  return seen === meant ? [] : [`${name}: real touches give ${seen}, the classifier ${meant}`];
}

/** Plays each stroke on a fresh production build, and names those that differ from the classifier. */
export async function checkOnThePage(strokes) {
  const outDir = mkdtempSync(join(tmpdir(), 'bitfall-'));
  let site, browser;
  try {
    const env = { ...process.env, BITFALL_DIST: outDir };
    execSync('npm run build', { cwd: ROOT, env, stdio: 'pipe' });
    site = await serveSite(outDir);
    browser = await chromium.launch(launchOptions());
    const game = new Game(await browser.newPage({ ...PHONE, baseURL: site.url }));
    const mismatches = [];
    for (const stroke of strokes) mismatches.push(...(await compare(game, stroke)));
    return mismatches;
  } finally {
    await browser?.close();
    site?.close();
    rmSync(outDir, { recursive: true });
  }
}
