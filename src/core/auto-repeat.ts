import type { Handling } from './action';

export type Direction = -1 | 1;

/** Which sideways keys are held, and when the next repeat is due. */
export class AutoRepeat {
  dueAt = Infinity;
  /** Oldest first: the newer direction wins, and the older resumes after it. */
  private held: Direction[] = [];
  private readonly chargedAt = { [-1]: 0, [1]: 0 };

  constructor(private readonly handling: Handling) {}

  get direction(): Direction | 0 {
    return this.held.at(-1) ?? 0;
  }

  press(direction: Direction, now: number): void {
    this.held = [...this.held.filter((held) => held !== direction), direction];
    this.dueAt = this.chargedAt[direction] = now + this.handling.das;
  }

  release(direction: Direction, now: number): void {
    const wasLeading = direction === this.direction;
    this.held = this.held.filter((held) => held !== direction);
    if (!wasLeading) return;
    // The older key keeps its charge.
    const older = this.direction;
    this.dueAt = older ? Math.max(this.chargedAt[older], now + this.handling.arr) : Infinity;
  }

  releaseAll(): void {
    this.held = [];
    this.dueAt = Infinity;
  }

  repeated(now: number): void {
    this.dueAt = now + this.handling.arr;
  }
}
