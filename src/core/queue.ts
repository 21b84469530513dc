import type { Deal, Dealer } from './dealer';
import type { Shape } from './shape';

/** The pieces to come, and the one on hold. */
export class Queue {
  dealt = 0;
  held: Shape | null = null;
  /** Hold works once a piece. */
  holdSpent = false;

  constructor(private readonly dealer: Dealer) {}

  peek(count: number): Deal[] {
    return Array.from({ length: count }, (_, i) => this.dealer(this.dealt + i));
  }

  take(): Deal {
    this.holdSpent = false;
    return this.dealer(this.dealt++);
  }

  /** Puts `shape` on hold and returns the piece that plays in its place. */
  swap(shape: Shape): Deal {
    const deal = this.held ? { shape: this.held, turn: 0 } : this.take();
    this.held = shape;
    this.holdSpent = true;
    return deal;
  }
}
