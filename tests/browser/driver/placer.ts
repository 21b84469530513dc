// A modest player that sees only snapshots. It checks each move, so a slow machine cannot upset it.
import { leftOf } from './game';
import { Thumb, thumbOn, touch } from './touch';

export const byKeys = (game) => ({
  turn: () => game.press('x'),
  shift: (by) => game.press(...Array(Math.abs(by)).fill(by < 0 ? 'ArrowLeft' : 'ArrowRight')),
  drop: () => game.press('Space'),
});

export const byGestures = (game) => ({
  turn: () => touch(game, new Thumb({ x: 300 }).rest(40)),
  shift: (by) => touch(game, new Thumb({ everyMs: 40 }).go(24 * by, 0, 80)),
  drop: () => touch(game, new Thumb({ everyMs: 20 }).go(0, 90, 60)),
});

export function byKeypad(game) {
  const tap = async (name) => touch(game, await thumbOn(game.button(name)));
  return {
    turn: () => tap('Clockwise'),
    shift: (by) => tap(by < 0 ? 'Left' : 'Right'),
    drop: () => tap('Hard drop'),
  };
}

function cornered(cells) {
  const [left, bottom] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => [x - left, y - bottom]).sort();
}

/** The form and column that lie lowest and cover the fewest holes. */
function choose({ rows, active }) {
  const heightAt = (x) => rows.toReversed().findLastIndex((row) => row[x] !== '.') + 1;
  const options = [];
  let form = cornered(active.cells);
  for (let turns = 0; turns < 4; turns++, form = cornered(form.map(([x, y]) => [y, -x]))) {
    for (let left = 0; form.every(([x]) => left + x < 10); left++) {
      const rest = Math.max(...form.map(([x, y]) => heightAt(left + x) - y));
      const feet = form.filter(([x, y]) => !form.some(([x2, y2]) => x2 === x && y2 < y));
      const holes = feet.reduce((sum, [x, y]) => sum + rest + y - heightAt(left + x), 0);
      options.push({ form, left, cost: form.reduce((sum, [, y]) => sum + rest + y, 8 * holes) });
    }
  }
  return options.sort((a, b) => a.cost - b.cost)[0];
}

const MOST_TRIES = 9;
const inPlay = (game) => game.until(({ active, phase }) => active !== null || phase === 'over');

/** Places pieces until `isEnough` says so of a snapshot. */
export async function place(game, isEnough, hands = byKeys(game)) {
  for (let now = await inPlay(game); !isEnough(now); now = await inPlay(game)) {
    if (now.phase === 'over') throw new Error('The game ended before the placer was done.');
    const { form, left } = choose(now);
    const { pieces } = now;
    for (let tries = 0; now.pieces === pieces && now.phase !== 'over'; tries++) {
      if (tries > 2 * MOST_TRIES) throw new Error('The piece does not answer.');
      if (tries > MOST_TRIES) now = await hands.drop();
      else if (String(cornered(now.active.cells)) !== String(form)) now = await hands.turn();
      else now = await (leftOf(now) === left ? hands.drop() : hands.shift(left - leftOf(now)));
    }
  }
  return game.snapshot();
}

export const pieces = (count) => (now) => now.pieces >= count;
export const aLine = ({ lines }) => lines > 0;

/** Drops every piece where it spawns, until the game is over. */
export async function topOut(game, hands = byKeys(game)) {
  for (let drops = 0; drops < 60; drops++) {
    const now = await inPlay(game);
    if (now.phase === 'over') return now;
    await hands.drop();
  }
  throw new Error('The game does not end.');
}
