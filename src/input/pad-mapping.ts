import type { Control } from '../core/controls';

export type MenuStep = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back';

/** A gamepad at one moment. */
export interface PadState {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

interface Meaning {
  readonly play?: Control;
  readonly menu?: MenuStep;
}

/** The standard mapping's buttons in order, and then the left stick's four ways. */
export const PAD_INPUTS = {
  south: { play: 'ccw', menu: 'accept' },
  east: { play: 'cw', menu: 'back' },
  west: { play: 'half' },
  north: { play: 'drop' },
  leftBumper: { play: 'hold' },
  rightBumper: { play: 'hold' },
  leftTrigger: { play: 'undo' },
  rightTrigger: { play: 'redo' },
  select: { play: 'restart' },
  start: { play: 'pause' },
  leftStickPress: {},
  rightStickPress: {},
  up: { play: 'drop', menu: 'up' },
  down: { play: 'down', menu: 'down' },
  left: { play: 'left', menu: 'left' },
  right: { play: 'right', menu: 'right' },
  // A stick springs back past its centre, so its up is no drop.
  stickUp: { menu: 'up' },
  stickDown: { play: 'down', menu: 'down' },
  stickLeft: { play: 'left', menu: 'left' },
  stickRight: { play: 'right', menu: 'right' },
} as const satisfies Record<string, Meaning>;

export type PadInput = keyof typeof PAD_INPUTS;

export const meaningOf = (input: PadInput): Meaning => PAD_INPUTS[input];

const BUTTONS = Object.keys(PAD_INPUTS).slice(0, 16) as PadInput[];
// A stick lets go nearer its centre than it takes hold, so it cannot chatter.
const TAKES_HOLD = 0.55;
const LETS_GO = 0.35;

/** The inputs that are down, given those that were. */
export function inputsOf(
  { buttons, axes }: PadState,
  before: ReadonlySet<PadInput>,
): Set<PadInput> {
  const inputs = new Set(BUTTONS.filter((_, i) => buttons[i]?.pressed));
  const [x = 0, y = 0] = axes;
  const lean = (input: PadInput, amount: number) => {
    if (amount > (before.has(input) ? LETS_GO : TAKES_HOLD)) inputs.add(input);
  };
  lean('stickUp', -y);
  lean('stickDown', y);
  lean('stickLeft', -x);
  lean('stickRight', x);
  return inputs;
}
