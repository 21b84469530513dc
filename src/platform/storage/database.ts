import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { BadInput } from '../../data/bad-input';
import { migrate, MIGRATIONS } from './migrations';

export type Trouble = 'cannotSave' | 'setAside' | 'newer';

const NAME = 'bitfall';
const SECONDS_TO_OPEN = 4;
const SECONDS_TO_WORK = 10;

export type StoreName =
  'settings' | 'progress' | 'games' | 'pages' | 'races' | 'records' | 'replays' | 'aside';
/** It may be run twice, and must await nothing but the stores, or its transaction ends. */
type Work<T> = (stores: Stores) => T | Promise<T>;
type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** Every store, inside one transaction. */
export class Stores {
  constructor(
    private readonly transaction: Transaction,
    private readonly report: (trouble: Trouble) => void,
  ) {}

  in(name: StoreName) {
    return this.transaction.objectStore(name);
  }

  /** Not awaited: if it fails, so does the transaction. */
  put(name: StoreName, key: IDBValidKey, value: unknown): void {
    this.in(name).put(value, key).catch(ignore);
  }

  delete(name: StoreName, keys: IDBValidKey | IDBKeyRange): void {
    this.in(name).delete(keys).catch(ignore);
  }

  async has(name: StoreName, key: IDBValidKey): Promise<boolean> {
    return (await this.in(name).count(key)) > 0;
  }

  /** Null if the entry is missing or `read` refuses it. See `sift`. */
  async get<T>(name: StoreName, key: IDBValidKey, read: Reader<T>): Promise<T | null> {
    return this.sift(name, key, await this.in(name).get(key), read);
  }

  /** The entries that `read` accepts; of one mode only, if that is given. */
  async all<T>(name: StoreName, read: Reader<T>, mode?: string): Promise<T[]> {
    const source = mode ? this.in(name).index('mode') : this.in(name);
    const [keys, values] = await Promise.all([source.getAllKeys(mode), source.getAll(mode)]);
    return keys.flatMap((key, i) => this.sift(name, key, values[i], read) ?? []);
  }

  setAside(name: StoreName, key: IDBValidKey, value: unknown): void {
    this.put('aside', [name, key, Date.now()], value);
    this.delete(name, key);
    this.report('setAside');
  }

  /** A damaged entry is set aside. One from a newer Bitfall stays where it is. */
  sift<T>(name: StoreName, key: IDBValidKey, value: unknown, read: Reader<T>): T | null {
    if (value === undefined) return null;
    try {
      return read(value, key);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      if (error.problem === 'newer') this.report('newer');
      else this.setAside(name, key, value);
      return null;
    }
  }
}

/** Throws BadInput for an entry that it will not have. */
export type Reader<T> = (value: unknown, key: IDBValidKey) => T;

/** IndexedDB, made safe to lean on: work runs in order, all or nothing, and always comes back. */
export class Database {
  /** False once it has proved to be denied, out of reach or a newer Bitfall's. */
  usable = true;
  private connection: Promise<IDBPDatabase | null> | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly reported = new Set<Trouble>();

  constructor(private readonly onTrouble: (trouble: Trouble) => void) {}

  /** Resolves to undefined if nothing could be done. */
  transact<T>(work: Work<T>, seconds = SECONDS_TO_WORK): Promise<T | undefined> {
    const attempt = () => this.attempt(work, seconds);
    const result = this.queue
      .then(attempt)
      // Safari loses its connection while a page is in the background.
      .catch((error) => (error instanceof Stalled ? Promise.reject(error) : attempt()))
      .catch(() => void this.report('cannotSave'));
    return (this.queue = result);
  }

  /** Resolves when all the work asked for so far has been done or given up. */
  async idle(): Promise<void> {
    await this.queue;
  }

  private readonly report = (trouble: Trouble): void => {
    if (this.reported.has(trouble)) return;
    this.reported.add(trouble);
    queueMicrotask(() => this.onTrouble(trouble));
  };

  private async attempt<T>(work: Work<T>, seconds: number): Promise<T | undefined> {
    const db = await (this.connection ??= this.connect());
    if (!db) return;
    let transaction: Transaction | undefined;
    try {
      transaction = db.transaction([...db.objectStoreNames], 'readwrite');
      transaction.done.catch(ignore);
      const stores = new Stores(transaction, this.report);
      return (await within(seconds, Promise.all([transaction.done, work(stores)])))[1];
    } catch (error) {
      abandon(transaction);
      db.close();
      this.connection = null;
      throw error;
    }
  }

  private async connect(): Promise<IDBPDatabase | null> {
    const opening = this.open();
    try {
      return await within(SECONDS_TO_OPEN, opening);
    } catch (error) {
      this.usable = false;
      this.report((error as Error).name === 'VersionError' ? 'newer' : 'cannotSave');
      // One that was only slow is used from when it opens.
      opening.then((db) => (this.connection = Promise.resolve(db)), ignore);
      return null;
    }
  }

  private async open(): Promise<IDBPDatabase> {
    const db = await openDB(NAME, MIGRATIONS.length, {
      upgrade: (db, from, _, upgrade) => void migrate(db, from, upgrade),
      // A newer Bitfall in another tab is waiting to upgrade.
      blocking: () => {
        db.close();
        this.connection = null;
      },
    });
    this.usable = true;
    return db;
  }
}

class Stalled extends Error {}

/** Counts second by second, so that time spent frozen in the background is not held against it. */
function within<T>(seconds: number, promise: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout>;
    const wait = (): void => {
      if (seconds-- > 0) timer = setTimeout(wait, 1000);
      else reject(new Stalled());
    };
    wait();
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function abandon(transaction?: Transaction): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}

function ignore(): void {}
