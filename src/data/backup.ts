import * as v from 'valibot';
import type { Match } from '../core/match';
import type { Terms } from '../core/replay';
import { resultOf, type Result } from '../core/result';
import { BadInput } from './bad-input';
import { holdsFile, seal, trimmed, unseal } from './envelope';
import { LIMITS } from './limits';
import { packReplay, type PackedReplay } from './log';
import { yieldToPage, playThrough } from './play-through';
import { recordOf, type GameRecord } from './records';
import { readCode, writeCode } from './replay-code';
import { checked, Id, Moment, RecordSchema } from './schemas';
import { SettingsSchema, type Settings } from './settings';

export interface FinishedGame {
  readonly record: GameRecord;
  readonly replay: PackedReplay | null;
}

export interface UnfinishedGame {
  readonly id: string;
  readonly startedAt: number;
  readonly savedAt: number;
  readonly replay: PackedReplay;
  readonly race: PackedReplay | null;
}

/** Everything that a player has. */
export interface Backup<Game = UnfinishedGame> {
  /** Only those that were ever set, so that importing resets nothing to its default. */
  readonly settings: Partial<Settings>;
  readonly finished: readonly FinishedGame[];
  readonly unfinished: readonly Game[];
}

export type CheckedBackup = Backup<UnfinishedGame & { readonly result: Result }>;

/** Entries are checked one at a time later, in slices. */
const List = v.custom<unknown[]>(Array.isArray);
const Code = v.nullish(v.string(), null);
const FileSchema = v.object({ settings: v.looseObject({}), finished: List, unfinished: List });
const FinishedSchema = v.object({ replay: Code });
const UnfinishedSchema = v.object({
  id: Id,
  startedAt: Moment,
  savedAt: Moment,
  replay: v.string(),
  race: Code,
});

/** The same for all that a game became in different tabs or on different devices. */
export const originOf = ({ mode, seed }: Pick<Terms, 'mode' | 'seed'>, startedAt: number): string =>
  `${mode} ${seed} ${startedAt}`;

export async function writeBackup(backup: Backup): Promise<string> {
  const finished = [];
  for (const { record, replay } of backup.finished) {
    await yieldToPage();
    finished.push({ ...record, hasReplay: undefined, replay: replay && (await writeCode(replay)) });
  }
  const unfinished = [];
  for (const { id, startedAt, savedAt, replay, race } of backup.unfinished) {
    await yieldToPage();
    const codes = { replay: await writeCode(replay), race: race && (await writeCode(race)) };
    unfinished.push({ id, startedAt, savedAt, ...codes });
  }
  return seal('backup', { settings: backup.settings, finished, unfinished });
}

/** Plays every log, and takes its game's figures from that. Throws BadInput. */
export async function readBackup(text: string): Promise<CheckedBackup> {
  text = trimmed(text);
  if (!holdsFile(text) && /#replay=/.test(text)) throw new BadInput('isReplay');
  const file = checked(FileSchema, unseal('backup', text));
  if (file.finished.length + file.unfinished.length > LIMITS.backupGames) {
    throw new BadInput('tooBig');
  }
  const settings = readSettings(file.settings);

  let actions = 0;
  async function play(code: string): Promise<Match> {
    const replay = await readCode(code);
    if ((actions += replay.actions.length) > LIMITS.backupActions) throw new BadInput('tooBig');
    return playThrough(replay);
  }

  const finished = [];
  for (const entry of file.finished) {
    await yieldToPage();
    const claimed = { ...checked(RecordSchema, entry), hasReplay: false };
    const { replay } = checked(FinishedSchema, entry);
    const match = replay === null ? null : await play(replay);
    const record = match ? checked(RecordSchema, recordOf(match, claimed)) : claimed;
    finished.push({ record, replay: match && packReplay(match.replay) });
  }
  const unfinished = [];
  for (const entry of file.unfinished) {
    await yieldToPage();
    const game = checked(UnfinishedSchema, entry);
    const match = await play(game.replay);
    const race = game.race === null ? null : packReplay((await play(game.race)).replay);
    unfinished.push({
      ...game,
      replay: packReplay(match.replay),
      race,
      result: resultOf(match.game),
    });
  }
  checkForks([
    ...finished.map(({ record }) => originOf(record, record.startedAt)),
    ...unfinished.map(({ replay, startedAt }) => originOf(replay.terms, startedAt)),
  ]);
  return { settings, finished, unfinished };
}

/** Merging compares each fork of a game with every other. */
function checkForks(origins: string[]): void {
  origins.sort();
  if (origins.some((origin, i) => origin === origins[i + LIMITS.forks]))
    throw new BadInput('tooBig');
}

function readSettings(given: object): Partial<Settings> {
  const withDefaults = Object.entries(checked(SettingsSchema, given));
  return Object.fromEntries(withDefaults.filter(([name]) => name in given));
}
