import { Sprite, type Texture } from 'pixi.js';
import { VISIBLE_ROWS } from '../core/pattern';
import { DANGER_ROWS, paintBackdrop, paintDanger, tintOf } from './backdrop';
import type { Grid } from './grid';
import { Layer } from './layer';
import { createContext2d } from './tile-sheet';
import { discard, textureOf, type Tiles } from './tiles';

/** The empty well, which takes the level's tint, and glows when the stack comes near the top. */
export class BackgroundLayer extends Layer {
  private readonly context = createContext2d(this.grid.width, this.grid.height);
  private readonly well: Texture = textureOf(this.context.canvas);
  private readonly glow: Sprite;
  private tint: string | undefined | null = null;

  constructor(grid: Grid, tiles: Tiles) {
    super(grid, tiles);
    const glow = createContext2d(grid.width, grid.top(VISIBLE_ROWS - 1 - DANGER_ROWS));
    paintDanger(glow, grid, tiles.sheet.look.theme);
    this.glow = new Sprite(textureOf(glow.canvas));
    this.node.addChild(new Sprite(this.well), this.glow);
  }

  paint(level: number, inDanger: boolean): void {
    const { sheet } = this.tiles;
    const tint = tintOf(sheet.look.theme, level);
    this.glow.visible = inDanger;
    if (tint === this.tint) return;
    this.tint = tint;
    paintBackdrop(this.context, this.grid, sheet, tint);
    this.well.source.update();
  }

  override destroy(): void {
    const textures = [this.well, this.glow.texture];
    super.destroy();
    textures.forEach(discard);
  }
}
