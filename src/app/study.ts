import { review, type PieceNote } from '../bot/review';
import { MODES } from '../core/modes';
import type { Replay } from '../core/replay';
import { streak } from '../data/daily';
import { gameChart } from '../ui/charts';
import type { Findings } from '../ui/result';
import type { App } from './app';

export interface Study extends Findings {
  readonly pieces: readonly PieceNote[];
}

/** The extra presses of a whole game; null unless most of its pieces could be judged. */
function totalWasted(pieces: readonly PieceNote[]): number | null {
  const judged = pieces.flatMap(({ wasted }) => wasted ?? []);
  return judged.length > pieces.length / 2 ? judged.reduce((sum, wasted) => sum + wasted) : null;
}

/** The part of a result that takes a second look at the game. */
export async function study(app: App, replay: Replay, signal: AbortSignal): Promise<Study> {
  const { daily, rankBy } = MODES[replay.terms.mode];
  const pieces = await review(replay, signal);
  return {
    pieces,
    chart: gameChart(pieces, rankBy === 'score' ? 'score' : 'lines'),
    wasted: totalWasted(pieces),
    streak: daily ? streak(await app.archive.records(), Date.now()) : 0,
  };
}
