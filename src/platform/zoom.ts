const USUAL = 'initial-scale=1,';
/** Chromium zooms to an initial scale whenever that changes, and Safari obeys a new limit. */
const RESETTING = 'initial-scale=1.0001, maximum-scale=1.0001,';
/** Long enough for the browser to have zoomed out. */
const RESET_MS = 500;

/**
 * Undoes a pinch zoom, which the well would not let the player undo. No call sets the zoom, so the
 * viewport is described otherwise for a moment. After that, menus can be pinched again.
 */
export function resetZoom(): void {
  const viewport = document.querySelector<HTMLMetaElement>('meta[name=viewport]')!;
  const { content } = viewport;
  if ((visualViewport?.scale ?? 1) <= 1 || !content.includes(USUAL)) return;
  viewport.content = content.replace(USUAL, RESETTING);
  setTimeout(() => (viewport.content = content), RESET_MS);
}
