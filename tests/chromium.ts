// Finds or installs the browser for tests and benchmarks: `chromium.launch(launchOptions())`.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = [
  'chromium',
  'google-chrome-stable',
  'google-chrome',
  'chromium-browser',
  'chrome',
];

const FLAGS = [
  // Software WebGL, so that pictures are the same with or without a GPU.
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  // Nothing but this machine can be reached.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--no-proxy-server',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function usualPlaces(env) {
  const onMac = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
  );
  const onWindows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe'));
  const onLinux = ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/snap/bin/chromium'];
  return [...onMac, ...onWindows, ...onLinux, chromium.executablePath()];
}

/** The program that CHROMIUM names, or else the first on PATH or in a usual place. */
export function findChromium(env = process.env, places = usualPlaces(env)) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = (command) => folders.map((folder) => join(folder, command));
  if (!env.CHROMIUM) return [...COMMANDS.flatMap(onPath), ...places].find(existsSync);
  const named = [env.CHROMIUM, ...onPath(env.CHROMIUM)].find(existsSync);
  if (!named)
    throw new Error(`CHROMIUM is set to "${env.CHROMIUM}", but there is no such program.`);
  return named;
}

/** The ways to install one, best first. As root on Debian, apt brings its libraries too. */
function installers() {
  if (process.getuid?.() !== 0) return ['npx playwright install --no-shell chromium'];
  const apt = 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium';
  const playwright = 'npx playwright install --with-deps --no-shell chromium';
  // Ubuntu's package is only a pointer to a snap.
  const onDebian = spawnSync('grep', ['-qx', 'ID=debian', '/etc/os-release']).status === 0;
  return onDebian ? [apt, playwright] : [playwright];
}

export function ensureChromium(find = findChromium, commands = installers) {
  if (find()) return find();
  for (const command of commands()) {
    console.error(`No Chrome or Chromium was found. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
    if (find()) return find();
  }
  throw new Error(
    'Could not find or install Chrome or Chromium. Install either, or set CHROMIUM to its path.',
  );
}

export const launchOptions = (...moreFlags) => ({
  executablePath: ensureChromium(),
  args: [...FLAGS, ...moreFlags],
});
