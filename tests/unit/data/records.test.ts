import { expect, test } from 'vitest';
import { dailyDate, dailySeed, streak } from '../../../src/data/daily';
import { bestOf, merit, withStaleReplays } from '../../../src/data/records';

let clock = 0;
const game = (mode, result, more = {}) => ({
  mode,
  result,
  endedAt: clock++,
  hasReplay: true,
  ...more,
});

test('the best score is per mode, and a tie stays with the first', () => {
  const scores = [5, 9, 9, 2].map((score) => game('marathon', { score }));
  const records = [...scores, game('classic', { score: 100 })];
  expect(bestOf(records.toReversed(), { mode: 'marathon' })).toBe(scores[1]);
  expect(bestOf(records, { mode: 'ultra' })).toBeNull();
});

test('a time counts only if the goal was reached', () => {
  const [fell, slow, quick] = [
    ['topOut', 5],
    ['goal', 90],
    ['goal', 60],
  ].map(([outcome, time]) => game('sprint', { outcome, time }));
  expect([fell, slow, quick].map(merit)).toEqual([null, 90, 60]);
  expect(bestOf([fell], { mode: 'sprint' })).toBeNull();
  expect(bestOf([fell, slow, quick], { mode: 'sprint' })).toBe(quick);
});

test('the best win is over the highest level, and then the quickest', () => {
  const bouts = [
    ['won', 1, 10],
    ['won', 3, 90],
    ['won', 3, 70],
    ['won', 3, 80],
    ['topOut', 5, 5],
  ].map(([outcome, rivalLevel, time]) => game('versus', { outcome, time }, { rivalLevel }));
  expect(bouts.map(merit)).toEqual([1, 3, 3, 3, null]);
  expect(bestOf(bouts, { mode: 'versus' })).toBe(bouts[2]);
});

test('a replay goes stale after twenty more games of its mode, unless it was ever a best', () => {
  const old = [3, 1, 8, 4].map((score) => game('ultra', { score }));
  const recent = Array.from({ length: 20 }, () => game('ultra', { score: 2 }));
  const others = [game('classic', { score: 1 })];
  expect(withStaleReplays([...old, ...recent, ...others], 'ultra')).toEqual([old[1], old[3]]);
});

test('the daily seed turns over at midnight UTC', () => {
  expect(dailySeed(Date.parse('2027-12-31T23:59:59.999Z'))).toBe(20271231);
  expect(dailySeed(Date.parse('2027-12-31T19:00:00-05:00'))).toBe(20280101);
});

test('only a real date is the date of a seed', () => {
  expect(dailyDate(20280229)).toBe('2028-02-29');
  for (const seed of [20270229, 20271301, 20270100, 0, 7, 2027, 4294967295]) {
    expect(dailyDate(seed)).toBeNull();
  }
});

test('a streak counts dailies begun on their own date, and lasts until a day is missed', () => {
  const noon = (day) => Date.UTC(2028, 1, day, 12);
  const daily = (day, playedOn = day, mode = 'daily') =>
    game(mode, {}, { seed: dailySeed(noon(day)), startedAt: noon(playedOn) });
  const records = [
    daily(26),
    daily(27, 28),
    daily(27, 27, 'ultra'),
    daily(28),
    daily(29),
    daily(29),
    daily(30),
  ];
  expect([30, 31, 32].map((day) => streak(records, noon(day)))).toEqual([3, 3, 0]);
});
