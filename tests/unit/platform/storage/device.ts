// A browser profile in memory: IndexedDB, Web Storage, and a tab at a time.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, vi } from 'vitest';
import { openArchive } from '../../../../src/platform/storage/archive';

class WebStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export function newDevice() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', new WebStorage());
  vi.stubGlobal('sessionStorage', new WebStorage());
}

beforeEach(() => {
  newDevice();
  let now = Date.UTC(2027, 0, 1);
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Opens the archive as a reload does. Its `troubles` lists what it has reported. */
export async function reload() {
  const troubles = [];
  return Object.assign(await openArchive((trouble) => troubles.push(trouble)), { troubles });
}

export function newTab() {
  vi.stubGlobal('sessionStorage', new WebStorage());
  return reload();
}

/** Waits for every save that has been asked for. */
export async function settled(archive) {
  await null;
  await archive.unfinished();
}

export async function tamper(change) {
  const db = await openDB('bitfall');
  return Promise.resolve(change(db)).finally(() => db.close());
}

export const dump = () =>
  tamper(async (db) => {
    const stores = {};
    for (const name of db.objectStoreNames) stores[name] = await db.getAll(name);
    return stores;
  });

/** Lets `room` more entries be written. Returns the undoing. */
export function fillUp(room = 0) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    const request = put.apply(this, args);
    if (room-- <= 0) request.addEventListener('success', () => this.transaction.abort());
    return request;
  });
  return () => spy.mockRestore();
}
