import type { ActionKind } from '../core/action';
import { contains, type Edges } from './edges';
import { Finger, type StrokeReport } from './finger';
import type { Player } from './ports';
import type { GestureSettings } from './stroke';
import type { Point } from './trail';

export interface GestureOptions {
  settings(): GestureSettings;
  /** A tap inside it holds. */
  holdArea?(): Edges | null;
  /** Told of each touch that ends with a lift. */
  onStroke?(stroke: StrokeReport): void;
}

/** What a tap does on the left half and on the right. */
const TAP_TURNS = {
  sides: ['ccw', 'cw'],
  swapped: ['cw', 'ccw'],
  cw: ['cw', 'cw'],
  ccw: ['ccw', 'ccw'],
} as const;

// Two fingers that pull down this far, at the same time, drop at any speed.
const PULL_ROWS = 2;
const TOGETHER_MS = 200;

/** Every touch on one surface. Each is read alone, so a second thumb never spoils the first. */
export class Fingers {
  private readonly touching = new Map<number, Finger>();

  constructor(
    private readonly player: Player,
    private readonly options: GestureOptions,
    private readonly surface: () => Edges,
  ) {}

  touch(id: number, point: Point): void {
    const tapAction = (contact: Point) => this.tapAction(contact);
    this.touching.set(id, new Finger(point, this.player, this.options.settings(), tapAction));
  }

  move(id: number, point: Point): void {
    this.touching.get(id)?.move(point);
    if (this.touching.size < 2) return;
    const pulling = [...this.touching.values()].filter(
      ({ pull }) => pull.rows >= PULL_ROWS && point.t - pull.at < TOGETHER_MS,
    );
    // The first drop takes the brick, and the second finds it gone.
    if (pulling.length > 1) for (const finger of pulling) finger.drop(point.t);
  }

  lift(id: number, point: Point): void {
    const finger = this.touching.get(id);
    if (!finger) return;
    this.touching.delete(id);
    finger.lift(point);
    this.options.onStroke?.(finger.report);
  }

  cancel(id: number): void {
    this.touching.delete(id);
  }

  private tapAction({ x, y }: Point): ActionKind {
    const holdArea = this.options.holdArea?.();
    if (holdArea && contains(holdArea, x, y)) return 'hold';
    const { left, right } = this.surface();
    return TAP_TURNS[this.options.settings().tapTurn][x < (left + right) / 2 ? 0 : 1];
  }
}
