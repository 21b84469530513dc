import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 40_000;

/** Asks until the answer is truthy, and gives it. `what` names it if that never happens. */
export async function until(what, ask) {
  for (const latest = Date.now() + PATIENCE_MS; Date.now() < latest; await sleep(40)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
