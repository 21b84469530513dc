import type { ModeId } from '../core/modes';
import type { Replay, Setup, Terms } from '../core/replay';
import type { FumenPage } from '../data/fumen';
import type { StrokeReport } from '../input/gestures';
import type { Player } from '../input/ports';
import type { Sound } from '../platform/sound/sound';
import type { Archive } from '../platform/storage/archive';
import type { Show } from '../screens/show';
import type { TetrisScreen } from '../screens/tetris-screen';
import type { Stage } from '../ui/stage';
import type { Offers } from './offers';
import type { Preferences } from './preferences';

export type Phase = 'title' | 'countdown' | 'playing' | 'paused' | 'over' | 'replay';

/** What the player is doing: at the title, playing, watching or learning. One at a time. */
export interface Activity {
  readonly phase: Phase;
  /** What the playing screen shows; nothing at the title. */
  readonly show?: Show;
  /** What stands in its place then. */
  readonly page?: HTMLElement;
  /** Where gestures and keys go. */
  readonly player?: Player;
  readonly bar?: { readonly element: HTMLElement; readonly height: number };
  /** Its corner button closes it, where a game's pauses. */
  readonly closes?: boolean;
  /** It is on screen now. */
  enter(): void;
  leave?(): void | Promise<void>;
  /** The corner button or the Back gesture. */
  escape?(): void;
  togglePause?(): void;
  /** The page has lost the player's attention, perhaps for good. */
  interrupt?(): void;
  restart?(): void;
  painted?(): void;
  stroked?(stroke: StrokeReport): void;
  /** The words, or something on offer, have changed. */
  refresh?(): void;
}

export interface Extras {
  /** The board is the player's own work, and so is kept even if it is never played. */
  readonly painted?: boolean;
  /** A run to race. */
  readonly race?: Replay;
  /** The fumen that a Practice board is a page of. */
  readonly book?: { readonly pages: readonly FumenPage[]; readonly page: number };
}

/** The places that a player can go. */
export interface Ways {
  title(): Promise<void>;
  /** A new game with the player's own handling, on a new seed unless `choices` has one. */
  play(mode: ModeId, choices?: Partial<Terms>, extras?: Extras): Promise<void>;
  practise(setup: Setup, extras?: Extras): Promise<void>;
  race(replay: Replay): Promise<void>;
  resume(id: string, how: 'paused' | 'playing'): Promise<void>;
  /** `after` is where closing it leads: the title, unless it says otherwise. */
  watch(replay: Replay, after?: () => Promise<void>): Promise<void>;
  lesson(after: () => Promise<void>): Promise<void>;
}

/** The parts that every activity shares. main.ts puts them together. */
export interface App {
  readonly preferences: Preferences;
  readonly archive: Archive;
  readonly screen: TetrisScreen;
  readonly stage: Stage;
  readonly sound: Sound;
  readonly offers: Offers;
  readonly go: Ways;
  /** Has what is on screen drawn again, after a change to what it shows. */
  readonly refresh: () => void;
  /** Lets go of held keys, or presses again those that still are. */
  readonly keys: { releaseAll(stamp: number): void; resendHeld(stamp: number): void };
}
