// Part of `prepare`. To build a package from git, npm runs `npm install` in a temporary clone. Under
// --global that inherits the flag, and swaps the half-installed package for a link to the clone,
// which npm then deletes. This puts back what was there: a real folder with our dependencies.
import { cpSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packages, root } from './lockfile.js';

const prefix = process.env.npm_config_global_prefix;

// A link to a lasting checkout is what `npm link` is for, and is left alone.
if (prefix && basename(root).startsWith('git-clone')) {
  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/bitfall');
  if (existsSync(target) && realpathSync(target) === root) {
    unlinkSync(target);
    mkdirSync(target);
    for (const { folder } of packages.filter(({ dev }) => !dev)) {
      cpSync(join(root, folder), join(target, folder), { recursive: true });
    }
  }
}
