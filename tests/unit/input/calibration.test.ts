import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultSettings, RANGES } from '../../../src/data/settings';
import { flickSpeedFor } from '../../../src/input/calibration';

const speeds = (min, max) => fc.array(fc.integer({ min, max }), { minLength: 1, maxLength: 4 });

test('the default stands with no strokes, or with strokes well clear of it', () => {
  const { flickSpeed } = defaultSettings();
  expect(flickSpeedFor([], [])).toBe(flickSpeed);
  expect(flickSpeedFor([0, NaN], [0])).toBe(flickSpeed);
  expect(flickSpeedFor([2500, 3000], [200])).toBe(flickSpeed);
});

test('it comes down for gentle flicks and goes up for hasty lowering', () => {
  expect(flickSpeedFor([750, 900, 4000], [150])).toBe(600);
  expect(flickSpeedFor([3000], [400, 800])).toBe(1200);
  expect(flickSpeedFor([1000], [810])).toBe(900);
});

test('it reaches both ends of the setting, and goes no further', () => {
  expect([flickSpeedFor([50], []), flickSpeedFor([], [9000])]).toEqual(RANGES.flickSpeed);
});

test('no lowering that it was shown would drop, even one faster than the flicks', () => {
  const property = fc.property(speeds(100, 5000), speeds(1, 1980), (flicks, lowers) => {
    expect(flickSpeedFor(flicks, lowers)).toBeGreaterThan(Math.max(...lowers));
  });
  fc.assert(property, { seed: 7 });
});
