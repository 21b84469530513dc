// Installs the locked packages unless they are there already, so that every npm script works on a
// fresh clone. It runs before any package exists, so it may import none.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ version: string, optional?: boolean }} Package */

const root = join(import.meta.dirname, '../..');

/** @type {(...path: string[]) => unknown} */
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

const lock = /** @type {{ packages: Record<string, Package> }} */ (readJson('package-lock.json'));

const installed = Object.entries(lock.packages)
  .filter(([folder, { optional }]) => folder && !optional)
  .every(
    ([folder, { version }]) =>
      existsSync(join(root, folder, 'package.json')) &&
      /** @type {Package} */ (readJson(folder, 'package.json')).version === version,
  );

if (!installed) {
  console.error('Installing packages...');
  // This may run inside `npm install --global` or `npm pack --dry-run`, whose flags are inherited.
  const local = '--global=false --location=project --dry-run=false --prefix .';
  const { status } = spawnSync(
    `npm ci ${local} --include=dev --ignore-scripts --no-audit --no-fund`,
    // Standard output is left to the script that was asked for.
    { cwd: root, shell: true, stdio: ['ignore', process.stderr, process.stderr] },
  );
  process.exitCode = status ?? 1;
}
