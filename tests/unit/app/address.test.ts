import { expect, test } from 'vitest';
import { readAddress } from '../../../src/app/address';

const read = (rest) => readAddress(`https://example.org/games/${rest}`);

test('a game drops out of the address, and the overrides stay', () => {
  const { errand, language, renderer, rest } = read(
    '?mode=sprint&seed=007&lang=zh&renderer=canvas',
  );
  expect([errand, language, renderer]).toEqual([
    { kind: 'play', mode: 'sprint', seed: 7 },
    'zh',
    'canvas',
  ]);
  expect(rest.href).toBe('https://example.org/games/?lang=zh&renderer=canvas');
});

test.each([
  ['', null],
  ['?utm_source=chat&lang=xx', null],
  ['?mode=Daily', { kind: 'play', mode: 'daily' }],
  ['?seed=4294967295', { kind: 'play', mode: 'marathon', seed: 4294967295 }],
  ['?fumen=v115@vhAAgH', { kind: 'fumen', text: 'v115@vhAAgH' }],
  ['?mode=ultra#replay=abc', { kind: 'replay', text: '#replay=abc' }],
])('"%s"', (rest, errand) => expect(read(rest).errand).toEqual(errand));

test.each(['', 'abc', '-1', '1.5', '1e3', '4294967296'])(
  'the seed "%s" is refused by name',
  (seed) => {
    expect(read(`?mode=sprint&seed=${seed}`).errand.complaint()).toContain(
      `“${seed}” is not a seed`,
    );
  },
);

test('an unknown mode is refused by name, and a long one is cut', () => {
  expect(read('?mode=constructor').errand.complaint()).toContain('“constructor”');
  expect(read(`?mode=${'x'.repeat(5000)}`).errand.complaint().length).toBeLessThan(80);
});
