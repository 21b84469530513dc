import type { Outcome } from './events';
import type { Game } from './game';

/** The figures of a game. Always worked out by playing its log, never read from outside. */
export interface Result {
  /** Null for a game that is unfinished or was given up. */
  readonly outcome: Outcome | null;
  readonly time: number;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly level: number;
  /** Cascade's stage; 0 in other modes. */
  readonly stage: number;
  readonly quads: number;
  readonly spins: number;
  readonly perfects: number;
  readonly sent: number;
  readonly bestCombo: number;
  readonly bestChain: number;
}

export function resultOf(game: Game): Result {
  const { score, lines, pieces, quads, spins, perfects, sent, bestCombo, bestChain } = game.tally;
  const { outcome, elapsed: time, level } = game;
  const stage = game.stages?.number ?? 0;
  const feats = { quads, spins, perfects, sent, bestCombo, bestChain };
  return { outcome, time, score, lines, pieces, level, stage, ...feats };
}
