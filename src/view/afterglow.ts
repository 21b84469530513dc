import type { Brick } from '../core/brick';
import { WIDTH } from '../core/pattern';
import type { Grid } from './grid';
import { createBrush, type TileSheet } from './tile-sheet';

const FADE_MS = 170;
const LONGEST_TRAIL = 7;

/**
 * The drop's trail and the glint of a lock or a clear. They are painted once, on a pane over the
 * well, and the browser's compositor fades the pane: no frame of ours is spent on them.
 */
export class Afterglow {
  private readonly brush = createBrush(1, 1);
  readonly element = this.brush.canvas;
  /** It idles for its second half and is cut short, since Chromium runs frames to see one finish. */
  private readonly fade = new Animation(
    new KeyframeEffect(this.element, { opacity: [1, 0, 0] }, 2 * FADE_MS),
  );
  private timer = 0;
  private strokes: ((grid: Grid, sheet: TileSheet) => void)[] = [];

  constructor() {
    Object.assign(this.element.style, { opacity: 0, willChange: 'opacity' });
  }

  arrange({ width, height }: Grid): void {
    Object.assign(this.element, { width, height });
    this.strokes = [];
  }

  trail(brick: Brick, fallen: number): void {
    const rows = Math.min(fallen, LONGEST_TRAIL);
    this.strokes.push((grid, sheet) => {
      this.brush.globalAlpha = 0.4;
      // Cells come from the bottom up, so each column keeps its highest.
      for (const [x, y] of new Map(brick.cells())) {
        sheet.stamp(this.brush, grid.left(x), grid.top(y + rows), 'trail', brick.shape, rows);
      }
    });
  }

  lock(brick: Brick): void {
    for (const [x, y] of brick.cells()) this.glint(x, y, 0.5);
  }

  vanish(y: number): void {
    for (let x = 0; x < WIDTH; x++) this.glint(x, y, 0.3);
  }

  /** Shows what has happened since the last frame, if anything has. */
  paint(grid: Grid, sheet: TileSheet): void {
    if (this.strokes.length === 0) return;
    this.brush.clearRect(0, 0, grid.width, grid.height);
    for (const stroke of this.strokes.splice(0)) stroke(grid, sheet);
    this.fade.currentTime = 0;
    this.fade.play();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.fade.cancel(), 1.2 * FADE_MS);
  }

  private glint(x: number, y: number, alpha: number): void {
    this.strokes.push((grid, sheet) => {
      this.brush.globalAlpha = alpha;
      sheet.stamp(this.brush, grid.left(x), grid.top(y), 'flash');
    });
  }
}
