import type { Game } from '../core/game';
import { rowsIn, VISIBLE_ROWS, WIDTH, type Pattern } from '../core/pattern';
import { Layer } from './layer';

/** How many rows above its place row y is drawn, while rows are on the move. */
export type Lift = (y: number) => number;

/** Sets of rows: bit y stands for row y. */
export interface Highlights {
  readonly lit: number;
  /** Those that must be cleared. Their gaps are shaded. */
  readonly targets: number;
  /** The one that is falling into the row under it, whose gaps show that it fits. */
  readonly loose: number;
}

export const highlightsOf = (game: Game, mayFlash: boolean): Highlights => ({
  lit: mayFlash ? game.flashing : 0,
  targets: game.variant.targetRows?.(game) ?? 0,
  loose: game.interlude?.kind === 'merge' ? 1 << game.interlude.row : 0,
});

/** The settled blocks. */
export class PatternLayer extends Layer {
  paint(pattern: Pattern, { lit, targets, loose }: Highlights, lift: Lift | null): void {
    const { tiles } = this;
    const drawnY = (y: number): number => y + (lift?.(y) ?? 0);
    // The first hidden row shows in the headroom.
    const rows = Math.min(pattern.stackHeight, VISIBLE_ROWS + 1);
    this.repaint(() => {
      for (const y of rowsIn(targets)) {
        for (let x = 0; x < WIDTH; x++) this.put(tiles.get('target'), x, drawnY(y));
      }
      for (let y = 0; y < rows; y++) {
        for (let x = 0; x < WIDTH; x++) {
          const colour = pattern.colourAt(x, y);
          if (!colour) continue;
          if ((loose >> y) & 1) this.put(tiles.get('ghost', 'T'), x, drawnY(y - 1));
          this.put((lit >> y) & 1 ? tiles.get('flash') : tiles.get('block', colour), x, drawnY(y));
        }
      }
    });
  }
}
