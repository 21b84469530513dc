// Firefox's and WebKit's only way out. They have no switch that turns the network off, so they are
// given a proxy that leads to the game and nowhere else.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';

/** Not loopback by name, so a browser trusts it no more than an address on a home network. */
export const LAN_HOST = 'bitfall.test';

/** Gives `{ port, close }`. A WebSocket needs a tunnel, which also leads to the game alone. */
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
  const tunnel = (socket) => {
    const toSite = connect(site.port, site.hostname);
    pipeline(socket, toSite, socket, () => {});
    return toSite;
  };
  // Firefox asks for the tunnel first, and WebKit sends its handshake straight away.
  server.on('connect', ({ url }, socket) => {
    if (!hosts.includes(url)) return socket.destroy();
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    tunnel(socket);
  });
  server.on('upgrade', ({ url, headers }, socket) => {
    const { host, pathname } = new URL(url, 'http://nowhere.invalid');
    if (!hosts.includes(host)) return socket.destroy();
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    tunnel(socket).write(`GET ${pathname} HTTP/1.1\r\n${lines.join('')}\r\n`);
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
