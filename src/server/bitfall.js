#!/usr/bin/env node
import { join } from 'node:path';
import { readOptions, USAGE } from './options.js';
import { serve } from './serve.js';

/** @type {(error: unknown, ...more: string[]) => never} */
const fail = (error, ...more) => {
  console.error([`bitfall: ${/** @type {Error} */ (error).message}`, ...more].join('\n\n'));
  process.exit(1);
};

let options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  fail(error, USAGE);
}

if (options.help) console.log(USAGE);
else {
  const { url, lanUrls } = await serve(join(import.meta.dirname, '../../dist'), options).catch(
    fail,
  );
  console.log(`Bitfall is at ${url}`);
  for (const lanUrl of lanUrls) console.log(`On a phone on the same network: ${lanUrl}`);
  console.log('Press Ctrl+C to stop.');
}
