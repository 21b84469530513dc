// The service worker. Workbox's ready-made one deletes the last version's files as it takes over,
// which would strand a tab that is still playing that version. This one keeps them for that tab.
import { PrecacheController } from 'workbox-precaching/PrecacheController';
import type { PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => void precache.install(event));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', ({ data }) => {
  if ((data as { type?: string } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  // The page is asking whether the host can be reached.
  if (request.url.includes('?from-host=')) return;
  event.respondWith(answer(request));
  if (request.mode === 'navigate') event.waitUntil(sweep(event));
});

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, '/index.html');
  // An older version's chunk is not in this version's list, but its name holds its hash.
  const key = precache.getCacheKeyForURL(file) ?? file;
  const { cacheName } = precache.strategy;
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** Deletes other versions' files, once no tab and no newer worker can want them. */
async function sweep(event: FetchEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (installing || waiting || tabs.some(({ id }) => id !== event.resultingClientId)) return;
  await precache.activate(event);
}
