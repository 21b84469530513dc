// Checks each vector file in a folder with the module of the same name in checks/.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

const MOST_SHOWN = 10;

const namesIn = (folder, extension) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(extension))
    .map((file) => basename(file, extension));

function fail(message) {
  console.error(message);
  process.exit(1);
}

function attempt(what, step) {
  try {
    return step();
  } catch (error) {
    throw new Error(`${what}: ${error.message}`, { cause: error });
  }
}

/** Prints one file's counts. Throws unless it passes. */
async function checkFile(folder, name) {
  // A TextDecoder drops a byte order mark, which JSON.parse would refuse.
  const read = () => new TextDecoder().decode(readFileSync(join(folder, `${name}.json`)));
  const text = attempt('cannot be read', read);
  const vectors = attempt('is not valid JSON', () => JSON.parse(text));
  const { default: check } = await import(`./checks/${name}.ts`);
  const { checked, mismatches } = await (async () => check(vectors))().catch((cause) => {
    throw new Error(`could not be checked; is it in its format? ${cause.message}`, { cause });
  });
  if (checked === 0) throw new Error('holds no cases');
  console.log(`${name}.json: ${checked} checked, ${mismatches.length} mismatched`);
  for (const mismatch of mismatches.slice(0, MOST_SHOWN)) console.log(`  ${mismatch}`);
  if (mismatches.length > 0) throw new Error('FAILED');
}

const args = process.argv.slice(2);
if (args.length !== 1) fail('Usage: npm run conformance -- DIR');
// npm runs scripts in the package's folder, and says in INIT_CWD where the person was.
const folder = resolve(process.env.INIT_CWD ?? '.', args[0]);

let found;
try {
  found = namesIn(folder, '.json');
} catch ({ code }) {
  const reasons = { ENOENT: 'does not exist', ENOTDIR: 'is a file, not a folder' };
  fail(`${folder} ${reasons[code] ?? `cannot be read (${code})`}.`);
}

const known = namesIn(join(import.meta.dirname, 'checks'), '.ts');
if (!found.some((name) => known.includes(name))) {
  fail(`${folder} holds no vector files. Expected any of: ${known.join('.json, ')}.json.`);
}
for (const name of found) {
  if (!known.includes(name)) console.log(`${name}.json: not a known vector file, left out`);
  else {
    await checkFile(folder, name).catch(({ message }) => {
      console.error(`${name}.json ${message}`);
      process.exitCode = 1;
    });
  }
}
