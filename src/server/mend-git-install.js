// Part of `prepare`. To build a package from git, npm runs `npm install` in a temporary clone. Under
// --global that inherits the flag, and swaps this package's own folder for a link to the clone,
// which npm then deletes (npm/cli#6984). This turns that link back into an empty folder, for npm to
// unpack into. The swap also loses the dependencies, which is why package.json bundles them.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';

const { npm_config_cache: cache, npm_config_global_prefix: prefix } = process.env;
const root = join(import.meta.dirname, '../..');

// A link to a lasting checkout is what `npm link` is for, and is left alone.
const temporary = cache && existsSync(cache) && root.startsWith(realpathSync(cache) + sep);

if (temporary && prefix) {
  const ownFolder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/bitfall');
  if (existsSync(ownFolder) && realpathSync(ownFolder) === root) {
    unlinkSync(ownFolder);
    mkdirSync(ownFolder);
  }
}
