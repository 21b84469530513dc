// What a phone's browser does around the game, on a bare page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { transformWithOxc } from 'vite';
import { ROOT } from '../site';

const HOME = 'http://localhost/';
const [VIEWPORT] = /<meta name="viewport".*>/.exec(readFileSync(join(ROOT, 'index.html'), 'utf8'));

test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });

/** Runs `script` after a module of src/platform, having come from another page. */
async function open(page, module, script, address = '') {
  const file = join(ROOT, `src/platform/${module}.ts`);
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file);
  const body = `${VIEWPORT}<h1>Page</h1><script type="module">${code};${script}</script>`;
  await page.route('**/*', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: route.request().url().endsWith('before') ? '' : body,
    }),
  );
  await page.goto(`${HOME}before`);
  await page.goto(HOME + address);
  const devtools = await page.context().newCDPSession(page);
  // Playwright's own evaluate counts as a touch, which is the very thing that Back uses up.
  const read = async (expression) =>
    (await devtools.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  const soon = (expression) =>
    expect.poll(() => read(expression).catch(() => 'loading'), { intervals: [20] });
  async function back(times = 1) {
    const { currentIndex, entries } = await devtools.send('Page.getNavigationHistory');
    await devtools.send('Page.navigateToHistoryEntry', {
      entryId: entries[currentIndex - times].id,
    });
  }
  return { devtools, read, soon, back };
}

test.describe('Back', () => {
  const GAME = `
    Object.assign(window, { backs: 0, links: 0, atTitle: false });
    onBack(() => (backs++, !atTitle));
    addEventListener('hashchange', () => links++);`;

  test('is heard any number of times, and Chromium finds no entry to skip', async ({ page }) => {
    const { devtools, read, soon, back } = await open(page, 'back', GAME);
    const issues = [];
    devtools.on('Audits.issueAdded', ({ issue }) =>
      issues.push(issue.details.genericIssueDetails?.errorType),
    );
    await devtools.send('Audits.enable');
    await page.touchscreen.tap(100, 300);
    for (let backs = 1; backs <= 6; backs++) {
      await back();
      await soon('backs').toBe(backs);
    }
    expect(issues).not.toContain('NavigationEntryMarkedSkippable');
    // An entry added now would be skipped, which shows that the check can fail.
    await read(`history.pushState(null, '')`);
    await expect.poll(() => issues).toContain('NavigationEntryMarkedSkippable');
  });

  test('twice at once stays, and once from the title leaves, also after a reload', async ({
    page,
  }) => {
    const { read, soon, back } = await open(page, 'back', GAME);
    await page.touchscreen.tap(100, 300);
    await back(2);
    await soon('backs').toBe(1);
    await page.reload();
    await back();
    await soon('backs').toBe(1);
    await read('atTitle = true');
    await back();
    await soon('location.href').toBe(`${HOME}before`);
  });

  test('does not reopen a link that was closed, and a pasted link is still heard', async ({
    page,
  }) => {
    const { read, soon, back } = await open(page, 'back', GAME, '#replay=1');
    await page.touchscreen.tap(100, 300);
    await read(`history.replaceState(history.state, '', './')`);
    await back();
    await soon('[backs, location.hash]').toEqual([1, '']);
    await page.goto(`${HOME}#replay=2`);
    await soon('[backs, links]').toEqual([1, 1]);
    await page.touchscreen.tap(100, 300);
    await back();
    await soon('[backs, links, location.hash]').toEqual([2, 1, '#replay=2']);
    await read('atTitle = true');
    await back();
    await soon('location.href').toBe(`${HOME}before`);
  });
});

test('a pinch zoom is undone, and the page can be pinched again', async ({ page }) => {
  const { devtools, read, soon } = await open(page, 'zoom', 'window.resetZoom = resetZoom');
  const viewport = `document.querySelector('meta').content`;
  const usual = await read(viewport);
  async function pinch() {
    for (let step = 0; step <= 10; step++) {
      const touchPoints = [-1, 1].map((way, id) => ({
        id,
        x: 195 + way * (30 + 10 * step),
        y: 400,
      }));
      await devtools.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  for (let round = 0; round < 2; round++) {
    await pinch();
    await soon('visualViewport.scale').toBeGreaterThan(1.5);
    await read('resetZoom(), resetZoom()');
    await soon(viewport).toBe(usual);
    expect(await read('[visualViewport.scale, visualViewport.offsetLeft]')).toEqual([1, 0]);
  }
});
