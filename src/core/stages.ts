import type { Pattern } from './pattern';
import type { Queue } from './queue';
import { dealStage, MOST_KEYS } from './stage-dealer';

/** Cascade's progress: the stage being played, and which rows still hold some of it. */
export class Stages {
  number = 0;
  /** Bit y is set while row y holds a dealt cell. */
  private dealtRows = 0;

  constructor(
    private readonly seed: number,
    private readonly pattern: Pattern,
    private readonly queue: Queue,
  ) {}

  get cleared(): boolean {
    return this.dealtRows === 0;
  }

  dealNext(): void {
    const upcoming = this.queue.peek(MOST_KEYS).map(({ shape }) => shape);
    dealStage(this.pattern, this.seed, ++this.number, upcoming);
    this.dealtRows = (1 << this.pattern.stackHeight) - 1;
  }

  rowRemoved(y: number): void {
    this.dealtRows = (this.dealtRows & ((1 << y) - 1)) | ((this.dealtRows >> (y + 1)) << y);
  }

  rowMerged(y: number): void {
    this.dealtRows |= (this.dealtRows & (1 << y)) >> 1;
    this.rowRemoved(y);
  }
}
