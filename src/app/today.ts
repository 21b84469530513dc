import { signal } from '@preact/signals';
import { msUntilTomorrow } from '../data/daily';

const now = signal(Date.now());
let timer = 0;

function refresh(): void {
  now.value = Date.now();
  clearTimeout(timer);
  timer = 0;
}
document.addEventListener('visibilitychange', refresh);

/** A moment of the present day. Whatever reads it renders again at midnight, or on waking. */
export function today(): number {
  timer ||= window.setTimeout(refresh, msUntilTomorrow(Date.now()));
  return Math.max(now.value, Date.now());
}
