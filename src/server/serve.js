import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { addressesOf } from './addresses.js';
import { filesOf } from './files.js';
import { relayEndpoint, RelayOnlyUpgrades } from './relay/endpoint.js';

/** @typedef {{ port: number, host: string }} Where */

/**
 * Serves a built game and its relay. A failure is thrown in words for the person at the terminal.
 * @param {string} folder
 * @param {Where} where
 */
export async function serve(folder, where) {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built game in ${folder}. Run "npm run build" first.`);
  }
  const server = await listen(where);
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  const files = filesOf(folder);
  // Looked up each time, since a laptop moves between networks.
  const relay = relayEndpoint(() => addressesOf(bound).lanUrls);

  server.on('request', (request, response) => {
    if (!relay.answer(request, response)) files(request, response);
  });
  server.on('upgrade', (request, stream, head) => relay.upgrade(request, stream, head));
  // Failing to accept one connection, as when out of descriptors, must not end the others.
  server.on('error', ({ message }) => console.error(`bitfall: ${message}`));
  // Bounds how many pipelined requests can wait.
  server.maxRequestsPerSocket = 1000;

  return {
    ...addressesOf(bound),
    async close() {
      server.close();
      server.closeAllConnections();
      relay.close();
      await once(server, 'close');
    },
  };
}

/** @param {Where} where */
async function listen({ port, host }) {
  const server = createServer({ IncomingMessage: RelayOnlyUpgrades });
  try {
    await once(server.listen(port, host), 'listening');
    return server;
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
}
