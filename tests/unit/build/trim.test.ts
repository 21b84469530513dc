import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { trim } from '../../../src/build/trim';

const root = mkdtempSync(join(tmpdir(), 'bitfall-trim-'));
afterAll(() => rmSync(root, { recursive: true }));

mkdirSync(join(root, 'package'));
for (const [file, code] of Object.entries({
  'main.js': `
    import { Mask, maskMixin } from './package/Mask.mjs';
    import { pool } from './package/pool.mjs';
    import { Sprite, helpers, measure } from './package/Sprite.mjs';
    export default { Mask, maskMixin, pool, Sprite, helpers, measure };`,
  'package/Mask.mjs': `class Mask { heavy() {} }; const maskMixin = { a: 1 }; export { Mask, maskMixin };`,
  'package/pool.mjs': `const pool = { size: 100 }; export { pool };`,
  'package/Sprite.mjs': `
    // A character outside ASCII must not shift the cuts: 方块
    class Sprite { get tint() { return 1; } set tint(_) {} draw() { return 'drawn'; } }
    const helpers = { swap() {}, keep() {} };
    function measure() { return 5; }
    export { Sprite, helpers, measure };`,
})) {
  writeFileSync(join(root, file), code);
}

async function built(unused) {
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [trim({ folder: '/package/', modules: {}, ...unused })],
    build: { write: false, lib: { entry: 'main.js', formats: ['iife'], name: 'built' } },
  });
  return new Function(`${output[0].code}; return built;`)();
}

test('what is listed is left out, and the rest works', async () => {
  const { Mask, maskMixin, pool, Sprite, helpers, measure } = await built({
    modules: { masks: 'Mask' },
    replacements: { pool: '{ size: 0 }' },
    functions: { Sprite: 'tint swap measure' },
  });
  expect([new Mask().heavy, Mask.extension, maskMixin]).toEqual([undefined, { type: [] }, {}]);
  expect(pool).toEqual({ size: 0 });
  expect(Object.getOwnPropertyNames(Sprite.prototype)).toEqual(['constructor', 'draw']);
  expect([new Sprite().draw(), Object.keys(helpers), measure()]).toEqual([
    'drawn',
    ['keep'],
    undefined,
  ]);
});

test.each([
  ['Mesh', { modules: { masks: 'Mask Mesh' } }],
  ['ticker', { replacements: { ticker: '{}' } }],
  ['Sprite.skew', { functions: { Sprite: 'tint skew' } }],
  ['Text.draw', { functions: { Text: 'draw' } }],
])('the build fails, and names it, if %s is listed and is not there', async (name, unused) => {
  await expect(built(unused)).rejects.toThrow(`not found in /package/: ${name}`);
});
