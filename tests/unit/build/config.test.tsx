import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isValidElement } from 'preact';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import config from '../../../vite.config';

test('JSX makes Preact elements', () => {
  expect(isValidElement(<p />)).toBe(true);
});

test('nested CSS is flattened, since Safari 16.4 cannot read it', async () => {
  const root = mkdtempSync(join(tmpdir(), 'bitfall-css-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const input = join(root, 'nested.css');
  writeFileSync(input, '.menu { p { top: 0 } &:hover { top: 1px } }');
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    build: { target: config.build.target, write: false, rolldownOptions: { input } },
  });
  expect(output.at(-1).source.trim()).toBe('.menu p{top:0}.menu:hover{top:1px}');
});
