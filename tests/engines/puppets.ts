// Chromium and Firefox, which puppeteer drives. Each gives the same tab as webkit.ts does.
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../chromium';
import { LAN_HOST } from './gate';
import { program } from './programs';

export function chromium() {
  const { executablePath, args } = launchOptions('--no-sandbox', '--lang=en-US');
  const withLanHost = (flag) => flag.replace('rules=', `rules=MAP ${LAN_HOST} 127.0.0.1, `);
  return tabOf({ executablePath, args: args.map(withLanHost) });
}

export function firefox({ gatePort, display }) {
  return tabOf({
    browser: 'firefox',
    executablePath: program(['firefox-esr', 'firefox'], 'firefox-esr'),
    // Headless Firefox has no WebGL.
    headless: false,
    env: { ...process.env, ...display },
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': gatePort,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': gatePort,
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'intl.accept_languages': 'en-US',
      'webgl.force-enabled': true,
    },
  });
}

async function tabOf(options) {
  const browser = await puppeteer.launch({ ...options, timeout: 90_000 });
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  return {
    version: await browser.version(),
    errors,
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    read: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    click: ({ x, y }) => page.mouse.click(x, y),
    async stroke([first, ...rest], gapMs) {
      const finger = await page.touchscreen.touchStart(first.x, first.y);
      for (const { x, y } of rest) await sleep(gapMs).then(() => finger.move(x, y));
      await finger.end();
    },
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
