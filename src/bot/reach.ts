import { countBits, highestBit, shifted, spread } from './bits';
import type { Arrival, Figure, Pose } from './figure';
import { turnOf, xOf, yOf, type Placement } from './placement';
import type { Stack } from './stack';

// Every position that a piece can be brought to. Positions are kept as rows, like the well: bit x
// of row y stands for the piece at (x, y), so one operation moves up to ten of them. The maps belong
// to the module and hold the last `flood`, because engines then compile their addresses in.

/** Kicks lift a piece fewer rows than this above the stack, or above where it started. */
const CLIMB = 4;
/** Rows under the floor, where nothing fits, so that a kick needs no bounds test. */
const CELLAR = 8;

const slot = (turn: number, y: number): number => (turn << 6) + CELLAR + y;

const room = new Int32Array(slot(4, 0));
const reached = new Int32Array(slot(4, 0));
/** For each turn, bit y is set while row y has room that has not been reached. */
const gaps = new Int32Array(4);
/** Rows from here up are all alike, and are kept as this one. */
let ceiling = 0;

/** Floods from `start`, which must fit. Returns the highest row that the piece might rest in. */
export function flood(stack: Stack, figure: Figure, start: Placement, halfTurns: boolean): number {
  const { poses, distinct } = figure;
  // With room to turn above the stack, the whole sky is reached without a search.
  const inSky = yOf(start) - poses[turnOf(start)].swing >= stack.height;
  ceiling = inSky ? stack.height : Math.max(stack.height, yOf(start)) + CLIMB;

  let anyGaps = 0;
  for (let turn = 0; turn < distinct.length; turn++) anyGaps |= pour(stack, poses[turn], inSky);
  // Mostly that is all, and no kick need be tried.
  if (inSky && (anyGaps === 0 || distinct.length === 1)) return ceiling;

  for (let turn = distinct.length; turn < 4; turn++) copyTwin(poses[turn]);
  if (!inSky) enter(turnOf(start), yOf(start), 1 << xOf(start));
  if (!turnIntoGaps(figure, halfTurns) && inSky) return ceiling;
  for (let turn = distinct.length; turn < 4; turn++) mergeIntoTwin(poses[turn]);
  return ceiling;
}

/** The reached positions in row y that cannot go down. Only for a distinct pose. */
export const resting = (turn: number, y: number): number =>
  reached[slot(turn, y)] & ~room[slot(turn, y - 1)];

export function countResting(turn: number): number {
  let count = 0;
  for (let at = slot(turn, 0), end = at + ceiling; at <= end; at++) {
    count += countBits(reached[at] & ~room[at - 1]);
  }
  return count;
}

/** Which of the `wanted` positions in row y this kick test ends on, from a reached position. */
export function arriving(turn: number, y: number, wanted: number, arrival: Arrival): number {
  const { from, dx, dy, earlier } = arrival;
  let ends = wanted & shifted(reached[slot(from, Math.min(y - dy, ceiling))], dx);
  for (let i = 0; ends !== 0 && i < earlier.length; i++) {
    ends &= ~shifted(room[slot(turn, Math.min(y + earlier[i].dy, ceiling))], -earlier[i].dx);
  }
  return ends;
}

/** Maps a pose's room, and lets what is in the sky fall and slide into it. Returns its gaps. */
function pour({ rows }: Stack, { turn, cells, columns }: Pose, inSky: boolean): number {
  const { dx: ax, dy: ay } = cells[0];
  const { dx: bx, dy: by } = cells[1];
  const { dx: cx, dy: cy } = cells[2];
  const { dx, dy } = cells[3];
  const floor = slot(turn, 0);
  let falling = inSky ? columns : 0;
  let rowsWithGaps = 0;
  room[floor + ceiling] = columns;
  reached[floor + ceiling] = falling;
  for (let y = ceiling - 1; y >= 0; y--) {
    const blocked =
      (rows[y + ay] >> ax) | (rows[y + by] >> bx) | (rows[y + cy] >> cx) | (rows[y + dy] >> dx);
    const free = columns & ~blocked;
    falling &= free;
    if (falling !== free) {
      falling = spread(falling, free);
      if (falling !== free) rowsWithGaps |= 1 << y;
    }
    room[floor + y] = free;
    reached[floor + y] = falling;
  }
  return (gaps[turn] = rowsWithGaps);
}

/** Gaps are few, so it is cheaper to ask what turns into them than to turn all that is reached. */
function turnIntoGaps({ poses }: Figure, halfTurns: boolean): boolean {
  let gained = false;
  // Done once every pose has been tried since the last gain.
  for (let turn = 0, idle = 0; idle < 4; turn = (turn + 1) & 3, idle++) {
    const arrivals = halfTurns ? poses[turn].allArrivals : poses[turn].quarterArrivals;
    for (let rows = gaps[turn]; rows !== 0; rows &= gaps[turn]) {
      const y = highestBit(rows);
      rows ^= 1 << y;
      const gap = room[slot(turn, y)] & ~reached[slot(turn, y)];
      let left = gap;
      for (let i = 0; left !== 0 && i < arrivals.length; i++) {
        left ^= arriving(turn, y, left, arrivals[i]);
      }
      if (left === gap) continue;
      enter(turn, y, gap ^ left);
      gained = true;
      idle = 0;
    }
  }
  return gained;
}

/** Adds positions to row y, and all that they can slide and fall to. */
function enter(turn: number, y: number, positions: number): void {
  for (; positions !== 0; y--) {
    const at = slot(turn, y);
    reached[at] = spread(reached[at] | positions, room[at]);
    if (reached[at] === room[at]) gaps[turn] &= ~(1 << y);
    positions = reached[at] & room[at - 1] & ~reached[at - 1];
  }
}

/** Twins fall and slide alike. Only their kicks differ. */
function copyTwin({ turn, twin }: Pose): void {
  gaps[turn] = gaps[twin];
  for (let y = 0; y <= ceiling; y++) {
    room[slot(turn, y)] = room[slot(twin, y)];
    reached[slot(turn, y)] = reached[slot(twin, y)];
  }
}

function mergeIntoTwin({ turn, twin }: Pose): void {
  for (let y = 0; y <= ceiling; y++) reached[slot(twin, y)] |= reached[slot(turn, y)];
}
