import type { Brick } from '../core/brick';
import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import { rowsIn, WIDTH } from '../core/pattern';
import type { Colour } from '../core/shape';
import type { Lift } from './pattern-layer';
import type { TileKind } from './tile-sheet';

/** A tile that fades where something happened. */
export interface Afterimage {
  readonly kind: TileKind;
  readonly colour: Colour;
  readonly x: number;
  readonly y: number;
  /** Its height, from row y up. */
  readonly rows: number;
  readonly alpha: number;
}

const FADE_MS = 120;
const SLIDE_MS = 110;
const STAGE_RISE_MS = 260;
const LONGEST_TRAIL = 7;
/** More than this can harm people with photosensitive epilepsy. */
const FLASHES_A_SECOND = 3;

/**
 * The short animations that follow a game's events. They run on the wall clock, after the fact:
 * the game never waits for one.
 */
export class Effects {
  /** Whether the rows now flashing may be lit. */
  flashAllowed = true;
  private fading: (Afterimage & { since: number })[] = [];
  private slide: { lift: Lift; since: number; ms: number } | null = null;
  private flashes: number[] = [];
  private stageDue = false;

  get active(): boolean {
    return this.fading.length > 0 || this.slide !== null;
  }

  hear(event: GameEvent, game: Game, now: number, reducedMotion: boolean): void {
    if (event.type === 'clear' && event.clear.lines > 0) this.rationFlash(now);
    if (reducedMotion) return;
    if (event.type === 'drop') this.trail(event.brick, event.rows, now);
    if (event.type === 'lock') {
      this.slide = null;
      for (const [x, y] of event.brick.cells()) this.glint(x, y, 0.55, now);
    }
    if (event.type === 'collapse') this.collapse(rowsIn(event.rows), now);
    if (event.type === 'garbage')
      this.slide = { lift: () => -event.lines, since: now, ms: SLIDE_MS };
    if (event.type === 'spawn' && this.stageDue) {
      const rows = game.pattern.stackHeight;
      this.slide = { lift: () => -rows, since: now, ms: STAGE_RISE_MS };
      this.stageDue = false;
    }
    if (event.type === 'stageCleared') this.stageDue = true;
  }

  clear(): void {
    this.fading = [];
    this.slide = null;
    this.flashAllowed = true;
  }

  afterimages(now: number): Afterimage[] {
    this.fading = this.fading.filter(({ since }) => now < since + FADE_MS);
    return this.fading.map((image) => ({
      ...image,
      alpha: image.alpha * remaining(now, image.since, FADE_MS),
    }));
  }

  /** Null while every row is at rest. */
  lift(game: Game, now: number): Lift | null {
    const { interlude, time } = game;
    if (interlude?.kind === 'merge') {
      const fallen = (1 - remaining(time, interlude.from, interlude.until - interlude.from)) ** 2;
      return (y) => (y >= interlude.row ? -fallen : 0);
    }
    if (this.slide && now >= this.slide.since + this.slide.ms) this.slide = null;
    if (!this.slide) return null;
    const { lift, since, ms } = this.slide;
    return (y) => lift(y) * remaining(now, since, ms) ** 2;
  }

  private rationFlash(now: number): void {
    this.flashes = this.flashes.filter((time) => time > now - 1000);
    this.flashAllowed = this.flashes.length < FLASHES_A_SECOND;
    if (this.flashAllowed) this.flashes.push(now);
  }

  private glint(x: number, y: number, alpha: number, since: number): void {
    this.fading.push({ kind: 'flash', colour: 'X', x, y, rows: 1, alpha, since });
  }

  private trail(brick: Brick, fallen: number, since: number): void {
    const rows = Math.min(fallen, LONGEST_TRAIL);
    // Cells come from the bottom up, so each column keeps its highest.
    for (const [x, y] of new Map(brick.cells())) {
      this.fading.push({
        kind: 'trail',
        colour: brick.shape,
        x,
        y: y + 1,
        rows,
        alpha: 0.4,
        since,
      });
    }
  }

  private collapse(gone: number[], since: number): void {
    const lift: Lift = (y) => gone.filter((row, i) => row - i <= y).length;
    this.slide = { lift, since, ms: SLIDE_MS };
    if (!this.flashAllowed) return;
    for (const y of gone) for (let x = 0; x < WIDTH; x++) this.glint(x, y, 0.35, since);
  }
}

/** Runs from 1 down to 0 over `ms`. */
const remaining = (now: number, since: number, ms: number): number =>
  Math.min(1, Math.max(0, 1 - (now - since) / ms));
