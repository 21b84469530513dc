/** The second is for a Back that comes before the page has returned from the first. */
const SPARE_ENTRIES = 2;
const INPUTS = ['pointerup', 'keydown'];

/** How many spare entries lie at or below this one; null on one that is not ours. */
const depth = (): number | null => (typeof history.state === 'number' ? history.state : null);

/**
 * Has Back call `handler`, to pause or close something, instead of leaving. When that returns
 * false, Back leaves. Call this before listening for `hashchange`, which it hides for its own moves.
 * Whoever rewrites the address must keep `history.state`.
 *
 * Back spends a spare history entry. Chromium skips all of a page's entries once it adds one with
 * no touch or key since the last Back, so the page goes forward to its entry again and adds none.
 */
export function onBack(handler: () => boolean): void {
  let isReturning = false;
  /** While it steps out through its own entries, the address that they should be left with. */
  let leavingFrom: string | null = null;
  let isOwnMove = false;

  function answer(): void {
    isReturning = false;
    if (handler()) return;
    leavingFrom = location.href;
    history.back();
  }

  function addSpares(): void {
    if (navigator.userActivation?.isActive === false) return;
    // In play, every listener that a key press calls counts.
    for (const type of INPUTS) removeEventListener(type, addSpares, true);
    if (depth() === SPARE_ENTRIES) return;
    leavingFrom = null;
    if (depth() === null) history.replaceState(0, '');
    for (let next = depth()! + 1; next <= SPARE_ENTRIES; next++) history.pushState(next, '');
    if (isReturning) answer();
  }

  function addSparesAtNextInput(): void {
    for (const type of INPUTS) addEventListener(type, addSpares, true);
  }

  function moved(): void {
    // A link pasted into this tab also lands here, on an entry that is not ours.
    const at = depth();
    addSparesAtNextInput();
    isOwnMove = at !== null && (at < SPARE_ENTRIES || isReturning || leavingFrom !== null);
    if (at === null || !isOwnMove) {
      isReturning = false;
      leavingFrom = null;
    } else if (leavingFrom !== null) {
      history.replaceState(at, '', leavingFrom);
      history.back();
    } else if (at < SPARE_ENTRIES) {
      isReturning = true;
      history.go(SPARE_ENTRIES - at);
    } else answer();
  }

  addEventListener('popstate', moved);
  addSparesAtNextInput();
  // The entries below may still have the address of a link that has since been closed.
  addEventListener('hashchange', (event) => isOwnMove && event.stopImmediatePropagation(), {
    capture: true,
  });
}
