/** Being offline, or in a private window, only means that there is no new version to offer. */
const carryOn = (): void => {};

/**
 * Makes the game work offline, and calls `onWaiting` once when a newer version is ready. `accept`
 * reloads this tab into the newest version, however much later it is called; nothing else reloads.
 */
export function watchForUpdates(onWaiting: (accept: () => void) => void): void {
  // Plain http has no service workers, and the dev server builds none.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const workers = navigator.serviceWorker;
  let offered = false;
  const offer = (): void => {
    if (!offered) onWaiting(() => void reloadIntoNewest());
    offered = true;
  };

  // The first worker to take control brings the version that is already running.
  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    if (controlled) offer();
    controlled = true;
  });

  async function look(): Promise<void> {
    const registration = await workers.register('./sw.js');
    const follow = (): void => {
      if (registration.waiting && registration.active) offer();
      if (registration.installing) registration.installing.onstatechange = follow;
    };
    registration.onupdatefound = follow;
    follow();
    await registration.update();
  }

  // An installed game may stay open for weeks without the page load that would look by itself.
  const lookIfSeen = (): void => void (document.hidden || look().catch(carryOn));
  document.addEventListener('visibilitychange', lookIfSeen);
  look().catch(carryOn);
}

async function reloadIntoNewest(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  // With none waiting, another tab has let the new version in already.
  if (!waiting) return location.reload();
  waiting.onstatechange = () => location.reload();
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
