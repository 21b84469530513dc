import type { Pattern } from './pattern';
import type { Queue } from './queue';
import type { Shape } from './shape';
import type { Tally } from './tally';

interface Moment {
  readonly pattern: Pattern;
  readonly tally: Tally;
  readonly dealt: number;
  readonly held: Shape | null;
  readonly toppedOut: boolean;
}

/** Practice's undo and redo: the game as it stood before each piece was dealt. */
export class History {
  private readonly moments: Moment[] = [];
  private now = -1;

  constructor(
    private readonly pattern: Pattern,
    private readonly queue: Queue,
    private readonly tally: Tally,
  ) {}

  /** Whether the game ended at this moment, with no piece to deal. */
  get toppedOut(): boolean {
    return this.moments[this.now].toppedOut;
  }

  /** Forgets whatever could have been redone. */
  record({ toppedOut } = { toppedOut: false }): void {
    const { dealt, held } = this.queue;
    this.moments.length = ++this.now;
    const pattern = this.pattern.clone();
    this.moments.push({ pattern, tally: { ...this.tally }, dealt, held, toppedOut });
  }

  canStep(by: -1 | 1): boolean {
    return this.now + by in this.moments;
  }

  step(by: -1 | 1): boolean {
    if (!this.canStep(by)) return false;
    const { pattern, tally, dealt, held } = this.moments[(this.now += by)];
    this.pattern.copy(pattern);
    Object.assign(this.tally, tally);
    Object.assign(this.queue, { dealt, held });
    return true;
  }
}
