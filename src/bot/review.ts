import type { Brick } from '../core/brick';
import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import { Match } from '../core/match';
import { FULL, rowsIn, type Pattern } from '../core/pattern';
import type { Replay } from '../core/replay';
import { countBits } from './bits';
import { judgeFinesse } from './finesse';

export interface PieceNote {
  /** When it was dealt. A hold does not change this. */
  readonly spawnedAt: number;
  readonly lockedAt: number;
  /** The game's score, lines and stack height once all that the piece set off was over. */
  readonly score: number;
  readonly lines: number;
  readonly height: number;
  /** Empty cells that were open to the sky until it covered them. */
  readonly holes: number;
  /** Presses beyond the fewest; null where that cannot be judged. */
  readonly wasted: number | null;
}

/** Above this a piece lands before it can cross the well, and the shortest way may be shut. */
const LAST_JUDGED_LEVEL = 11;
const SLICE_MS = 10;

function holesMade(before: Pattern, brick: Brick): number {
  const after = before.clone();
  brick.stamp(after);
  let [oldRoof, newRoof, holes] = [0, 0, 0];
  for (let y = after.height - 1; y >= 0; y--) {
    holes += countBits(newRoof & ~oldRoof & ~after.rows[y]);
    oldRoof |= before.rows[y];
    if (after.rows[y] !== FULL) newRoof |= after.rows[y];
  }
  return holes;
}

/** Listens to a game and keeps a note of each piece. */
class Notebook {
  /** Past the game's count of pieces lie those that were undone, which a redo brings back. */
  private readonly notes: PieceNote[] = [];
  private spawnedAt = 0;
  private index = 0;
  /** The last piece, for as long as what it set off may still be going on. */
  private locked: Omit<PieceNote, 'score' | 'lines' | 'height'> | null = null;

  constructor(private readonly game: Game) {}

  hear(event: GameEvent): void {
    const { pattern, time, level, tally, queue } = this.game;
    if (event.type === 'lock') {
      const finesse = level <= LAST_JUDGED_LEVEL ? judgeFinesse(pattern, event) : null;
      const holes = holesMade(pattern, event.brick);
      const wasted = finesse?.wasted ?? null;
      this.notes.length = this.index = tally.pieces;
      this.locked = { spawnedAt: this.spawnedAt, lockedAt: time, holes, wasted };
    } else if (event.type === 'rewind') this.locked = null;
    else if (event.type === 'collapse' || event.type === 'over') this.write();
    else if (event.type === 'stageCleared') this.finish();
    else if (event.type === 'spawn' && !queue.holdSpent) {
      this.finish();
      this.spawnedAt = time;
    }
  }

  close(): PieceNote[] {
    this.finish();
    return this.notes.slice(0, this.game.tally.pieces);
  }

  private write(): void {
    if (!this.locked) return;
    const { pattern, tally } = this.game;
    const height = pattern.stackHeight - rowsIn(pattern.fullRows()).length;
    this.notes[this.index] = { ...this.locked, score: tally.score, lines: tally.lines, height };
  }

  private finish(): void {
    this.write();
    this.locked = null;
  }
}

/**
 * A note for each piece that the player locked and did not undo. It never holds the page up, and
 * gives no notes if it is called off.
 */
export async function review(
  { terms, actions, duration }: Replay,
  signal?: { readonly aborted: boolean },
): Promise<PieceNote[]> {
  const match = new Match(terms);
  const notebook = new Notebook(match.game);
  match.onEvent = (event, source) => {
    if (source === match.game) notebook.hear(event);
  };
  let restAt = performance.now() + SLICE_MS;
  for (const action of actions) {
    match.apply(action);
    if (performance.now() < restAt) continue;
    await new Promise((resume) => setTimeout(resume));
    if (signal?.aborted) return [];
    restAt = performance.now() + SLICE_MS;
  }
  match.advanceTo(duration);
  return notebook.close();
}
