import type { Replay, Terms } from '../../core/replay';
import { MODES } from '../../core/modes';
import {
  readBackup,
  writeBackup,
  type CheckedBackup,
  type FinishedGame,
  type UnfinishedGame,
} from '../../data/backup';
import { LIMITS } from '../../data/limits';
import { packReplay, unpackReplay, type PackedReplay } from '../../data/log';
import type { GameRecord } from '../../data/records';
import type { Archive } from './archive';
import type { Stores } from './database';
import { getRecords, getReplay, putRecord, readPacked } from './history';
import { deleteGame, getLog, newestHeads, newId, putGame, type Head } from './saved-games';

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

/** Games that began as one. Ids cannot tell, since a game may go on in two places. */
class Kin {
  readonly records: GameRecord[] = [];
  readonly heads = new Set<Head>();
}

async function merge(stores: Stores, backup: CheckedBackup): Promise<number> {
  const families = new Map<string, Kin>();
  function kinOf({ mode, seed }: Pick<Terms, 'mode' | 'seed'>, startedAt: number): Kin {
    const key = `${mode} ${seed} ${startedAt}`;
    if (!families.has(key)) families.set(key, new Kin());
    return families.get(key)!;
  }
  for (const record of await getRecords(stores))
    kinOf(record, record.startedAt).records.push(record);
  for (const head of await newestHeads(stores)) kinOf(head.terms, head.startedAt).heads.add(head);

  const taken = new Set<IDBValidKey>();
  for (const name of ['games', 'records', 'replays', 'races'] as const) {
    for (const key of await stores.in(name).getAllKeys()) taken.add(key);
  }
  // The pages of a game that was set aside are still there.
  for (const key of await stores.in('pages').getAllKeys()) taken.add([key].flat()[0] as string);
  function freeId(wanted: string): string {
    const id = taken.has(wanted) ? newId() : wanted;
    taken.add(id);
    return id;
  }

  let games = 0;
  for (const { record, replay } of backup.finished) {
    const kin = kinOf(record, record.startedAt);
    const same = kin.records.find(({ endedAt }) => endedAt === record.endedAt);
    if (same && replay && !same.hasReplay) putRecord(stores, { ...record, id: same.id }, replay);
    if (same) continue;
    if (replay && kin.heads.size > 0) await dropOvertaken(stores, kin, unpackReplay(replay));
    const added = { ...record, id: freeId(record.id) };
    putRecord(stores, added, replay);
    kin.records.push(added);
    games++;
  }

  for (const { id, startedAt, savedAt, replay: packed, race, result } of backup.unfinished) {
    const replay = unpackReplay(packed);
    const { terms, actions, duration } = replay;
    const kin = kinOf(terms, startedAt);
    if (await holds(stores, kin, replay)) continue;
    await dropOvertaken(stores, kin, replay);
    const { score, lines, pieces, outcome } = result;
    const over = outcome !== null && !MODES[terms.mode].sandbox;
    const mark = { count: actions.length, duration, writer: newId(), startedAt, savedAt };
    const head = { id: freeId(id), terms, ...mark, shelved: true, over, score, lines, pieces };
    putGame(stores, head, actions);
    if (race) stores.put('races', head.id, race);
    kin.heads.add(head);
    games++;
  }

  for (const [name, value] of Object.entries(backup.settings)) stores.put('settings', name, value);
  return games;
}

/** Whether this unfinished game is here already, as it is or played further. */
async function holds(stores: Stores, kin: Kin, replay: Replay): Promise<boolean> {
  for (const head of kin.heads) {
    const ours = await getLog(stores, head);
    if (ours && leadsTo(replay, ours)) return true;
  }
  for (const { id, result } of kin.records) {
    const ours = await getReplay(stores, id);
    if (ours ? leadsTo(replay, ours) : replay.duration <= result.time) return true;
  }
  return false;
}

/** Removes the unfinished games of which `replay` is the continuation. */
async function dropOvertaken(stores: Stores, kin: Kin, replay: Replay): Promise<void> {
  for (const head of kin.heads) {
    const ours = await getLog(stores, head);
    if (!ours || !leadsTo(ours, replay)) continue;
    deleteGame(stores, head.id);
    kin.heads.delete(head);
  }
}

function leadsTo(earlier: Replay, later: Replay): boolean {
  if (earlier.duration > later.duration) return false;
  return earlier.actions.every(({ at, kind, value, rival }, i) => {
    const other = later.actions.at(i);
    return (
      other?.at === at && other.kind === kind && other.value === value && other.rival === rival
    );
  });
}
