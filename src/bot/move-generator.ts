import { FULL, WIDTH } from '../core/pattern';
import { lowestBit } from './bits';
import { FIGURES, type Figure, type Offset, type Pose } from './figure';
import { placement, SPINS, type Placement } from './placement';
import { arriving, countResting, flood, resting } from './reach';
import type { Stack } from './stack';

const MINI = SPINS.indexOf('mini');
const FULL_SPIN = SPINS.indexOf('full');
const FIFTH_TEST = 4;
const MOST_PLACEMENTS = 4 * WIDTH * 16;

/** The corners round a T's centre for each turn, the two beside its point first. */
const T_CORNERS = FIGURES.T.poses.map(({ cells }) => {
  const touches = ({ dx, dy }: Offset): number =>
    cells.filter((cell) => Math.abs(cell.dx - dx) + Math.abs(cell.dy - dy) === 1).length;
  const centre = cells.find((cell) => touches(cell) === 3)!;
  return [-1, 1]
    .flatMap((dx) => [-1, 1].map((dy) => ({ dx: centre.dx + dx, dy: centre.dy + dy })))
    .sort((a, b) => touches(b) - touches(a));
});

/** Each x in row y at which the cell at `corner` is filled. Walls and floor count. */
function filledAt({ rows }: Stack, y: number, { dx, dy }: Offset): number {
  const walled = y + dy < 0 ? -1 : ((rows[y + dy] | ~FULL) << 1) | 1;
  return walled >> (dx + 1);
}

/** Finds every place where a piece can come to rest, tucks and spins included, each set of cells once. */
export class MoveGenerator {
  /** What `generate` found, until it is next called. */
  readonly placements = new Int32Array(MOST_PLACEMENTS);
  private readonly halfTurns: boolean;

  constructor({ halfTurns }: { halfTurns: boolean }) {
    this.halfTurns = halfTurns;
  }

  /** Fills `placements`, each with the best spin that any route gives it, and returns how many. */
  generate(stack: Stack, figure: Figure, start?: Placement): number {
    const top = this.flood(stack, figure, start);
    const { placements } = this;
    const { distinct, shape } = figure;
    let count = 0;
    for (let turn = 0; turn < distinct.length; turn++) {
      for (let y = 0; y <= top; y++) {
        let row = resting(turn, y);
        const cornered = shape === 'T' && row ? row & this.cornered(stack, turn, y) : 0;
        for (; row !== 0; row &= row - 1) {
          const x = lowestBit(row);
          const spin = (cornered >> x) & 1 ? this.spinRank(stack, distinct[turn], x, y) : 0;
          placements[count++] = placement(x, y, turn, spin);
        }
      }
    }
    return count;
  }

  /** As many as `generate` would find, counted a row at a time. */
  count(stack: Stack, figure: Figure): number {
    if (this.flood(stack, figure) < 0) return 0;
    let count = 0;
    for (let turn = 0; turn < figure.distinct.length; turn++) {
      count += countResting(turn);
    }
    return count;
  }

  /** Without a `start` the piece spawns, and goes one row down if it can. -1 if it is blocked. */
  private flood(stack: Stack, figure: Figure, start?: Placement): number {
    if (!stack.fits(figure, start ?? figure.spawn)) return -1;
    return flood(stack, figure, start ?? stack.fallen(figure, figure.spawn, 1), this.halfTurns);
  }

  /** Each x in row y at which a T has three corners filled. */
  private cornered(stack: Stack, turn: number, y: number): number {
    const corners = T_CORNERS[turn];
    const a = filledAt(stack, y, corners[0]);
    const b = filledAt(stack, y, corners[1]);
    const c = filledAt(stack, y, corners[2]);
    const d = filledAt(stack, y, corners[3]);
    return (a & b & (c | d)) | (c & d & (a | b));
  }

  private spinRank(stack: Stack, pose: Pose, x: number, y: number): number {
    const corners = T_CORNERS[pose.turn];
    const pointHeld = filledAt(stack, y, corners[0]) & filledAt(stack, y, corners[1]) & (1 << x);
    const arrivals = this.halfTurns ? pose.allArrivals : pose.quarterArrivals;
    let rank = 0;
    for (let i = 0; i < arrivals.length; i++) {
      const { earlier, quarters } = arrivals[i];
      if (!arriving(pose.turn, y, 1 << x, arrivals[i])) continue;
      if (pointHeld || (earlier.length === FIFTH_TEST && quarters !== 2)) return FULL_SPIN;
      rank = MINI;
    }
    return rank;
  }
}
