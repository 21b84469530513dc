import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import { VISIBLE_ROWS, type Pattern } from '../core/pattern';
import { Engine } from '../engine/engine';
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
import type { Show } from './show';

const DANGER_HEIGHT = VISIBLE_ROWS - 4;

/** All that the picture depends on, other than the game. */
export interface Setting extends Pick<Needs, 'gutter' | 'keypad' | 'bar'> {
  readonly safeArea: Box;
  readonly pixelRatio: number;
  readonly look: Look;
}

interface Layers {
  readonly tiles: Tiles;
  readonly background: BackgroundLayer;
  readonly settled: PatternLayer;
  readonly falling: BrickLayer;
}

/** The playing screen: it fits the well to the device and paints a Show in three layers. */
export class TetrisScreen extends Engine {
  readonly sidelines = new Sidelines();
  show: Show | null = null;
  layout: Layout | null = null;
  /** For the HUD, which is HTML and no business of this class. */
  onLayout: (layout: Layout, show: Show) => void = () => {};
  onPaint: (show: Show) => void = () => {};

  private readonly effects = new Effects();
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

  present(show: Show | null): void {
    this.show = show;
    this.effects.clear();
    if (!show) return this.stop();
    this.start();
    this.refit();
  }

  /** Derives the cell size afresh, and makes the layers for it. */
  refit(): void {
    if (!this.show) return;
    const { game, rival } = this.show;
    const { safeArea, pixelRatio, look, ...extras } = this.setting();
    const { hold, previews } = game.rules;
    const layout = fit(safeArea, { hold, previews, rival: rival !== null, ...extras }, pixelRatio);
    const { grid } = layout;

    const outworn = this.layers;
    const tiles = new Tiles(new TileSheet(grid.cell, look, paletteFor(look, game.rules)));
    const background = new BackgroundLayer(grid, tiles);
    const settled = new PatternLayer(grid, tiles);
    const falling = new BrickLayer(grid, tiles);
    this.canvas.arrange(grid, [background, settled], [falling]);
    this.layers = { background, settled, falling, tiles };
    // pixi's own collector is off, so what is replaced must be destroyed.
    if (outworn)
      for (const part of Object.values(outworn) as Layers[keyof Layers][]) part.destroy();

    this.cached = null;
    this.layout = layout;
    this.sidelines.arrange(layout, look, game);
    this.onLayout(layout, this.show);
    this.invalidate();
  }

  hear(event: GameEvent): void {
    if (!this.show || !this.layers) return;
    const { reducedMotion } = this.layers.tiles.sheet.look;
    this.effects.hear(event, this.show.game, performance.now(), reducedMotion);
  }

  protected get dueAt(): number {
    const { show } = this;
    const merging = show?.running && show.game.interlude?.kind === 'merge';
    return merging || this.effects.active ? 0 : (show?.dueAt ?? Infinity);
  }

  protected update(now: number): void {
    this.show?.advance(now);
  }

  protected paint(now: number): void {
    const { show, layers, effects } = this;
    if (!show || !layers) return;
    const { game } = show;
    const { look } = layers.tiles.sheet;
    const flashing = game.flashing !== 0 && effects.flashAllowed;

    this.cacheSettled(layers, game, flashing);
    const lift = look.reducedMotion ? null : effects.lift(game, now);
    if (lift) layers.settled.paint(game.pattern, flashing, lift);
    const ghostOn = look.ghost && game.rules.ghost ? game.pattern : null;
    layers.falling.paint(game.brick, ghostOn, effects.afterimages(now));
    this.canvas.present(lift !== null);

    this.sidelines.paint(game, show.rival);
    this.onPaint(show);
  }

  private cacheSettled(
    { background, settled }: Layers,
    { pattern }: Game,
    flashing: boolean,
  ): void {
    const { cached } = this;
    const { revision } = pattern;
    const fresh = cached?.pattern === pattern && cached.revision === revision;
    if (fresh && cached.flashing === flashing) return;
    background.paint(pattern.stackHeight >= DANGER_HEIGHT);
    settled.paint(pattern, flashing, null);
    this.canvas.refreshCache();
    this.cached = { pattern, revision, flashing };
  }
}
