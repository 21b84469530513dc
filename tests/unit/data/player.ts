// A greedy player who uses the keys at a person's pace, for logs that look like real ones.
import { createBrick } from '../../../src/core/bricks';
import { Match } from '../../../src/core/match';
import { WIDTH } from '../../../src/core/pattern';
import { dice } from '../../../src/core/random';
import { termsFor } from '../../../src/core/replay';

function worth(pattern) {
  let [covered, cost] = [0, 0];
  const heights = Array(WIDTH).fill(0);
  const rows = [...pattern.rows].filter((row) => row !== 0x3ff);
  for (let y = rows.length - 1; y >= 0; y--) {
    for (let x = 0; x < WIDTH; x++) {
      if ((rows[y] >> x) & 1) heights[x] ||= y + 1;
      else if ((covered >> x) & 1) cost += 7;
    }
    covered |= rows[y];
  }
  heights.forEach((h, x) => (cost += h + (x ? Math.abs(h - heights[x - 1]) : 0)));
  return -cost;
}

function bestPlace({ brick, pattern, rules }) {
  let best = { turn: brick.turn, x: brick.x, worth: -Infinity };
  for (let turn = 0; turn < 4; turn++) {
    for (let x = -2; x < WIDTH; x++) {
      const trial = createBrick(brick.shape, rules.rotation);
      Object.assign(trial, { turn, x, y: brick.y });
      if (!trial.fits(pattern)) continue;
      trial.y -= trial.dropDistance(pattern);
      const after = pattern.clone();
      trial.stamp(after);
      if (worth(after) > best.worth) best = { turn, x, worth: worth(after) };
    }
  }
  return best;
}

/** Plays `pieces` more, or to the end. `pace` scales every wait. */
export function play(match, pieces, { pace = 1, rival = false } = {}) {
  const seat = match.seats[rival ? 1 : 0];
  const { game } = seat;
  for (let i = 0; i < pieces && !match.over; i++) {
    const random = dice(match.terms.seed, 'rival', match.actions.length);
    const act = (kind, least, most) => {
      const at = match.time + Math.round(pace * (least + random(most - least)));
      seat.apply({ at, kind });
    };
    while (game.interlude) match.advanceTo(game.interlude.until);
    if (match.over) break;
    const { brick } = game;
    const { turn, x } = bestPlace(game);
    const turns = [[], ['cw'], ['cw', 'cw'], ['ccw']][(turn - brick.turn + 4) % 4];
    for (const kind of turns) act(kind, 60, 300);
    for (let taps = Math.abs(x - brick.x); taps > 0; taps--) {
      const side = x < brick.x ? 'Left' : 'Right';
      act(`press${side}`, 40, 220);
      act(`release${side}`, 40, 110);
    }
    act('drop', 60, 400);
  }
  return match;
}

export const played = (mode, pieces, seed = 7, choices = {}) =>
  play(new Match(termsFor(mode, seed, choices)), pieces);

export function topOut(match) {
  while (!match.over) match.apply({ at: match.time + 400, kind: 'drop' });
  return match;
}

/** All that a player would see of a match. */
export const pictureOf = ({ seats, time }) =>
  seats.map(({ game: well }) => ({
    time,
    rows: well.pattern.toText(),
    brick: well.brick?.cells(),
    held: well.queue.held,
    next: well.queue.peek(5),
    tally: { ...well.tally },
    outcome: well.outcome,
  }));

/** The problem that a reader names, or 'accepted'. Any error but BadInput fails the test. */
export async function problemOf(read) {
  try {
    await read();
    return 'accepted';
  } catch (error) {
    if (error.name !== 'BadInput') throw error;
    return error.problem;
  }
}
