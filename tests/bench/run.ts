// Runs every benchmark, or the named ones. Each has a process of its own, so none warms another.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const SUFFIX = '.bench.ts';
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => basename(file, SUFFIX));

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n== ${name} ==`);
  const script = join(import.meta.dirname, name + SUFFIX);
  if (spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' }).status !== 0) {
    console.error(`The ${name} benchmark failed.`);
    process.exitCode = 1;
  }
}
