import { isHandling, type Action } from '../../core/action';
import type { Match } from '../../core/match';
import type { Replay } from '../../core/replay';
import { packReplay } from '../../data/log';
import { beats, bestOf, recordOf, type GameRecord } from '../../data/records';
import type { Database, Stores } from './database';
import { dropStaleReplays, getRecords, putRecord } from './history';
import { dropNote, leaveNote, leaveTabGame, setTabGame, tabGame } from './notes';
import {
  deleteGame,
  getHead,
  isOurs,
  newId,
  putGame,
  tailStart,
  type Head,
  type Mark,
} from './saved-games';

export interface Filed {
  readonly record: GameRecord;
  readonly previousBest: GameRecord | null;
}

/** Finished games that storage would not take, kept for as long as the page is open. */
export type Unstored = Map<string, { readonly record: GameRecord; readonly replay: Replay }>;

/** Pausing and reopening a game log these, and they are no reason to think it was played. */
const isHousekeeping = ({ kind }: Action): boolean =>
  kind.startsWith('release') || isHandling(kind);

/** Keeps one match in storage. If another tab has played on, this one's becomes a game apart. */
export class Saver {
  private id: string;
  private readonly writer = newId();
  private readonly startedAt: number;
  /** How much is known to be stored. */
  private base: Mark | null;
  private isSaveDue = false;
  private writes = 0;
  private finishing: Promise<Filed | null> | null = null;

  constructor(
    private readonly database: Database,
    private readonly unstored: Unstored,
    private readonly match: Match,
    private readonly race: Replay | null,
    stored?: Head,
  ) {
    this.id = stored?.id ?? newId();
    this.startedAt = stored?.startedAt ?? Date.now();
    this.base = stored ? { count: stored.count, duration: stored.duration } : null;
  }

  /** Makes this the game that a reload of this tab reopens. */
  enter(): this {
    setTabGame(this.id);
    this.save();
    return this;
  }

  /** Safe inside a game event, when the match is halfway through a step: it waits for the end. */
  save(): void {
    if (this.isSaveDue || this.finishing) return;
    this.isSaveDue = true;
    queueMicrotask(() => this.flush());
  }

  /** Leaves the game unfinished, but not to be reopened at start-up. An untouched one is dropped. */
  async shelve(): Promise<void> {
    if (this.finishing) return;
    this.isSaveDue = true;
    this.flush();
    leaveTabGame(this.id);
    const { terms, game } = this.match;
    const isUntouched =
      game.tally.pieces === 0 && !terms.setup && !game.variant.canRewind?.(game, 1);
    await this.database.transact(async (stores) => {
      const stored = await this.ownHead(stores);
      if (stored && isUntouched) deleteGame(stores, this.id);
      else if (stored) stores.put('games', this.id, { ...stored, shelved: true });
    });
  }

  /** Turns the game into history. Null if its mode keeps none, or no piece was played. */
  finish(endedAt = Date.now()): Promise<Filed | null> {
    this.save();
    return (this.finishing ??= Promise.resolve().then(() => this.file(endedAt)));
  }

  private get isAhead(): boolean {
    const { base, match } = this;
    if (!base || match.time > base.duration) return true;
    return !match.actions.slice(base.count).every(isHousekeeping);
  }

  private get head(): Head {
    const { id, writer, startedAt } = this;
    const { terms, actions, time, finished, game } = this.match;
    const { score, lines, pieces } = game.tally;

    const state = { shelved: false, over: finished, score, lines, pieces };
    const mark = { count: actions.length, duration: time };
    return { id, terms, ...mark, writer, startedAt, savedAt: Date.now(), ...state };
  }

  private async ownHead(stores: Stores): Promise<Head | null> {
    const stored = await getHead(stores, this.id);
    return stored && isOurs(stored, this.writer, this.base) ? stored : null;
  }

  private flush(): void {
    if (!this.isSaveDue) return;
    this.isSaveDue = false;
    if (!this.isAhead) return;
    if (this.database.usable) leaveNote(this.head, this.base, this.match.actions);
    const write = ++this.writes;
    void this.database
      .transact((stores) => this.append(stores))
      .then((head) => {
        if (head) this.confirm(head);
        if (head !== undefined && write === this.writes) dropNote(this.writer);
      });
  }

  private confirm({ id, count, duration }: Head): void {
    if (tabGame() === this.id) setTabGame(id);
    this.id = id;
    this.base = { count, duration };
  }

  /** Null if an earlier write has left nothing to do. */
  private async append(stores: Stores): Promise<Head | null> {
    if (!this.isAhead) return null;
    const base = (await this.ownHead(stores)) && this.base;
    const isFork = base !== this.base;
    const head = { ...this.head, id: isFork ? newId() : this.id };
    putGame(stores, head, this.match.actions.slice(tailStart(base)));
    if (!base && this.race) stores.put('races', head.id, packReplay(this.race));
    return head;
  }

  private async file(endedAt: number): Promise<Filed | null> {
    const { match, startedAt, unstored } = this;
    const { mode } = match.terms;
    const counts = !!match.game.variant.ranking && match.game.tally.pieces > 0;
    const recordAs = (id: string) => recordOf(match, { id, startedAt, endedAt });
    leaveTabGame(this.id);

    let earlier: GameRecord[] = [];
    const stored = await this.database.transact(async (stores) => {
      const isOwn = !!(await this.ownHead(stores));
      if (isOwn) deleteGame(stores, this.id);
      if (!counts) return null;
      earlier = await getRecords(stores, mode);
      // Another tab has all that was played here, and has played on or filed it.
      if (!isOwn && !this.isAhead) return recordAs(this.id);

      const isIdFree = isOwn && !(await stores.has('records', this.id));
      const record = recordAs(isIdFree ? this.id : newId());
      putRecord(stores, record, packReplay(match.replay));
      await dropStaleReplays(stores, [...earlier, record], mode);
      return record;
    });
    if (stored !== undefined) dropNote(this.writer);
    if (!counts) return null;

    const record = stored ?? recordAs(this.id);
    const others = [...earlier, ...Array.from(unstored.values(), (game) => game.record)];
    const previousBest = bestOf(
      others.filter(({ id }) => id !== record.id),
      record,
    );
    if (!stored) unstored.set(record.id, { record, replay: match.replay });
    // Firefox asks the player, so this waits until there is something to lose and no game is on.
    else if (match.over && beats(record, previousBest)) askToPersist();
    return { record, previousBest };
  }
}

let hasAsked = false;

function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // There is no navigator.storage on plain http.
  globalThis.navigator?.storage?.persist().catch(() => {});
}
