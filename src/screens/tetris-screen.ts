import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import { VISIBLE_ROWS, type Pattern } from '../core/pattern';
import { Engine } from '../engine/engine';
import { Afterglow } from '../view/afterglow';
import { BackgroundLayer } from '../view/background-layer';
import { BrickLayer } from '../view/brick-layer';
import { Effects } from '../view/effects';
import { fit } from '../view/fit';
import type { Box, Layout, Needs } from '../view/layout';
import { paletteFor, type Look } from '../view/look';
import { PatternLayer } from '../view/pattern-layer';
import { Sidelines } from '../view/sidelines';
import { TileSheet } from '../view/tile-sheet';
import { Tiles } from '../view/tiles';
import type { WellCanvas } from '../view/well-canvas';
import type { Scene } from './scene';

const DANGER_HEIGHT = VISIBLE_ROWS - 4;

/** All that the picture depends on, other than the game. */
export interface Setting extends Pick<Needs, 'gutter' | 'keypad' | 'bar'> {
  readonly safeArea: Box;
  readonly pixelRatio: number;
  readonly look: Look;
}

type Layers = {
  readonly tiles: Tiles;
  readonly background: BackgroundLayer;
  readonly settled: PatternLayer;
  readonly falling: BrickLayer;
};

/** The playing screen: it fits the well to the device and paints a Scene in three layers. */
export class TetrisScreen extends Engine {
  readonly sidelines = new Sidelines();
  readonly afterglow = new Afterglow();
  scene: Scene | null = null;
  layout: Layout | null = null;
  /** For the HUD, which is HTML and no business of this class. */
  onLayout: (layout: Layout) => void = () => {};
  onPaint: () => void = () => {};

  private readonly effects = new Effects(this.afterglow);
  private layers: Layers | null = null;
  /** What the cached texture shows. */
  private cached: { pattern: Pattern; revision: number; flashing: boolean } | null = null;

  constructor(
    readonly canvas: WellCanvas,
    private readonly setting: () => Setting,
  ) {
    super();
    canvas.onRestored(() => this.refit());
  }

  present(scene: Scene | null): void {
    this.scene = scene;
    if (!scene) return this.stop();
    this.start();
    this.refit();
  }

  /** Derives the cell size afresh, and makes the layers for it. */
  refit(): void {
    if (!this.scene) return;
    const { game, rivals } = this.scene;
    const { safeArea, pixelRatio, look, ...extras } = this.setting();
    const { hold, previews } = game.rules;
    const needs = { hold, previews, rival: rivals.length > 0, meter: Boolean(game.variant.seats) };
    const layout = fit(safeArea, { ...needs, ...extras }, pixelRatio);
    const { grid } = layout;

    const outworn: Partial<Layers> = this.layers ?? {};
    const tiles = new Tiles(new TileSheet(grid.cell, look, paletteFor(look, game.rules)));
    const background = new BackgroundLayer(grid, tiles);
    const settled = new PatternLayer(grid, tiles);
    const falling = new BrickLayer(grid, tiles);
    this.canvas.arrange(grid, [background, settled], [falling]);
    this.layers = { background, settled, falling, tiles };
    // pixi's own collector is off, so what is replaced must be destroyed.
    for (const part of Object.values(outworn)) part.destroy();

    this.cached = null;
    this.effects.clear();
    this.layout = layout;
    this.sidelines.arrange(layout, look, game);
    this.onLayout(layout);
    this.invalidate();
  }

  hear(event: GameEvent): void {
    if (!this.scene || !this.layers) return;
    const { reducedMotion } = this.layers.tiles.sheet.look;
    this.effects.hear(event, this.scene.game, performance.now(), reducedMotion);
  }

  protected get dueAt(): number {
    const { scene } = this;
    const merging = scene?.running && scene.game.interlude?.kind === 'merge';
    return merging || this.effects.sliding ? 0 : (scene?.dueAt ?? Infinity);
  }

  protected update(now: number): void {
    this.scene?.advance(now);
  }

  protected paint(now: number): void {
    const { scene, layers } = this;
    if (!scene || !layers) return;
    this.paintWell(scene.game, layers, now);
    const { palette, look } = layers.tiles.sheet;
    this.afterglow.paint(palette, look.theme.colours.flash);
    this.sidelines.paint(scene.game, scene.rivals.at(0) ?? null);
    this.onPaint();
  }

  /** A frame that is only for the clock or the rival leaves the well's canvas alone. */
  private paintWell(game: Game, layers: Layers, now: number): void {
    const { effects, canvas } = this;
    const { look } = layers.tiles.sheet;
    const flashing = game.flashing !== 0 && effects.flashAllowed;
    const lift = look.reducedMotion ? null : effects.lift(game, now);
    const settledChanged = this.cacheSettled(layers, game.pattern, flashing);
    const brickMoved = layers.falling.hasMoved(game.brick);
    if (!settledChanged && !brickMoved && !lift && !canvas.bypassing) return;

    if (lift) layers.settled.paint(game.pattern, flashing, lift);
    layers.falling.paint(game.brick, look.ghost && game.rules.ghost ? game.pattern : null);
    canvas.present(lift !== null);
  }

  /** Redraws the cached layers if they are stale, and says whether they were. */
  private cacheSettled(layers: Layers, pattern: Pattern, flashing: boolean): boolean {
    const { cached } = this;
    const { revision } = pattern;
    const fresh = cached?.pattern === pattern && cached.revision === revision;
    if (fresh && cached.flashing === flashing) return false;
    layers.background.paint(pattern.stackHeight >= DANGER_HEIGHT);
    layers.settled.paint(pattern, flashing, null);
    this.canvas.refreshCache();
    this.cached = { pattern, revision, flashing };
    return true;
  }
}
