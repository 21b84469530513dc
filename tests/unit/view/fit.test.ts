import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit } from '../../../src/view/fit';

const MODERN = { hold: true, previews: 5, rival: false, gutter: false, keypad: false, bar: 0 };
const WITH_GESTURES = [
  MODERN,
  { ...MODERN, hold: false, previews: 1 },
  { ...MODERN, rival: true, meter: true },
  { ...MODERN, bar: 44 },
];
const area = (width, height, x = 0, y = 0) => ({ x, y, width, height });

test.each([
  [390, 844, 34],
  [375, 553, 23],
  [320, 568, 23],
  [844, 390, 17],
  [820, 1180, 48],
])('at %ix%i the cell is at least %i px in every mode', (width, height, least) => {
  for (const needs of WITH_GESTURES) {
    for (const ratio of [1, 2, 2.625, 3]) {
      expect(fit(area(width, height), needs, ratio).board.cell).toBeGreaterThanOrEqual(least);
    }
  }
});

test('a notch and a home bar still leave 34 px', () => {
  expect(fit(area(390, 844 - 47 - 34, 0, 47), MODERN, 3).board.cell).toBeGreaterThanOrEqual(34);
});

test('on a desktop the well takes the height', () => {
  for (const [width, height] of [
    [1280, 720],
    [1920, 1080],
    [2560, 1300],
  ]) {
    const { arrangement, board } = fit(area(width, height), MODERN, 1);
    expect(arrangement).toBe('wide');
    expect(board.cell * 20).toBeGreaterThan(height * 0.94);
  }
});

const SLOP = 1;
const inside = (a, b) =>
  a.x >= b.x - SLOP &&
  a.y >= b.y - SLOP &&
  a.x + a.width <= b.x + b.width + SLOP &&
  a.y + a.height <= b.y + b.height + SLOP;
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLOP &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLOP;

const between = (min, max) => fc.integer({ min, max });
const screens = fc.oneof(
  fc.tuple(between(320, 1100), between(550, 1400)),
  fc.tuple(between(568, 2600), between(320, 1400)),
);
const someNeeds = fc.record({
  hold: fc.boolean(),
  previews: fc.constantFrom(1, 5),
  rival: fc.boolean(),
  meter: fc.boolean(),
  gutter: fc.boolean(),
  keypad: fc.boolean(),
  bar: fc.constantFrom(0, 44, 86),
});

test('nothing overlaps or leaves the safe area, and cells lie on whole device pixels', () => {
  const ratios = fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3);
  const property = fc.property(screens, someNeeds, ratios, ([width, height], needs, ratio) => {
    const safeArea = area(width, height, 20, 47);
    const { boxes, canvas, board } = fit(safeArea, needs, ratio);
    // The bezel lies under the rest, the well is in the canvas, and a callout may cover the stats.
    const parts = Object.entries({ ...boxes, canvas }).filter(
      ([name]) => !/bezel|well|callout/.test(name),
    );
    for (const [i, [name, part]] of parts.entries()) {
      expect(inside(part, safeArea) && part.width > 0 && part.height > 0, name).toBe(true);
      for (const [other, box] of parts.slice(0, i))
        expect(overlap(part, box), `${name} ${other}`).toBe(false);
    }
    expect(overlap(boxes.callout, canvas)).toBe(false);
    for (const length of Object.values(board))
      expect(length * ratio).toBeCloseTo(Math.round(length * ratio));
    if (needs.keypad)
      expect(Math.min(boxes.leftPad.width, boxes.leftPad.height)).toBeGreaterThanOrEqual(
        2 * 48 + 6,
      );
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
