const USUAL = 900;
const LEAST = 400;
const MOST = 2000;
const STEP = 10;
/** In play a flick can be this much lazier than in a lesson, and a lowering this much hastier. */
const MARGIN = 1.5;

/** Of an even number, the lower middle one. */
const median = (speeds: number[]): number =>
  [...speeds].sort((a, b) => a - b)[(speeds.length - 1) >> 1];

const measured = (speeds: number[]): number[] =>
  speeds.filter((speed) => speed > 0 && Number.isFinite(speed));

/**
 * A flick threshold from the `downSpeed` of strokes that the player meant as flicks and as slow
 * lowerings. Where the two overlap it sides with the lowerings: a missed drop costs a moment, and
 * an unmeant one may cost the game.
 */
export function flickSpeedFor(flicks: number[], lowers: number[]): number {
  const flick = median(measured(flicks)) as number | undefined;
  const lower = Math.max(0, ...measured(lowers));
  // The usual threshold stands unless the player's strokes come too near it.
  const floor = lower * MARGIN;
  const ceiling = (flick ?? Infinity) / MARGIN;
  const speed =
    floor <= ceiling
      ? Math.min(Math.max(USUAL, floor), ceiling)
      : Math.max(Math.sqrt(floor * ceiling), lower + STEP);
  return Math.min(Math.max(Math.round(speed / STEP) * STEP, LEAST), MOST);
}
