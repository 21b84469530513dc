import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of `commands` that is on PATH. Throws with the Debian package that has it. */
export function program(commands, debianPackage) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const paths = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const found = paths.find(existsSync);
  if (found) return found;
  throw new Error(`${commands[0]} is not on PATH. On Debian: apt-get install ${debianPackage}`);
}
