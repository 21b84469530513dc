import { DEFAULT_HANDLING, type Action, type Handling } from './action';
import { MODES, type ModeId } from './modes';
import type { Shape } from './shape';

/** Goes up with any change that would make an old log play differently. */
export const RULES_VERSION = 1;

/** A position to start Practice from. */
export interface Setup {
  /** Rows as `Pattern.load` reads them: top first, at most 24. */
  readonly rows: readonly string[];
  /** The first pieces, starting with the one in play. Bags follow. */
  readonly queue: string;
  readonly hold: Shape | null;
}

/** All that is settled before a game's first action. */
export interface Terms {
  readonly rules: number;
  readonly mode: ModeId;
  readonly seed: number;
  /** The starting level. */
  readonly level: number;
  /** The bot's level, or 0 where there is no bot. */
  readonly rivalLevel: number;
  readonly handling: Handling;
  readonly setup?: Setup;
}

/** A whole game. A saved game, a replay and a shared link are all this. */
export interface Replay {
  readonly terms: Terms;
  readonly actions: readonly Action[];
  /** The game time that was reached; never less than the last action's. */
  readonly duration: number;
}

export function termsFor(mode: ModeId, seed: number, choices: Partial<Terms> = {}): Terms {
  const rivalLevel = MODES[mode].rivalLevels ? 1 : 0;
  const handling = DEFAULT_HANDLING;
  return { rules: RULES_VERSION, mode, seed, level: 1, rivalLevel, handling, ...choices };
}
