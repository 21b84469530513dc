import { t } from '../i18n/language';
import { openFault } from '../ui/fault';
import { notify } from '../ui/notices';
import { topSheet } from '../ui/sheets';
import type { Activity } from './app';
import { Play } from './play';

/** The last resort: stop the game, which saves it, and say so plainly. */
export function catchFaults(current: () => Activity | null, canSave: () => boolean): void {
  let failedDownload: unknown;
  addEventListener('vite:preloadError', ({ payload }) => (failedDownload = payload));

  const report = (error: unknown): void => {
    if (error === failedDownload) return notify(t.notices.cannotLoad);
    // Stopping the game repaints it, which may be the very thing that fails.
    if (topSheet()?.plan.name === 'fault') return;
    const activity = current();
    const inGame = activity instanceof Play && activity.phase !== 'over';
    try {
      activity?.interrupt?.();
    } finally {
      openFault(inGame && canSave());
    }
  };
  // With no error attached it is the browser's own notice, or an extension's.
  addEventListener('error', ({ error }) => {
    if (error) report(error);
  });
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
