import type { Game } from '../core/game';
import { showsClock } from '../core/modes';

/** What TetrisScreen puts on: a game being played, or a replay being watched. */
export interface Show {
  readonly game: Game;
  /** The bot's well, or the run being raced. */
  readonly rival: Game | null;
  /** Whether game time is passing. */
  readonly running: boolean;
  /** When it next changes by itself, on the clock of `performance.now()`; Infinity for never. */
  readonly dueAt: number;
  advance(now: number): void;
}

/** How a Show asks for the screen's attention. */
export interface Stagehand {
  invalidate(): void;
  reschedule(): void;
}

const SECOND = 1000;

/** When a clock in the HUD next needs a new figure, in game time. */
export function nextClockTick({ mode, time }: Game): number {
  return showsClock(mode) ? time - (time % SECOND) + SECOND : Infinity;
}
