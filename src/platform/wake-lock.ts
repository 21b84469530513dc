let lock: Promise<WakeLockSentinel | null> | null = null;

/**
 * Keeps the screen on, where the browser can: it takes HTTPS, and a low battery may be refused.
 * A hidden page loses its lock, so ask again whenever play resumes.
 */
export function keepAwake(on: boolean): void {
  if (on) lock ??= request();
  else {
    void lock?.then((sentinel) => sentinel?.release());
    lock = null;
  }
}

function request(): typeof lock {
  if (!('wakeLock' in navigator)) return null;
  const forget = () => {
    if (lock === asked) lock = null;
    return null;
  };
  const asked: typeof lock = navigator.wakeLock.request('screen').then((sentinel) => {
    sentinel.addEventListener('release', forget);
    return sentinel;
  }, forget);
  return asked;
}
