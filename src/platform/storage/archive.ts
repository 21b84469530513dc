import * as v from 'valibot';
import type { Match } from '../../core/match';
import { matchFrom } from '../../core/playback';
import type { ModeId } from '../../core/variants';
import type { Replay } from '../../core/replay';
import { oldestFirst, type GameRecord } from '../../data/records';
import { checked } from '../../data/schemas';
import { SettingsSchema, type Settings } from '../../data/settings';
import { Database, type Trouble } from './database';
import { getRecords, getReplay, readPacked } from './history';
import { collectNotes, tabGame } from './notes';
import { getHead, getLog, newestHeads, type Head } from './saved-games';
import { Saver, type Unstored } from './saver';

export type { Trouble } from './database';
export type { Filed, Saver } from './saver';

export interface Unfinished {
  readonly id: string;
  readonly mode: ModeId;
  readonly savedAt: number;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly time: number;
}

export interface Resumed {
  readonly match: Match;
  /** The run that was being raced. */
  readonly race: Replay | null;
  readonly saver: Saver;
}

/** Never rejects. Each kind of trouble is reported once, and the archive then does what it can. */
export async function openArchive(onTrouble: (trouble: Trouble) => void): Promise<Archive> {
  const archive = new Archive(new Database(onTrouble));
  await collectNotes(archive.database);
  await archive.fileEndedGames();
  return archive;
}

/** All that is kept between visits: settings, unfinished games, records and replays. */
export class Archive {
  private readonly unstored: Unstored = new Map();
  private readonly unstoredSettings: Record<string, unknown> = {};

  constructor(readonly database: Database) {}

  async loadSettings(): Promise<Settings> {
    return v.parse(SettingsSchema, await this.chosenSettings());
  }

  /** The settings that were ever saved, without the defaults of the rest. */
  async chosenSettings(): Promise<Partial<Settings>> {
    const stored = await this.database.transact((stores) => stores.all('settings', readSetting));
    const unstored = Object.entries(this.unstoredSettings)
      .map(([name, value]) => ({ [name]: value }))
      .filter((setting) => v.is(SettingsSchema, setting));
    return Object.assign({}, ...(stored ?? []), ...unstored) as Partial<Settings>;
  }

  /** Each setting is an entry of its own, so two tabs, or one bad value, spoil no other. */
  saveSettings(patch: Partial<Settings>): void {
    const entries = Object.entries(structuredClone(patch));
    void this.database
      .transact((stores) => {
        for (const [name, value] of entries) stores.put('settings', name, value);
        return true;
      })
      .then((done) => {
        for (const [name, value] of entries) {
          if (done) delete this.unstoredSettings[name];
          else this.unstoredSettings[name] = value;
        }
      });
  }

  /** Stores a new game at once, beside any others. `race` is the run that it is raced against. */
  begin(match: Match, race?: Replay): Saver {
    return new Saver(this.database, this.unstored, match, race ?? null).enter();
  }

  /** Newest first. */
  async unfinished(): Promise<Unfinished[]> {
    return (await this.heads()).map(({ id, terms, savedAt, score, lines, pieces, duration }) => ({
      id,
      mode: terms.mode,
      savedAt,
      score,
      lines,
      pieces,
      time: duration,
    }));
  }

  /** The game to reopen at start-up: the one this tab was in, or else the newest not shelved. */
  async current(): Promise<string | null> {
    const heads = await this.heads();
    const head = heads.find(({ id }) => id === tabGame()) ?? heads.find(({ shelved }) => !shelved);
    return head?.id ?? null;
  }

  /** Null if the game is gone or damaged, or turns out to be over, in which case it is filed. */
  async resume(id: string): Promise<Resumed | null> {
    const resumed = await this.load(id);
    if (!resumed) return null;
    const { match, saver } = resumed;
    if (match.finished) return saver.finish().then(() => null);
    saver.enter();
    return resumed;
  }

  async giveUp(id: string): Promise<void> {
    await (await this.load(id))?.saver.finish();
  }

  /** Files the games whose pages went away between their last move and their result. */
  async fileEndedGames(): Promise<void> {
    for (const { id, over, savedAt } of (await this.database.transact(newestHeads)) ?? []) {
      if (over) await (await this.load(id))?.saver.finish(savedAt);
    }
  }

  /** Oldest first. */
  async records(): Promise<GameRecord[]> {
    const stored = (await this.database.transact(getRecords)) ?? [];
    const unstored = Array.from(this.unstored.values(), ({ record }) => record);
    return oldestFirst([...stored.filter(({ id }) => !this.unstored.has(id)), ...unstored]);
  }

  async replay(id: string): Promise<Replay | null> {
    const stored = await this.database.transact((stores) => getReplay(stores, id));
    return stored ?? this.unstored.get(id)?.replay ?? null;
  }

  private async heads(): Promise<Head[]> {
    const heads = (await this.database.transact(newestHeads)) ?? [];
    return heads.filter(({ id, over }) => !over && !this.unstored.has(id));
  }

  private async load(id: string): Promise<Resumed | null> {
    await collectNotes(this.database);
    const found = await this.database.transact(async (stores) => {
      const head = await getHead(stores, id);
      const replay = head && (await getLog(stores, head));
      if (!head || !replay) return null;
      if (head.shelved) stores.put('games', id, { ...head, shelved: false });
      return { head, replay, race: await stores.get('races', id, readPacked) };
    });
    if (!found) return null;
    const { head, replay, race } = found;
    const match = matchFrom(replay);
    return { match, race, saver: new Saver(this.database, this.unstored, match, race, head) };
  }
}

/** A name that we do not know is a later Bitfall's setting, and is passed over. */
function readSetting(value: unknown, key: IDBValidKey): Partial<Settings> {
  const name = key as keyof Settings;
  if (!Object.hasOwn(SettingsSchema.entries, name)) return {};
  return { [name]: checked(SettingsSchema, { [name]: value })[name] };
}
