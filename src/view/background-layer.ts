import { Sprite, type Texture } from 'pixi.js';
import { VISIBLE_ROWS, WIDTH } from '../core/pattern';
import type { Grid } from './grid';
import { Layer } from './layer';
import type { Brush } from './theme';
import { createBrush } from './tile-sheet';
import { discard, textureOf, type Tiles } from './tiles';

const GLOW_ROWS = 5;

/** The empty well, which glows at the top when the stack comes near it. */
export class BackgroundLayer extends Layer {
  private readonly textures: Texture[];
  private readonly glow: Sprite;

  constructor(grid: Grid, tiles: Tiles) {
    super(grid, tiles);
    this.textures = [this.paintWell(), this.paintGlow()].map(({ canvas }) => textureOf(canvas));
    const [well, glow] = this.textures.map((texture) => new Sprite(texture));
    this.node.addChild(well, (this.glow = glow));
  }

  paint(inDanger: boolean): void {
    this.glow.visible = inDanger;
  }

  override destroy(): void {
    super.destroy();
    this.textures.forEach(discard);
  }

  private paintWell(): Brush {
    const { grid } = this;
    const { sheet } = this.tiles;
    const { colours, wall } = sheet.look.theme;
    const brush = createBrush(grid.width, grid.height);
    brush.fillStyle = colours.screen;
    brush.fillRect(0, 0, grid.width, grid.height);
    this.fillWell(brush, wall ?? colours.well);
    brush.fillStyle = colours.well;
    if (wall) brush.fillRect(grid.rim, grid.headroom, WIDTH * grid.cell, VISIBLE_ROWS * grid.cell);
    for (let y = 0; y < VISIBLE_ROWS; y++) {
      for (let x = 0; x < WIDTH; x++) sheet.stamp(brush, grid.left(x), grid.top(y), 'empty');
    }
    return brush;
  }

  private paintGlow(): Brush {
    const { danger } = this.tiles.sheet.look.theme.colours;
    const brush = createBrush(this.grid.width, this.grid.top(VISIBLE_ROWS - 1 - GLOW_ROWS));
    const fade = brush.createLinearGradient(0, this.grid.headroom, 0, brush.canvas.height);
    fade.addColorStop(0, `${danger}59`);
    fade.addColorStop(1, `${danger}00`);
    this.fillWell(brush, fade);
    return brush;
  }

  private fillWell(brush: Brush, fill: string | CanvasGradient): void {
    const { width, height, headroom, rim, cell } = this.grid;
    const { wall, roundness } = this.tiles.sheet.look.theme;
    const top = headroom - rim;
    brush.fillStyle = fill;
    brush.beginPath();
    brush.roundRect(0, top, width, height - top, wall ? rim : cell * 0.28 * roundness);
    brush.fill();
  }
}
