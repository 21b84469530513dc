type Heading = 'up' | 'down' | 'left' | 'right';

const VECTORS: Record<Heading, [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
const ARROWS: Record<string, Heading | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** How much nearer a control must be to win over one that lies straight ahead. */
const SIDEWAYS_COST = 4;

function nearest(menu: Element, from: Element, heading: Heading): HTMLElement | undefined {
  const [dx, dy] = VECTORS[heading];
  const a = from.getBoundingClientRect();
  let best: { control: HTMLElement; cost: number } | undefined;
  for (const control of menu.querySelectorAll<HTMLElement>(':is(button, input):enabled')) {
    const b = control.getBoundingClientRect();
    const across = b.x + b.width / 2 - a.x - a.width / 2;
    const down = b.y + b.height / 2 - a.y - a.height / 2;
    const ahead = across * dx + down * dy;
    const gap = dx
      ? Math.max(0, b.top - a.bottom, a.top - b.bottom)
      : Math.max(0, b.left - a.right, a.left - b.right);
    const inLine = dy !== 0 || gap === 0;
    const cost = ahead + SIDEWAYS_COST * gap;
    const clear = ahead > (dx ? a.width : a.height) / 2;
    if (b.width > 0 && clear && inLine && cost < (best?.cost ?? Infinity)) best = { control, cost };
  }
  return best?.control;
}

/** Works a menu from a d-pad: moves the focus, nudges a slider, presses a button. */
export function stepInMenu(step: Heading | 'accept'): void {
  const menu = [...document.querySelectorAll('main, dialog')].at(-1)!;
  const focused = document.activeElement;
  document.body.classList.add('by-keys');
  if (!(focused instanceof HTMLElement) || !menu.contains(focused) || focused === menu) {
    (menu.querySelector<HTMLElement>('.primary') ?? menu.querySelector('button'))?.focus();
  } else if (step === 'accept') {
    focused.click();
  } else if (focused instanceof HTMLInputElement && focused.type === 'range' && VECTORS[step][0]) {
    focused.stepUp(VECTORS[step][0]);
    for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type));
  } else {
    nearest(menu, focused, step)?.focus();
  }
}

/** Lets the arrow keys do the same, wherever the focused control has no use for them itself. */
export function bindMenuKeys(router: { readonly inMenu: boolean; back(): unknown }): void {
  addEventListener('pointerdown', () => document.body.classList.remove('by-keys'));
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented) return;
    document.body.classList.add('by-keys');
    const heading = router.inMenu && !event.altKey && ARROWS[event.code];
    if (event.code === 'Escape') {
      if (!event.repeat) router.back();
    } else if (heading && (event.target as Element).matches('body, button, [type=checkbox]'))
      stepInMenu(heading);
    else return;
    event.preventDefault();
  });
}
