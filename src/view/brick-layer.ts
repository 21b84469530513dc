import type { Brick } from '../core/brick';
import type { Pattern } from '../core/pattern';
import type { Afterimage } from './effects';
import { Layer } from './layer';
import type { TileKind } from './tile-sheet';

/** The falling brick, its ghost, and what is fading from the brick before it. */
export class BrickLayer extends Layer {
  paint(brick: Brick | null, ghostOn: Pattern | null, afterimages: readonly Afterimage[]): void {
    this.repaint(() => {
      for (const { kind, colour, x, y, rows, alpha } of afterimages) {
        this.putTall(kind, colour, x, y, rows, alpha);
      }
      if (!brick) return;
      if (ghostOn) this.putBrick('ghost', brick, brick.y - brick.dropDistance(ghostOn));
      this.putBrick('block', brick, brick.y);
    });
  }

  private putBrick(kind: TileKind, { form, shape, x }: Brick, y: number): void {
    for (const [dx, dy] of form.cells) this.putTall(kind, shape, x + dx, y + dy, 1, 1);
  }

  /** Stretches a tile from row y upwards. */
  private putTall(
    kind: TileKind,
    colour: Afterimage['colour'],
    x: number,
    y: number,
    rows: number,
    alpha: number,
  ): void {
    const sprite = this.put(this.tiles.get(kind, colour), x, y + rows - 1);
    sprite.scale.y = rows;
    sprite.alpha = alpha;
  }
}
