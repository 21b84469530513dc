/**
 * Keeps one spare history entry for the Back gesture to spend, so that it pauses or closes a menu
 * instead of leaving. `goBack` does that, and returns false when there is nothing to close.
 */
export function trapBackGesture(goBack: () => boolean): void {
  const arm = (): void => {
    if (history.state !== 'spare') history.pushState('spare', '');
  };
  // Browsers skip an entry that was added without a touch or a key.
  const armAtNextInput = (): void => {
    for (const type of ['pointerup', 'keydown'])
      addEventListener(type, arm, { capture: true, once: true });
  };
  addEventListener('popstate', () => {
    armAtNextInput();
    // A link pasted into this tab also lands here.
    if (location.hash || history.state === 'spare') return;
    if (goBack()) arm();
    else history.back();
  });
  armAtNextInput();
}
