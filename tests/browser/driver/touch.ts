import { Thumb } from '../../unit/input/thumb';

export { Thumb };

const TYPES = { touch: 'touchStart', move: 'touchMove', lift: 'touchEnd', cancel: 'touchCancel' };
const BETWEEN_TOUCHES_MS = 120;
const lastStamps = new WeakMap();

/**
 * Plays thumbs together as real touches. Each event carries its own time, so a slow machine does
 * not change the stroke. `beforeLifting` runs while the last thumb is still down.
 */
export async function touch(game, thumbs, beforeLifting = () => {}) {
  const events = [thumbs]
    .flat()
    .flatMap(({ points, t, x, y, ending = 'lift' }, id) => [
      ...points.map((point, i) => ({ ...point, id, type: i ? 'move' : 'touch' })),
      { x, y, ...points.at(-1), t, id, type: ending },
    ]);
  events.sort((a, b) => a.t - b.t);

  const start = Math.max(Date.now(), (lastStamps.get(game) ?? 0) + BETWEEN_TOUCHES_MS);
  lastStamps.set(game, start + events.at(-1).t);
  let passed = -BETWEEN_TOUCHES_MS;
  for (const event of events) {
    const { t, x, y, id, type } = event;
    // A held clock dates events itself.
    if (game.held && Math.round(t) > passed) await game.wait(Math.round(t) - passed);
    passed = Math.round(t);
    if (event === events.at(-1)) await beforeLifting();
    await game.send('Input.dispatchTouchEvent', {
      type: TYPES[type],
      touchPoints: type === 'cancel' ? [] : [{ x, y, id }],
      timestamp: (start + t) / 1000,
    });
  }
  return game.snapshot();
}

/** A thumb that lands in the middle of an element. */
export async function thumbOn(locator, more = {}) {
  const { x, y, width, height } = await locator.boundingBox();
  return new Thumb({ x: x + width / 2, y: y + height / 2, ...more });
}
