import { recall, remember } from '../platform/tab-memory';
import type { Route } from './route';
import { place } from './store';

/** Has each page outlast a reload. Gives the page that this tab was on, if it has been reloaded. */
export function reopening(): Route | null {
  const keep = (): void => remember('route', place.value?.page.reopen);
  addEventListener('pagehide', keep);
  // A phone may discard a hidden page with no further event.
  document.addEventListener('visibilitychange', keep);
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'navigate' ? null : recall<Route>('route');
}
