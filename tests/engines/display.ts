import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { program } from './programs';

/** An unseen X screen. `env` sends a browser to it, even from a Wayland desktop. */
export async function openDisplay() {
  const flags = ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn(program(['Xvfb'], 'xvfb'), flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  return {
    env: { DISPLAY: `:${parseInt(number)}`, GDK_BACKEND: 'x11', MOZ_ENABLE_WAYLAND: '0' },
    close: () => server.kill(),
  };
}
