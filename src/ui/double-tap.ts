/** The second tap of a double tap lands within this time and distance of the first. */
const WITHIN_MS = 400;
const WITHIN_PX = 24;

/** The browser moves a slider by itself, whatever becomes of the pointer's events. */
function disableBriefly(input: HTMLInputElement): void {
  if (input.type !== 'range') return;
  input.disabled = true;
  setTimeout(() => (input.disabled = false), WITHIN_MS);
}

/**
 * The first tap of a double tap can put something else under the finger: the next row of a list, the
 * page behind a dialog, a game. The second tap was not meant for that, and is dropped. It counts if
 * the first control is still there, or is one that `data-repeats` although it is made anew.
 * It never counts on one with `data-once`, where it would confirm the first or take it back.
 */
export function ignoreStrayDoubleTaps(): void {
  let last: { at: number; x: number; y: number; control: Element } | null = null;
  let isSoon = false;
  let wasMouse = false;

  function isStray({ clientX, clientY }: MouseEvent): boolean {
    if (!last || Math.hypot(clientX - last.x, clientY - last.y) > WITHIN_PX) return false;
    if (last.control.matches('[data-once]')) return true;
    return !last.control.contains(document.elementFromPoint(last.x, last.y));
  }

  // The well, the keypad and the editor act before there is any click.
  function onDown(event: PointerEvent): void {
    const isMouse = event.pointerType === 'mouse';
    isSoon = isMouse === wasMouse && event.timeStamp - (last?.at ?? 0) < WITHIN_MS;
    wasMouse = isMouse;
    // Only the very next press can be the second of a double tap.
    if (last) last.at = -Infinity;
    if (isSoon && isStray(event)) {
      event.stopPropagation();
      if (event.target instanceof HTMLInputElement) disableBriefly(event.target);
    }
    if (isMouse) isSoon = false;
  }

  function onClick(event: MouseEvent): void {
    // No pointer made this one.
    if (event.detail === 0) return;
    // A mouse counts its own clicks, by the player's double-click speed.
    if ((isSoon || event.detail > 1) && isStray(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const control = (event.target as Element).closest('label, button:not([data-repeats])');
    last = control && { at: event.timeStamp, x: event.clientX, y: event.clientY, control };
  }

  addEventListener('pointerdown', onDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
