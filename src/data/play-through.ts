import { Match } from '../core/match';
import type { Replay } from '../core/replay';
import { BadInput } from './bad-input';
import { LIMITS } from './limits';

const SLICE_MS = 20;
const ACTIONS_PER_LOOK = 500;

let sliceEnds = 0;

/** Awaited between steps of long work, so that the page still paints and answers. */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnds) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnds = performance.now() + SLICE_MS;
}

/** `Match.from` for a stranger's log: in slices, and given up if it is too much work. */
export async function playThrough({ terms, actions, duration }: Replay): Promise<Match> {
  const match = new Match(terms);
  let events = 0;
  match.onEvent = () => {
    if (++events > LIMITS.events) throw new BadInput('tooLong');
  };
  for (let i = 0; i < actions.length; i++) {
    if (i % ACTIONS_PER_LOOK === 0) await breathe();
    match.apply(actions[i]);
  }
  match.advanceTo(duration);
  return match;
}
