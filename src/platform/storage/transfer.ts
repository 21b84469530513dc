import type { Replay } from '../../core/replay';
import { readBackup, writeBackup, type FinishedGame, type UnfinishedGame } from '../../data/backup';
import { LIMITS } from '../../data/limits';
import { packReplay, type PackedReplay } from '../../data/log';
import type { Archive } from './archive';
import { readPacked } from './history';
import { merge } from './merge';
import { getLog, newestHeads } from './saved-games';

const SECONDS_TO_IMPORT = 300;

/** Storage is denied, full or a newer Bitfall's. Nothing was imported. */
export class CannotSave extends Error {
  override readonly name = 'CannotSave';
}

export async function exportBackup(archive: Archive): Promise<string> {
  const finished: FinishedGame[] = [];
  for (const record of await archive.records()) {
    finished.push({
      record,
      replay: portable(record.hasReplay ? await archive.replay(record.id) : null),
    });
  }
  const unfinished = await archive.database.transact(async (stores) => {
    const games: UnfinishedGame[] = [];
    for (const head of await newestHeads(stores)) {
      const replay = portable(await getLog(stores, head));
      const race = portable(await stores.get('races', head.id, readPacked));
      if (replay) games.push({ ...head, replay, race });
    }
    return games;
  });
  const settings = await archive.chosenSettings();
  return writeBackup({ settings, finished, unfinished: unfinished ?? [] });
}

/** One log beyond the limits would have the whole backup refused. */
function portable(replay: Replay | null): PackedReplay | null {
  const fits =
    replay && replay.actions.length <= LIMITS.actions && replay.duration <= LIMITS.gameMs;
  return fits ? packReplay(replay) : null;
}

/**
 * Adds a backup's games to those here, and takes its settings. `games` is how many were new.
 * Throws BadInput or CannotSave, having changed nothing.
 */
export async function importBackup(archive: Archive, text: string): Promise<{ games: number }> {
  const backup = await readBackup(text);
  const games = await archive.database.transact(
    (stores) => merge(stores, backup),
    SECONDS_TO_IMPORT,
  );
  if (games === undefined) throw new CannotSave();
  await archive.fileEndedGames();
  return { games };
}
