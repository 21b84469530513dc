import { Workbox } from 'workbox-window';

/** Being offline, or in a private window, only means that there is no new version to offer. */
const carryOn = (): void => {};

/**
 * Makes the game work offline, and calls `onWaiting` once when a newer version is ready. `accept`
 * reloads this tab into the newest version, however much later it is called; nothing else reloads.
 */
export function watchForUpdates(onWaiting: (accept: () => void) => void): void {
  // Plain http has no service workers, and the dev server builds none.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const workbox = new Workbox('./sw.js');
  let registration: ServiceWorkerRegistration | undefined;

  const accept = (): void => {
    const waiting = registration?.waiting;
    // With none waiting, another tab has let the new version in already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => location.reload(), { once: true });
    workbox.messageSkipWaiting();
  };

  let offered = false;
  const offer = (): void => {
    if (offered) return;
    offered = true;
    onWaiting(accept);
  };

  // The first worker to take control brings the version that is already running.
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) offer();
    controlled = true;
  });
  workbox.addEventListener('waiting', offer);
  workbox.register().then((registered) => (registration = registered), carryOn);

  // An installed game may stay open for weeks without the page load that would look by itself.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration?.update().catch(carryOn);
  });
}
