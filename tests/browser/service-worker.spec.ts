// The build configuration, service worker and update offer, on three real builds of a small site.
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, devices, expect, test } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../chromium';
import { ROOT, serveSite } from '../site';

test.describe.configure({ mode: 'default' });

let scratch, host, url;

function publish(version) {
  rmSync(join(scratch, 'host/games'), { recursive: true, force: true });
  cpSync(join(scratch, `v${version}`), join(scratch, 'host/games/bitfall'), { recursive: true });
}

test.beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'bitfall-'));
  for (const version of [1, 2, 3]) {
    await build({
      configFile: join(ROOT, 'vite.config.ts'),
      root: join(import.meta.dirname, 'small-site'),
      define: { VERSION: version },
      build: { outDir: join(scratch, `v${version}`), emptyOutDir: true },
      logLevel: 'error',
    });
  }
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

test.beforeEach(async () => {
  publish(1);
  writeFileSync(join(scratch, 'host/index.html'), 'Another page on the same host');
  host = await serveSite(join(scratch, 'host'));
  url = `${host.url}games/bitfall/`;
});
test.afterEach(() => host.close());

/** Polls through reloads. */
const soon = (page, read) => expect.poll(() => page.evaluate(read).catch(() => 'loading'));

async function visit(context, query = '') {
  const page = await context.newPage();
  await page.goto(url + query);
  await soon(page, () => navigator.serviceWorker.controller?.state).toBe('activated');
  return page;
}

const chunksOf = (page) => page.evaluate(() => Promise.all([site.lazy(), site.worker()]));

async function comeBackTo(page, version) {
  publish(version);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await soon(page, () => site.accept !== null).toBe(true);
}

async function accept(page, version) {
  await page.evaluate(() => site.accept());
  await soon(page, () => site.version).toBe(version);
}

const keptLazyChunks = async () => {
  const requests = await (await caches.open((await caches.keys())[0])).keys();
  return requests.filter(({ url }) => url.includes('/lazy-')).length;
};

test('one visit to a sub-path makes every chunk and any query work offline', async ({
  context,
}) => {
  let loads = 0;
  context.on('request', (request) => (loads += Number(request.isNavigationRequest())));
  const first = await visit(context);
  host.close();
  expect(await chunksOf(first)).toEqual([1, 1]);
  expect(await first.evaluate(() => site.accept)).toBeNull();
  expect(loads).toBe(1);

  for (const query of ['?mode=sprint&seed=1', 'index.html?fumen=v115@vh/A', '#replay=abc']) {
    expect(await chunksOf(await visit(context, query))).toEqual([1, 1]);
  }
});

test('accepting reloads one tab, and another keeps its old chunks offline', async ({ context }) => {
  const playing = await visit(context);
  const idle = await visit(context);
  await comeBackTo(idle, 2);
  expect(await idle.evaluate(() => site.version)).toBe(1);
  await accept(idle, 2);
  await comeBackTo(idle, 3);
  await accept(idle, 3);

  host.close();
  expect(await chunksOf(idle)).toEqual([3, 3]);
  expect(await chunksOf(playing)).toEqual([1, 1]);
  await accept(playing, 3);
});

test('an update that was put off is offered again after a reload', async ({ context }) => {
  const page = await visit(context);
  await comeBackTo(page, 2);
  await page.reload();
  await soon(page, () => site.accept !== null).toBe(true);
  await accept(page, 2);
  host.close();
  expect(await chunksOf(page)).toEqual([2, 2]);
});

/** As a host looks halfway through an upload. */
function loseLazyChunk() {
  const assets = join(scratch, 'host/games/bitfall/assets');
  rmSync(
    join(
      assets,
      readdirSync(assets).find((name) => name.startsWith('lazy-')),
    ),
  );
}

test('an update that failed, twice, is offered once it can be had', async ({ context }) => {
  const page = await visit(context);
  publish(2);
  loseLazyChunk();
  for (let tries = 0; tries < 2; tries++) {
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await new Promise((failed) => {
        registration.addEventListener('updatefound', () =>
          registration.installing?.addEventListener('statechange', failed),
        );
        document.dispatchEvent(new Event('visibilitychange'));
      });
    });
  }
  expect(await page.evaluate(() => site.accept)).toBeNull();
  await comeBackTo(page, 2);
  await accept(page, 2);
});

test('a first visit that could not fetch the worker gets it later', async ({ page }) => {
  rmSync(join(scratch, 'host/games/bitfall/sw.js'));
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.register('./sw.js').catch(() => {}));
  publish(1);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await soon(page, () => navigator.serviceWorker.controller?.state).toBe('activated');
});

test('a file that the host no longer has is cured by a reload', async ({ browser }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url);
  publish(2);
  expect(await page.evaluate(() => site.lazy().catch(site.whyNotLoaded))).toBe('gone');
  await page.evaluate(() => void site.reloadIntoNewest());
  await soon(page, () => site.lazy()).toBe(2);
  await page.close();
});

test('the worker’s copy does not pass for an answer from the host', async ({ context }) => {
  const page = await visit(context);
  expect(await page.evaluate(() => site.whyNotLoaded())).toBe('gone');
  host.close();
  expect(await page.evaluate(() => site.whyNotLoaded())).toBe('offline');
});

test('old files go when the game is next opened alone', async ({ context }) => {
  const page = await visit(context);
  await comeBackTo(page, 2);
  await accept(page, 2);
  await page.close();
  await expect
    .poll(async () => {
      const alone = await visit(context);
      return alone.evaluate(keptLazyChunks).finally(() => alone.close());
    })
    .toBe(1);
  host.close();
  expect(await chunksOf(await visit(context))).toEqual([2, 2]);
});

test('the policy allows our own styles and dialogs, and no other inline code', async ({ page }) => {
  await page.goto(url);
  await expect(page.locator('h1')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(page.locator('h1')).toHaveCSS('font-size', '50px');
  await page.locator('dialog').evaluate((dialog) => dialog.showModal());
  await page.getByRole('button').click();
  await expect(page.locator('dialog')).toBeHidden();

  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(/Policy/);
  await expect(page.addStyleTag({ content: 'h1 { color: red }' })).rejects.toThrow();
});

test('the splash paints while the stylesheet is still on its way', async ({ page }) => {
  await page.route('**/*.css', () => {});
  await page.goto(url, { waitUntil: 'commit' });
  await soon(page, () => performance.getEntriesByName('first-contentful-paint').length).toBe(1);
});

test('the browser finds nothing against installing', async () => {
  const context = await chromium.launchPersistentContext(join(scratch, 'profile'), launchOptions());
  const devtools = await context.newCDPSession(await visit(context));
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  await context.close();
  expect(installabilityErrors).toEqual([]);
});

test("the browser's install offer is held back, and shown once when asked", async ({ page }) => {
  await page.goto(url);
  const steps = await page.evaluate(async () => {
    const steps = [site.install.way()];
    const offer = new Event('beforeinstallprompt', { cancelable: true });
    dispatchEvent(Object.assign(offer, { prompt: async () => steps.push('shown') }));
    steps.push(offer.defaultPrevented, site.install.way());
    await site.install.prompt();
    await site.install.prompt();
    return [...steps, site.install.way()];
  });
  expect(steps).toEqual([null, true, 'prompt', 'shown', null]);
});

test('an iPhone installs by Add to Home Screen', async ({ browser }) => {
  const { userAgent, hasTouch } = devices['iPhone 13'];
  const page = await browser.newPage({ userAgent, hasTouch });
  await page.goto(url);
  expect(await page.evaluate(() => site.install.way())).toBe('ios');
  await page.close();
});
