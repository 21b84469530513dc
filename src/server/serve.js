import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { filesOf } from './files.js';

/**
 * Serves a built game. A failure is thrown in words for the person at the terminal.
 * @param {string} folder
 * @param {{ port: number, host: string }} where
 */
export async function serve(folder, { port, host }) {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built game in ${folder}. Run "npm run build" first.`);
  }
  const server = createServer(filesOf(folder));
  // Bounds how many pipelined requests can wait.
  server.maxRequestsPerSocket = 1000;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (cause);
    /** @type {Record<string, string | undefined>} */
    const reasons = {
      EADDRINUSE: `Port ${port} is in use. Choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    };
    const reason = reasons[code ?? ''] ?? `Cannot listen on --host ${host} (${message}).`;
    throw new Error(reason, { cause });
  }
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    ...addressesOf(bound),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * What to type into a browser: `url` on this machine, and `lanUrls` on others.
 * @param {{ address: string, port: number }} bound
 */
export function addressesOf({ address, port }, interfaces = networkInterfaces) {
  /** @param {string} host */
  const urlOf = (host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return { url: urlOf(address), lanUrls: [] };
  const lanUrls = Object.values(interfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOf(address));
  return { url: urlOf('127.0.0.1'), lanUrls };
}
