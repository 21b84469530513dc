/** The second tap of a double tap lands within this time and distance of the first. */
const WITHIN_MS = 400;
const WITHIN_PX = 24;

/**
 * The first tap of a double tap can put something else under the finger: the next row of a list, the
 * page behind a dialog, a game. The second tap was not meant for that, and is dropped. Two taps on
 * one control both count.
 */
export function ignoreStrayDoubleTaps(): void {
  let last: { at: number; x: number; y: number; control: Element | null } | null = null;
  let isStray = false;

  const landsElsewhere = ({ clientX, clientY, target }: MouseEvent): boolean =>
    last?.control?.contains(target as Node) === false &&
    Math.hypot(clientX - last.x, clientY - last.y) < WITHIN_PX;

  function onDown(event: PointerEvent): void {
    const isSoon = event.pointerType !== 'mouse' && event.timeStamp - (last?.at ?? 0) < WITHIN_MS;
    isStray = isSoon && landsElsewhere(event);
    if (isStray) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // No pointer made this one.
    if (event.detail === 0) return;
    // A mouse counts its own clicks, by the player's double-click speed.
    if (isStray || (event.detail > 1 && landsElsewhere(event))) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const control = (event.target as Element).closest('label, button');
    last = { at: event.timeStamp, x: event.clientX, y: event.clientY, control };
  }

  addEventListener('pointerdown', onDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
