import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ version: string, dev?: boolean, optional?: boolean }} Package */

export const root = join(import.meta.dirname, '../..');

/** @type {(...path: string[]) => unknown} */
export const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

const lock = /** @type {{ packages: Record<string, Package> }} */ (readJson('package-lock.json'));

/** The locked packages that every platform installs. */
export const packages = Object.entries(lock.packages)
  .map(([folder, entry]) => ({ folder, ...entry }))
  .filter(({ folder, optional }) => folder && !optional);
