import { VARIANTS } from '../../core/variants';
import type { Replay } from '../../core/replay';
import { originOf, type CheckedBackup, type FinishedGame } from '../../data/backup';
import { unpackReplay } from '../../data/log';
import type { GameRecord } from '../../data/records';
import type { Stores } from './database';
import { getRecords, getReplay, putRecord } from './history';
import { deleteGame, getLog, newestHeads, newId, putGame, type Head } from './saved-games';

/** The games here that began as one. Ids cannot tell, since a game may go on in two places. */
interface Kin {
  readonly records: GameRecord[];
  readonly heads: Set<Head>;
}

/** Adds what the stores lack of a backup, and returns how many games that was. */
export async function merge(stores: Stores, backup: CheckedBackup): Promise<number> {
  const families = new Map<string, Kin>();
  function kinOf(...game: Parameters<typeof originOf>): Kin {
    const origin = originOf(...game);
    if (!families.has(origin)) families.set(origin, { records: [], heads: new Set() });
    return families.get(origin)!;
  }
  for (const ours of await getRecords(stores)) kinOf(ours, ours.startedAt).records.push(ours);
  for (const ours of await newestHeads(stores)) kinOf(ours.terms, ours.startedAt).heads.add(ours);

  let added = 0;
  for (const game of backup.finished) {
    if (await addFinished(stores, kinOf(game.record, game.record.startedAt), game)) added++;
  }
  for (const game of backup.unfinished) {
    if (await addUnfinished(stores, kinOf(game.replay.terms, game.startedAt), game)) added++;
  }
  for (const [name, value] of Object.entries(backup.settings)) stores.put('settings', name, value);
  return added;
}

async function addFinished(stores: Stores, kin: Kin, game: FinishedGame): Promise<boolean> {
  const { record, replay } = game;
  const same = kin.records.find(({ endedAt }) => endedAt === record.endedAt);
  if (same && replay && !same.hasReplay) putRecord(stores, { ...record, id: same.id }, replay);
  if (same) return false;

  if (replay && kin.heads.size > 0) await dropOvertaken(stores, kin, unpackReplay(replay));
  const added = { ...record, id: await freeId(stores, record.id) };
  putRecord(stores, added, replay);
  kin.records.push(added);
  return true;
}

async function addUnfinished(
  stores: Stores,
  kin: Kin,
  game: CheckedBackup['unfinished'][number],
): Promise<boolean> {
  const replay = unpackReplay(game.replay);
  if (await holds(stores, kin, replay)) return false;
  await dropOvertaken(stores, kin, replay);

  const { startedAt, savedAt, race } = game;
  const { terms, actions, duration } = replay;
  const { score, lines, pieces, outcome } = game.result;
  const over = outcome !== null && !VARIANTS[terms.mode].rewind;
  const state = { count: actions.length, duration, shelved: true, over, score, lines, pieces };
  const id = await freeId(stores, game.id);
  const head = { id, terms, writer: newId(), startedAt, savedAt, ...state };
  putGame(stores, head, actions);
  if (race) stores.put('races', id, race);
  kin.heads.add(head);
  return true;
}

/** Pages and replays count too: they stay behind when their game or record is set aside. */
async function freeId(stores: Stores, id: string): Promise<string> {
  const uses = await Promise.all([
    stores.has('games', id),
    stores.has('pages', [id, 0]),
    stores.has('records', id),
    stores.has('replays', id),
  ]);
  return uses.includes(true) ? newId() : id;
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
  return earlier.actions.every(({ at, kind, value, seat }, i) => {
    const other = later.actions.at(i);
    return other?.at === at && other.kind === kind && other.value === value && other.seat === seat;
  });
}
