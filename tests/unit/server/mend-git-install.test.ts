import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SCRIPT = 'src/server/mend-git-install.js';
const CLONE = 'cache/_cacache/tmp/git-clone1';
const INSTALLED = 'prefix/lib/node_modules/bitfall';

/** Runs the script in one folder while the global package links to another. Gives what changed. */
function changes({ runIn, linkTo }) {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'bitfall-'));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true }));
  const at = (...path) => join(scratch, ...path);
  for (const folder of [CLONE, 'checkout']) {
    fs.cpSync(SCRIPT, at(folder, SCRIPT));
    fs.cpSync('package.json', at(folder, 'package.json'));
  }
  fs.mkdirSync(dirname(at(INSTALLED)), { recursive: true });
  fs.symlinkSync(at(CLONE), at(dirname(INSTALLED), 'neighbour'));
  if (linkTo) fs.symlinkSync(at(linkTo), at(INSTALLED));

  const list = (path = '') => {
    if (!fs.lstatSync(at(path)).isDirectory()) return [path];
    return [`${path}/`, ...fs.readdirSync(at(path)).flatMap((name) => list(join(path, name)))];
  };
  const before = list();
  const env = { npm_config_cache: at('cache'), npm_config_global_prefix: at('prefix') };
  execFileSync(process.execPath, [at(runIn, SCRIPT)], { env });
  const after = list();
  return {
    removed: before.filter((path) => !after.includes(path)),
    added: after.filter((path) => !before.includes(path)),
  };
}

test.skipIf(process.platform === 'win32').each([
  ['a global install from git', CLONE, CLONE, [INSTALLED], [`${INSTALLED}/`]],
  ['a local install from git', CLONE, null, [], []],
  ['a local install from git beside a linked checkout', CLONE, 'checkout', [], []],
  ['npm link', 'checkout', 'checkout', [], []],
])('%s has only a link to its temporary clone replaced', (_, runIn, linkTo, removed, added) => {
  expect(changes({ runIn, linkTo })).toEqual({ removed, added });
});
