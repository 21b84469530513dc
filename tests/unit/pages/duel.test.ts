import { expect, test } from 'vitest';
import { DEFAULT_HANDLING } from '../../../src/core/action';
import { Match } from '../../../src/core/match';
import { termsFor } from '../../../src/core/replay';
import { halvesOf } from '../../../src/pages/duel/halves';
import { SecondSeat } from '../../../src/pages/duel/second-seat';
import { LiveGame } from '../../../src/screens/live-game';

function duel() {
  const match = new Match(termsFor('duel', 1));
  const first = new LiveGame(match, { invalidate() {}, reschedule() {} });
  const second = new SecondSeat(first, () => true);
  first.resume(0);
  return { match, first, second };
}

test("one player's drop does not guard against the other's", () => {
  const { first, second } = duel();
  const dropped = [first.act('drop', 50), second.act('drop', 51), second.act('drop', 52)];
  expect(dropped).toEqual([true, true, false]);
});

test('a pause stops both, and a key held into it is let go', () => {
  const { first, second } = duel();
  second.act('pressLeft', 10);
  const { x } = second.game.brick;
  first.pause(20);
  expect(second.act('drop', 30)).toBe(false);
  second.reset({ ...DEFAULT_HANDLING, das: 50 });
  first.resume(40);
  second.advance(900);
  expect([second.game.brick.x, second.game.handling.das]).toEqual([x, 50]);
});

test.each([
  [{ width: 400, height: 800 }, [10, 420], [10, 20]],
  [{ width: 800, height: 400 }, [10, 20], [410, 20]],
])('a screen of %j is split across its longer side', (size, ...corners) => {
  const halves = halvesOf({ x: 10, y: 20, ...size }, true);
  expect(halves.map(({ box }) => box)).toEqual(
    corners.map(([x, y]) => ({ x, y, width: 400, height: 400 })),
  );
  expect(halves.map(({ upsideDown }) => upsideDown)).toEqual([false, true]);
});
