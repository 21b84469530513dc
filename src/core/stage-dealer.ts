import { createBrick } from './bricks';
import type { Form } from './form';
import { FULL, WIDTH, type Pattern } from './pattern';
import { dice, type Random } from './random';
import { SHAPES, type Colour, type Shape } from './shape';

/**
 * A Cascade stage is a pile of locks. A lock is a latch row with pairs of rows round it, each pair
 * being each other's complement. Notches in the latch are cut to fit its keys, which are the very
 * pieces that come next. Filling the latch lets the pairs fall together, from the middle out.
 *
 *     ##...#.##.   upper 2
 *     .#...##..#   upper 1, which the key's overhang completes
 *     ##...#####   latch
 *     #.#.#..##.   lower 1
 *     ..###.#..#   lower 2
 */
type Lock = readonly [keys: number, pairs: number];

/** Each stage's locks from the top down. Later stages repeat the last three. */
// prettier-ignore
const STAGES: readonly (readonly Lock[])[] = [
  [[1, 1], [2, 1]],
  [[1, 1], [2, 2]],
  [[2, 2], [1, 2]],
  [[2, 2], [2, 3]],
  [[2, 1], [2, 2], [2, 2]],
  [[2, 6]],
  [[2, 3], [2, 3]],
];
const REPEATED_STAGES = 3;

/** No stage needs more pieces than this. */
export const MOST_KEYS = 6;

interface Row {
  readonly bits: number;
  readonly colour: Colour;
}

/** Lays stage `number` (from 1) into the well. Played in order, `upcoming` can clear it. */
export function dealStage(pattern: Pattern, seed: number, number: number, upcoming: Shape[]): void {
  const random = dice(seed, 'stage', number);
  const beyond = number - 1 - STAGES.length;
  const locks = STAGES.at(beyond < 0 ? number - 1 : (beyond % REPEATED_STAGES) - REPEATED_STAGES)!;

  const rows: Row[] = [];
  const keys = [...upcoming];
  for (const [keyCount, pairs] of locks) {
    const shapes = keys.splice(0, keyCount);
    let lock: Row[];
    do lock = cutLock(shapes, pairs, random);
    while (!standsFirm([...lock, ...rows]));
    rows.unshift(...lock);
  }
  pattern.load([]);
  rows.forEach(({ bits, colour }, y) => pattern.fill(y, bits, colour));
}

/** Nothing may be loose before the player has had a turn. */
const standsFirm = (rows: Row[]): boolean =>
  rows.every(({ bits }, y) => y === 0 || (bits & rows[y - 1].bits) !== 0);

/** A lock's rows from the floor up. */
function cutLock(shapes: Shape[], pairs: number, random: Random): Row[] {
  let shaft = 0;
  let notches = 0;
  let overhang = 0;
  let deepNotch = 0;
  for (const [form, x] of placeKeys(shapes, random)) {
    const foot = (form.rows[form.bottom] >> form.left) << x;
    const head = form.top > form.bottom ? (form.rows[form.top] >> form.left) << x : 0;
    shaft |= foot | head;
    notches |= foot;
    // Nothing would hold up an O that overhung, so it sinks into a second latch row instead.
    if (head === foot) deepNotch |= foot;
    else overhang |= head;
  }

  const latches = deepNotch ? [deepNotch, notches] : [notches];
  const rows: Row[] = latches.map((gaps) => ({ bits: FULL ^ gaps, colour: 'X' }));
  const firstColour = random(SHAPES.length);
  for (let pair = 0; pair < pairs; pair++) {
    // Both halves of a pair share a colour, so the player can see what will meet.
    const colour = SHAPES[(firstColour + pair) % SHAPES.length];
    const upper = random(FULL + 1) & ~shaft;
    rows.push({ bits: upper, colour });
    rows.unshift({ bits: FULL ^ upper ^ (pair === 0 ? overhang : 0), colour });
  }
  return rows;
}

/** Lays each key flat, either way up, with a column to spare between any two. */
function placeKeys(shapes: Shape[], random: Random): [Form, x: number][] {
  const forms = shapes.map((shape) => createBrick(shape).forms[2 * random(2)]);
  for (;;) {
    let taken = 0;
    const keys: [Form, number][] = [];
    for (const form of forms) {
      const width = form.right - form.left + 1;
      const x = random(WIDTH - width + 1);
      const columns = ((1 << width) - 1) << x;
      if (columns & taken) break;
      taken |= (columns << 1) | (columns >> 1);
      keys.push([form, x]);
    }
    if (keys.length === forms.length) return keys;
  }
}
