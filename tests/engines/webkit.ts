// WebKitGTK, through its W3C WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { program } from './programs';
import { until } from './until';

const KEYS = { ArrowLeft: '\ue012', ArrowRight: '\ue014', End: '\ue010', Escape: '\ue00c' };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function webkit({ gatePort, display }) {
  const port = await freePort();
  const driver = spawn(program(['WebKitWebDriver'], 'webkit2gtk-driver'), [`--port=${port}`], {
    env: { ...process.env, ...display, LANGUAGE: 'en_US' },
    stdio: 'ignore',
  });

  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const signal = AbortSignal.timeout(90_000);
    const answer = await fetch(url, { method, body: JSON.stringify(body), signal });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`WebKit, at ${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await until('WebKitWebDriver', () => send('GET', '/status').catch(() => null));
    const gate = `127.0.0.1:${gatePort}`;
    const alwaysMatch = { proxy: { proxyType: 'manual', httpProxy: gate, sslProxy: gate } };
    const session = await send('POST', '/session', { capabilities: { alwaysMatch } });
    const command = (method, path, body) =>
      send(method, `/session/${session.sessionId}${path}`, body);
    return {
      ...tabOf(command),
      version: `WebKitGTK/${session.capabilities.browserVersion}`,
      close: () => command('DELETE', '').finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}

function tabOf(command) {
  const post = (path, body = {}) => command('POST', path, body);
  const read = (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] });
  const perform = (type, actions) => post('/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }) => ({
    type: 'pointerMove',
    x: Math.round(x),
    y: Math.round(y),
    duration: 0,
  });
  // This port's driver has no touch, so its strokes are the mouse's.
  const stroke = ([first, ...rest], gapMs) =>
    perform('pointer', [
      moveTo(first),
      { type: 'pointerDown', button: 0 },
      ...rest.flatMap((point) => [{ type: 'pause', duration: gapMs }, moveTo(point)]),
      { type: 'pointerUp', button: 0 },
    ]);
  return {
    open: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    read,
    press: (key) =>
      perform(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
    click: (point) => stroke([point]),
    stroke,
    async resize(width, height) {
      const [across, down] = await read('[outerWidth - innerWidth, outerHeight - innerHeight]');
      await post('/window/rect', { width: width + across, height: height + down });
    },
    screenshot: async () => Buffer.from(await command('GET', '/screenshot'), 'base64'),
  };
}
