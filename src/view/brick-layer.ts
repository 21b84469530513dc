import type { Brick } from '../core/brick';
import type { Pattern } from '../core/pattern';
import { Layer } from './layer';
import type { TileKind } from './tile-sheet';

/** The falling brick, and its ghost. */
export class BrickLayer extends Layer {
  private shown = '';

  /** Whether the brick is other than it was when this was last asked. */
  hasMoved(brick: Brick | null): boolean {
    const before = this.shown;
    this.shown = brick ? `${brick.shape}${brick.turn} ${brick.x} ${brick.y}` : '';
    return this.shown !== before;
  }

  /** `ghostOn` is the Pattern that the ghost rests on, if there is to be one. */
  paint(brick: Brick | null, ghostOn: Pattern | null): void {
    this.repaint(() => {
      if (!brick) return;
      if (ghostOn) this.putBrick('ghost', brick, brick.y - brick.dropDistance(ghostOn));
      this.putBrick('block', brick, brick.y);
    });
  }

  private putBrick(kind: TileKind, { form, shape, x }: Brick, y: number): void {
    const tile = this.tiles.get(kind, shape);
    for (const [dx, dy] of form.cells) this.put(tile, x + dx, y + dy);
  }
}
