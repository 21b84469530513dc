/** No event waits this long to be delivered, so a time further from now is on another clock. */
const SAME_CLOCK_MS = 10_000;

/** From that other clock to ours. The usual one counts from 1970. */
let offset = -performance.timeOrigin;

/**
 * When an event happened, on the clock of `performance.now()`. WebKit stamps some events 0, and
 * others from 1970 or from before the device slept: believed, those would run a game to its end.
 * One offset serves them all, so that the samples of a stroke keep their spacing.
 */
export function stampOf({ timeStamp }: Pick<Event, 'timeStamp'>): number {
  const now = performance.now();
  const isNear = (stamp: number) => Math.abs(stamp - now) < SAME_CLOCK_MS;
  if (!(timeStamp > 0)) return now;
  if (isNear(timeStamp)) return timeStamp;
  if (!isNear(timeStamp + offset)) offset = now - timeStamp;
  return timeStamp + offset;
}
