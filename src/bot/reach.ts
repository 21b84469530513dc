import { highestBit, shifted, spread } from './bits';
import type { Arrival, Figure, Pose } from './figure';
import { turnOf, xOf, yOf, type Placement } from './placement';
import type { Stack } from './stack';

/** Kicks lift a piece fewer rows than this above the stack, or above where it started. */
const CLIMB = 4;
/** Rows under the floor, where nothing fits, so that a kick needs no bounds test. */
const CELLAR = 8;

const slot = (turn: number, y: number): number => (turn << 6) + CELLAR + y;

/**
 * Every position that a piece can be brought to. Positions are kept as rows, like the well: bit x
 * of row y stands for the piece at (x, y), so one operation moves up to ten of them.
 */
export class Reach {
  /** Rows from here up are all alike, and are kept as this one. */
  ceiling = 0;
  private readonly room = new Int32Array(slot(4, 0));
  private readonly reached = new Int32Array(slot(4, 0));
  /** For each turn, bit y is set while row y has room that has not been reached. */
  private readonly gaps = new Int32Array(4);

  constructor(private readonly halfTurns: boolean) {}

  /** `start` must fit. */
  flood(stack: Stack, figure: Figure, start: Placement): void {
    const { poses, distinct } = figure;
    const turn = turnOf(start);
    if (yOf(start) - poses[turn].swing >= stack.height) {
      // With room to turn above the stack, the whole sky is reached without a search.
      this.ceiling = stack.height;
      let gaps = 0;
      for (let i = 0; i < distinct.length; i++) gaps |= this.pour(stack, poses[i], true);
      // Mostly that is all, and no kick need be tried.
      if (gaps === 0 || distinct.length === 1) return;
      for (let i = distinct.length; i < 4; i++) this.pour(stack, poses[i], true);
    } else {
      this.ceiling = Math.max(stack.height, yOf(start)) + CLIMB;
      for (let i = 0; i < 4; i++) this.pour(stack, poses[i], false);
      this.enter(turn, yOf(start), 1 << xOf(start));
    }
    this.turnIntoGaps(figure);
    for (let i = distinct.length; i < 4; i++) this.mergeIntoTwin(poses[i]);
  }

  /** The reached positions in row y that cannot go down. Only for a distinct pose. */
  resting(turn: number, y: number): number {
    return this.reached[slot(turn, y)] & ~this.room[slot(turn, y - 1)];
  }

  arrivals(pose: Pose): readonly Arrival[] {
    return this.halfTurns ? pose.allArrivals : pose.quarterArrivals;
  }

  /** Which of the `wanted` positions in row y this kick test ends on, from a reached position. */
  arriving(turn: number, y: number, wanted: number, { from, dx, dy, earlier }: Arrival): number {
    const { reached, room, ceiling } = this;
    let ends = wanted & shifted(reached[slot(from, Math.min(y - dy, ceiling))], dx);
    for (let i = 0; ends !== 0 && i < earlier.length; i++) {
      ends &= ~shifted(room[slot(turn, Math.min(y + earlier[i].dy, ceiling))], -earlier[i].dx);
    }
    return ends;
  }

  /** Maps a pose's room, and lets what is in the sky fall and slide into it. Returns its gaps. */
  private pour({ rows }: Stack, { turn, cells, columns }: Pose, skyReached: boolean): number {
    const { room, reached, ceiling } = this;
    const { dx: ax, dy: ay } = cells[0];
    const { dx: bx, dy: by } = cells[1];
    const { dx: cx, dy: cy } = cells[2];
    const { dx, dy } = cells[3];
    let falling = skyReached ? columns : 0;
    let gaps = 0;
    room[slot(turn, ceiling)] = columns;
    reached[slot(turn, ceiling)] = falling;
    for (let y = ceiling - 1; y >= 0; y--) {
      const blocked =
        (rows[y + ay] >> ax) | (rows[y + by] >> bx) | (rows[y + cy] >> cx) | (rows[y + dy] >> dx);
      const free = columns & ~blocked;
      falling = spread(falling & free, free);
      room[slot(turn, y)] = free;
      reached[slot(turn, y)] = falling;
      if (falling !== free) gaps |= 1 << y;
    }
    return (this.gaps[turn] = gaps);
  }

  /** Gaps are few, so it is cheaper to ask what turns into them than to turn all that is reached. */
  private turnIntoGaps({ poses }: Figure): void {
    // Done once every pose has been tried since the last gain.
    for (let turn = 0, idle = 0; idle < 4; turn = (turn + 1) & 3, idle++) {
      const arrivals = this.arrivals(poses[turn]);
      for (let rows = this.gaps[turn]; rows !== 0; rows &= this.gaps[turn]) {
        const y = highestBit(rows);
        rows ^= 1 << y;
        const gap = this.room[slot(turn, y)] & ~this.reached[slot(turn, y)];
        let left = gap;
        for (let i = 0; left !== 0 && i < arrivals.length; i++) {
          left ^= this.arriving(turn, y, left, arrivals[i]);
        }
        if (left === gap) continue;
        this.enter(turn, y, gap ^ left);
        idle = 0;
      }
    }
  }

  /** Adds positions to row y, and all that they can slide and fall to. */
  private enter(turn: number, y: number, positions: number): void {
    const { room, reached } = this;
    for (; positions !== 0; y--) {
      const at = slot(turn, y);
      reached[at] = spread(reached[at] | positions, room[at]);
      if (reached[at] === room[at]) this.gaps[turn] &= ~(1 << y);
      positions = reached[at] & room[at - 1] & ~reached[at - 1];
    }
  }

  private mergeIntoTwin({ turn, twin }: Pose): void {
    const { reached } = this;
    for (let y = 0; y <= this.ceiling; y++) reached[slot(twin, y)] |= reached[slot(turn, y)];
  }
}
