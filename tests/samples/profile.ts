// profile.txt is all that Bitfall 1.0 stored in Chromium while a script played it, and `shown`,
// what its screen had of each game. Its last save reached the note but not the database.
import { readFileSync } from 'node:fs';

export const PROFILE = JSON.parse(readFileSync(new URL('profile.txt', import.meta.url), 'utf8'));

/** Writes it as database version 1. It uses nothing from outside, so a page can run it too. */
export async function writeProfile({ stores, localStorage: notes }) {
  const withBytes = (_, value) =>
    value?.bytes ? Uint8Array.from(atob(value.bytes), (byte) => byte.charCodeAt(0)) : value;
  const request = indexedDB.open('bitfall', 1);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(JSON.parse(JSON.stringify(stores), withBytes))) {
      const store = request.result.createObjectStore(name);
      if (name === 'records') store.createIndex('mode', 'mode');
      for (const [key, value] of entries) store.put(value, key);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
  Object.assign(localStorage, notes);
}
