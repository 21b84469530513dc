// The tests' player. It sees only the well and the piece in play, and drops straight from above.
// It is apart from the bot, so that tuning the bot changes no test.

const WIDTH = 10;
const FULL = (1 << WIDTH) - 1;

export const leftOf = (cells) => Math.min(...cells.map(([x]) => x));

/** A piece's cells, moved into the corner and in order: alike wherever the piece is. */
export function cornered(cells) {
  const [left, bottom] = [leftOf(cells), Math.min(...cells.map(([, y]) => y))];
  return cells.map(([x, y]) => [x - left, y - bottom]).sort();
}

function ones(bits) {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

/** Edges between filled and empty cells, covered cells and height: enough to last for ever. */
function untidiness(masks) {
  const rows = masks.filter((row) => row !== 0 && row !== FULL);
  let [cost, roof] = [0, 0];
  for (let y = rows.length - 1; y >= 0; y--) {
    const walled = (rows[y] << 1) | 0x801;
    cost += 3 * ones((walled ^ (walled >> 1)) & 0x7ff) + 8 * ones(roof & ~rows[y]);
    cost += 9 * ones(rows[y] ^ (rows[y + 1] ?? 0)) + ones(rows[y]) * y;
    roof |= rows[y];
  }
  return cost + 9 * ones(FULL ^ (rows[0] ?? 0));
}

function tidiest(masks, pieceCells) {
  const heightAt = (x) => masks.findLastIndex((row) => (row >> x) & 1) + 1;
  let best = { cost: Infinity };
  let cells = cornered(pieceCells);
  for (let turns = 0; turns < 4; turns++, cells = cornered(cells.map(([x, y]) => [y, -x]))) {
    for (let left = 0; cells.every(([x]) => left + x < WIDTH); left++) {
      const floor = Math.max(...cells.map(([x, y]) => heightAt(left + x) - y));
      const after = [...masks];
      for (const [x, y] of cells) after[floor + y] |= 1 << (left + x);
      const cost = untidiness(after);
      if (cost < best.cost) best = { cost, turns, cells, left };
    }
  }
  return best;
}

const maskOf = (row) => [...row].reduce((mask, cell, x) => mask | ((cell !== '.') << x), 0);

/** Where a snapshot's piece goes: its clockwise `turns`, cornered `cells` and `left` column. */
export const choose = ({ rows, active }) => tidiest(rows.map(maskOf).reverse(), active.cells);

/** The same for a `Game`, as the kinds of action that play it. */
export function greedyMove({ pattern, brick }) {
  const { turns, left } = tidiest([...pattern.rows], brick.cells());
  const turning = [[], ['cw'], ['cw', 'cw'], ['ccw']][turns];
  const turned = Object.assign(Object.create(Object.getPrototypeOf(brick)), brick);
  for (const turn of turning) turned.rotate(pattern, turn === 'cw' ? 1 : 3);
  const columns = left - leftOf(turned.cells());
  const steps = Array(Math.abs(columns)).fill(columns < 0 ? 'stepLeft' : 'stepRight');
  return [...turning, ...steps, 'drop'];
}

/** Plays one piece in a `Game`, and waits out whatever follows. */
export function place(game, kinds = greedyMove(game)) {
  for (const kind of kinds) game.apply({ at: game.time, kind });
  while (game.interlude) game.advanceTo(game.interlude.until);
}
