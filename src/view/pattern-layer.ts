import { FULL, VISIBLE_ROWS, WIDTH, type Pattern } from '../core/pattern';
import { Layer } from './layer';

/** How many rows above its place row y is drawn, while rows are on the move. */
export type Lift = (y: number) => number;

/** The settled blocks. */
export class PatternLayer extends Layer {
  paint(pattern: Pattern, flashing: boolean, lift: Lift | null): void {
    const { tiles } = this;
    // The first hidden row shows in the headroom.
    const rows = Math.min(pattern.stackHeight, VISIBLE_ROWS + 1);
    this.repaint(() => {
      for (let y = 0; y < rows; y++) {
        const lit = flashing && pattern.rows[y] === FULL;
        const drawnY = y + (lift?.(y) ?? 0);
        for (let x = 0; x < WIDTH; x++) {
          const colour = pattern.colourAt(x, y);
          if (colour) this.put(lit ? tiles.get('flash') : tiles.get('block', colour), x, drawnY);
        }
      }
    });
  }
}
