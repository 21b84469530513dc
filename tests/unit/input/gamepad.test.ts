import { afterEach, describe, expect, test, vi } from 'vitest';
import { bindGamepads } from '../../../src/input/gamepad';
import { Pad } from '../../../src/input/pad';
import { fire, recorder } from './fire';

// Indices in the standard mapping.
const [A, B, Y, BUMPER, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 3, 4, 9, 12, 13, 14, 15];

const state = (down = [], axes = [0, 0]) => ({
  index: 0,
  connected: true,
  axes,
  buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) })),
});

function gamepad({ inMenu = false, first = [] } = {}) {
  const buttons = recorder();
  const steps = [];
  const menu = { inMenu, open: () => menu.inMenu, navigate: (step) => steps.push(step) };
  const pad = new Pad(state(first), buttons, menu);
  let now = 0;
  /** Keeps a state for some frames of 16 ms. */
  const keep = (down, frames = 1, axes?) => {
    for (let i = 0; i < frames; i++) pad.read(state(down, axes), (now += 16));
  };
  return { sent: buttons.sent, steps, menu, keep };
}

afterEach(() => vi.unstubAllGlobals());

describe('in play', () => {
  test('buttons press and release, and a drop comes after what was pressed with it', () => {
    const { keep, sent } = gamepad();
    keep([A, B, Y, BUMPER, LEFT], 30);
    keep([A, B, Y, BUMPER]);
    expect(sent).toEqual(['+ccw', '+cw', '+hold', '+left', '+drop', '-left']);
  });

  test.each([1, 60])('Up alone for %d frames drops once', (frames) => {
    const { keep, sent } = gamepad();
    keep([UP], frames);
    keep([]);
    expect(sent).toEqual(['+drop', '-drop']);
  });

  test.each([
    ['together', [[UP, LEFT]]],
    ['sideways first', [[RIGHT], [RIGHT, UP]]],
    ['Up two frames first', [[UP], [UP], [UP, LEFT]]],
  ])('a diagonal never drops: %s, nor rolling off it onto Up', (_, frames) => {
    const { keep, sent } = gamepad();
    for (const down of frames) keep(down);
    keep([UP], 20);
    keep([]);
    expect(sent).not.toContain('+drop');
    expect(sent).toHaveLength(2);
  });

  test('the stick has a dead zone, does not chatter, and never drops', () => {
    const { keep, sent } = gamepad();
    for (const x of [0.3, 0.6, 0.5, 0.6, 0.1]) keep([], 1, [x, 0]);
    keep([], 20, [0, -1]);
    keep([], 1, [0, 1]);
    expect(sent).toEqual(['+right', '-right', '+down']);
  });

  test('the press that reveals a gamepad does nothing', () => {
    const { keep, sent } = gamepad({ first: [Y] });
    keep([Y], 5);
    expect(sent).toEqual([]);
  });
});

describe('in a menu', () => {
  test('directions repeat after a wait, and answers do not', () => {
    const { keep, steps, sent } = gamepad({ inMenu: true });
    keep([DOWN], 24);
    expect(steps).toEqual(['down']);
    keep([DOWN], 10);
    keep([], 60);
    keep([A], 60);
    keep([B], 60);
    expect([steps, sent]).toEqual([['down', 'down', 'down', 'accept', 'back'], []]);
  });

  test('the button that closed it does not leak into play', () => {
    const { keep, menu, sent } = gamepad({ inMenu: true });
    keep([A]);
    menu.inMenu = false;
    keep([A], 10);
    keep([]);
    expect(sent).toEqual([]);
  });

  test('the last presses of a game do not answer its result, and are released', () => {
    const { keep, menu, sent, steps } = gamepad();
    keep([DOWN]);
    menu.inMenu = true;
    keep([DOWN, A], 40);
    keep([]);
    expect([sent, steps]).toEqual([['+down', '-down'], []]);
    keep([A]);
    expect(steps).toEqual(['accept']);
  });

  test('Start is still the pause control, so it resumes', () => {
    const { keep, sent } = gamepad({ inMenu: true });
    keep([START], 5);
    keep([]);
    expect(sent).toEqual(['+pause', '-pause']);
  });
});

test('it polls only while a gamepad is connected, and one that goes lets go', () => {
  let states = [null];
  const frames = new Set();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', { getGamepads: () => states });
  vi.stubGlobal('requestAnimationFrame', (callback) => (frames.add(callback), callback));
  vi.stubGlobal('cancelAnimationFrame', (callback) => frames.delete(callback));
  const buttons = recorder();
  const unbind = bindGamepads(buttons, { open: () => false, navigate() {} });
  expect(frames.size).toBe(0);

  states = [state()];
  fire(window, 'gamepadconnected');
  states = [state([LEFT])];
  [...frames][0]();
  states = [null];
  fire(window, 'gamepaddisconnected');
  expect([buttons.sent, frames.size]).toEqual([['+left', '-left'], 0]);

  states = [state()];
  fire(window, 'gamepadconnected');
  expect(frames.size).toBe(1);
  unbind();
  expect(frames.size).toBe(0);
});
