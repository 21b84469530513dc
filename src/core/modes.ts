import { FASTEST_LEVEL } from './gravity';
import { CLASSIC, MODERN, type Rules } from './rules';

/** A figure that can be shown during a game or after it. */
export type Stat =
  | 'score'
  | 'lines'
  | 'linesLeft'
  | 'level'
  | 'stage'
  | 'time'
  | 'timeLeft'
  | 'pieces'
  | 'pace'
  | 'sent'
  | 'bestChain';

export interface Mode {
  readonly rules: Rules;
  readonly flashMs: number;
  /** What the HUD shows, the headline first. */
  readonly stats: readonly Stat[];
  /** What makes one game better than another. A mode without it keeps no records. */
  readonly rankBy?: 'score' | 'time' | 'win';
  readonly lineGoal?: number;
  readonly timeLimit?: number;
  /** The player chooses a starting level up to this. */
  readonly startLevels?: number;
  /** Played against the bot, at a level up to this. */
  readonly rivalLevels?: number;
  /** Seeded by the date, so that everyone plays the same pieces. */
  readonly daily?: boolean;
  /** Loose rows fall, and the well is dealt in stages. */
  readonly cascade?: boolean;
  /** No gravity or lock timer; undo, redo and a board of the player's own. */
  readonly sandbox?: boolean;
}

const ultra: Mode = {
  rules: MODERN,
  flashMs: 100,
  stats: ['score', 'timeLeft', 'lines', 'pace'],
  rankBy: 'score',
  timeLimit: 120_000,
};

const modes = {
  marathon: {
    rules: MODERN,
    flashMs: 200,
    stats: ['score', 'level', 'lines', 'pace'],
    rankBy: 'score',
    startLevels: FASTEST_LEVEL,
  },
  sprint: {
    rules: MODERN,
    flashMs: 100,
    stats: ['time', 'linesLeft', 'pace'],
    rankBy: 'time',
    lineGoal: 40,
  },
  ultra,
  daily: { ...ultra, daily: true },
  versus: {
    rules: MODERN,
    flashMs: 100,
    stats: ['sent', 'time', 'pace'],
    rankBy: 'win',
    rivalLevels: 5,
  },
  cascade: {
    rules: MODERN,
    flashMs: 300,
    stats: ['score', 'stage', 'bestChain'],
    rankBy: 'score',
    cascade: true,
  },
  classic: { rules: CLASSIC, flashMs: 300, stats: ['score', 'lines'], rankBy: 'score' },
  practice: { rules: MODERN, flashMs: 200, stats: ['lines', 'pieces', 'score'], sandbox: true },
} satisfies Record<string, Mode>;

export type ModeId = keyof typeof modes;
export const MODES: Readonly<Record<ModeId, Mode>> = modes;
export const MODE_IDS = Object.keys(modes) as ModeId[];
export const isModeId = (name: string): name is ModeId => Object.hasOwn(modes, name);

/** A run can be raced where its result is the player's alone. */
export const canRace = ({ rankBy }: Mode): boolean => rankBy === 'score' || rankBy === 'time';

export const showsClock = ({ stats }: Mode): boolean =>
  stats.includes('time') || stats.includes('timeLeft');
