/**
 * Keeps one spare history entry for the Back gesture to spend, so that it pauses or closes a menu
 * instead of leaving. `goBack` does that, and returns false when there is nothing to close.
 */
export function trapBackGesture(goBack: () => boolean): void {
  let isArmed = history.state === 'spare';
  const arm = (): void => {
    if (!isArmed) history.pushState('spare', '');
    isArmed = true;
  };
  addEventListener('popstate', () => {
    isArmed = history.state === 'spare';
    // A link pasted into this tab also lands here.
    if (location.hash || isArmed) return;
    if (goBack()) arm();
    else history.back();
  });
  // Browsers skip an entry that was added without a touch or a key.
  for (const type of ['pointerup', 'keydown']) addEventListener(type, arm, true);
}
