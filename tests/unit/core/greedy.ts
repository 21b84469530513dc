// A simple player. It sees only the well and the piece in play, and drops straight from above.
import { createBrick } from '../../../src/core/bricks';
import { rowsIn, WIDTH } from '../../../src/core/pattern';
import { times } from './play';

/** Each way to turn, slide and drop the piece in play, with the well that it would leave. */
export function* drops({ brick: inPlay, pattern, rules }) {
  for (const turns of [[], ['cw'], ['cw', 'cw'], ['ccw']]) {
    for (let dx = -5; dx <= 5; dx++) {
      const brick = Object.assign(createBrick(inPlay.shape, rules.rotation), inPlay);
      const steps = times(Math.abs(dx), dx < 0 ? 'stepLeft' : 'stepRight');
      const turned = turns.every((turn) => brick.rotate(pattern, turn === 'cw' ? 1 : 3) >= 0);
      if (!turned || !steps.every(() => brick.slide(pattern, Math.sign(dx), 0))) continue;
      brick.y -= brick.dropDistance(pattern);
      const after = pattern.clone();
      brick.stamp(after);
      yield { kinds: [...turns, ...steps, 'drop'], after };
    }
  }
}

/** Likes cleared rows; dislikes height, covered gaps and a rough surface. It foresees no chain. */
function worth(pattern) {
  const full = rowsIn(pattern.fullRows());
  for (const y of full.toReversed()) pattern.remove(y);
  let value = 8 * full.length;
  let before;
  for (let x = 0; x < WIDTH; x++) {
    let column = 0;
    for (let y = 0; y < pattern.height; y++) column |= ((pattern.rows[y] >> x) & 1) << y;
    const height = 32 - Math.clz32(column);
    const gaps = height - rowsIn(column).length;
    value -= 5 * height + 4 * gaps + 2 * Math.abs(height - (before ?? height));
    before = height;
  }
  return value;
}

export function greedyMove(game) {
  const rated = [...drops(game)].map(({ kinds, after }) => ({ kinds, value: worth(after) }));
  return rated.reduce((best, drop) => (drop.value > best.value ? drop : best)).kinds;
}

/** Plays one piece, and waits out whatever follows. */
export function place(game, kinds) {
  for (const kind of kinds) game.apply({ at: game.time, kind });
  while (game.interlude) game.advanceTo(game.interlude.until);
}
