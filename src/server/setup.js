// Installs the locked packages unless they are there already, so that every npm script works on a
// fresh clone. It runs before any package exists, so it may import none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packages, readJson, root } from './lockfile.js';

const installed = packages.every(
  ({ folder, version }) =>
    existsSync(join(root, folder, 'package.json')) &&
    /** @type {{ version: string }} */ (readJson(folder, 'package.json')).version === version,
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
