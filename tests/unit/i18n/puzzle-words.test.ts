import { expect, test } from 'vitest';
import { setLanguage } from '../../../src/i18n/language';
import { words } from '../../../src/i18n/puzzles';
import { en } from '../../../src/i18n/puzzles/en';
import { zh } from '../../../src/i18n/puzzles/zh';

const entriesOf = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => entriesOf(inner, `${path}/${key}`))
    : [[path, typeof value === 'function' ? value(2, 3) : value]];

test('every word of the puzzles is translated', () => {
  const chinese = new Map(entriesOf(zh));
  const lacking = entriesOf(en).filter(([path]) => !/\p{Script=Han}/u.test(chinese.get(path)));
  expect(lacking).toEqual([]);
});

test('the words follow the language', async () => {
  expect([1, 2].map(words.goals.lines)).toEqual(['Clear 1 line', 'Clear 2 lines']);
  await setLanguage('zh');
  expect(words.title).toBe(zh.title);
});
