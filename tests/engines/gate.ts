// Firefox's and WebKit's only way out. They have no switch that turns the network off, so they are
// given a proxy that leads to the game and nowhere else.
import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** Not loopback by name, so a browser trusts it no more than an address on a home network. */
export const LAN_HOST = 'bitfall.test';

/** Gives `{ port, close }`. HTTPS needs a tunnel, which Node refuses unless told otherwise. */
export async function openGate(siteUrl) {
  const site = new URL(siteUrl);
  const hosts = [site.host, `${LAN_HOST}:${site.port}`];
  const server = createServer((asked, answer) => {
    const url = new URL(asked.url, 'http://nowhere.invalid');
    if (!hosts.includes(url.host)) return answer.writeHead(403).end();
    request(site, { path: url.pathname + url.search, headers: asked.headers }, (served) =>
      served.pipe(answer.writeHead(served.statusCode, served.headers)),
    )
      .on('error', () => answer.destroy())
      .end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: server.address().port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
