import type { Match } from '../core/match';
import { MODES, type ModeId } from '../core/modes';
import { resultOf, type Result } from '../core/result';

/** A game that is over or was given up. Times are milliseconds since 1970. */
export interface GameRecord {
  readonly id: string;
  readonly mode: ModeId;
  readonly seed: number;
  readonly level: number;
  readonly rivalLevel: number;
  readonly startedAt: number;
  readonly endedAt: number;
  readonly result: Result;
  readonly hasReplay: boolean;
}

const RECENT_REPLAYS = 20;

export function recordOf(
  { terms, game }: Match,
  { id, startedAt, endedAt }: Pick<GameRecord, 'id' | 'startedAt' | 'endedAt'>,
): GameRecord {
  const { mode, seed, level, rivalLevel } = terms;
  const result = resultOf(game);
  return { id, mode, seed, level, rivalLevel, startedAt, endedAt, result, hasReplay: true };
}

export const oldestFirst = (records: readonly GameRecord[]): GameRecord[] =>
  [...records].sort((a, b) => a.endedAt - b.endedAt);

/** The figure that its mode ranks by: score, time, or the level beaten. Null if it fell short. */
export function merit({ mode, result, rivalLevel }: GameRecord): number | null {
  switch (MODES[mode].rankBy) {
    case 'score':
      return result.score;
    case 'time':
      return result.outcome === 'goal' ? result.time : null;
    case 'win':
      return result.outcome === 'won' ? rivalLevel : null;
    default:
      return null;
  }
}

/** Whether a game takes the place of its mode's best. A tie does not. */
export function beats(record: GameRecord, best: GameRecord | null): boolean {
  const ours = merit(record);
  const theirs = best && merit(best);
  if (ours === null || !best || theirs === null) return ours !== null;
  const { rankBy } = MODES[record.mode];
  if (rankBy === 'time') return ours < theirs;
  return (
    ours > theirs || (rankBy === 'win' && ours === theirs && record.result.time < best.result.time)
  );
}

/** Each game that was the mode's best when it was played, oldest first. */
function bestsOf(records: readonly GameRecord[], mode: ModeId): GameRecord[] {
  const bests: GameRecord[] = [];
  for (const record of oldestFirst(records)) {
    if (record.mode === mode && beats(record, bests.at(-1) ?? null)) bests.push(record);
  }
  return bests;
}

export const bestOf = (records: readonly GameRecord[], mode: ModeId): GameRecord | null =>
  bestsOf(records, mode).at(-1) ?? null;

/** The games of a mode whose replays may go: neither recent, nor ever a best. */
export function withStaleReplays(records: readonly GameRecord[], mode: ModeId): GameRecord[] {
  const bests = new Set(bestsOf(records, mode));
  return oldestFirst(records.filter((record) => record.mode === mode))
    .slice(0, -RECENT_REPLAYS)
    .filter((record) => record.hasReplay && !bests.has(record));
}
