import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { termsFor } from '../../../src/core/replay';
import { SHAPES } from '../../../src/core/shape';
import { readFumen, writeFumen } from '../../../src/data/fumen';
import { LIMITS } from '../../../src/data/limits';
import { TermsSchema } from '../../../src/data/schemas';
import { mutatedText } from './mutations';
import { problemOf } from './player';

const flatI = { type: 'I', rotation: 'spawn', x: 7, y: 0 };
const lesson = encoder.encode([
  { field: Field.create('XX________' + 'LLLJJJ____'), operation: flatI, comment: '<b>消す</b>' },
  { comment: '#Q=[S](T)ZO;then a spin', operation: { type: 'T', rotation: 'spawn', x: 4, y: 0 } },
  { operation: { type: 'J', rotation: 'left', x: 9, y: 1 } },
]);
const pages = readFumen(lesson);

test('pages give their fields, comments, pieces and quizzes', () => {
  expect(pages).toEqual([
    {
      setup: { rows: ['XX........', 'LLLJJJ....'], queue: 'I', hold: null },
      comment: '<b>消す</b>',
    },
    { setup: { rows: ['XX........'], queue: 'TZO', hold: 'S' }, comment: 'then a spin' },
    {
      setup: { rows: ['....T.....', 'XX.TTT....'], queue: 'ZO', hold: 'S' },
      comment: 'then a spin',
    },
  ]);
});

test('a fumen opens however it was passed on', () => {
  expect(lesson).toContain('+');
  for (const text of [
    `\uFEFF ${lesson}\r\n`,
    `https://example.org/fumen/?${lesson.replace('v', 'm')}#english.js`,
    `https://example.org/#?d=${encodeURIComponent(lesson)}&page=2`,
    new URLSearchParams(`fumen=${lesson}`).get('fumen'),
    lesson.replace(/.{20}/g, '$&\r\n  '),
    lesson.replaceAll('?', ' '),
    `try [this](${lesson}).`,
    `try ${lesson} next`,
  ]) {
    expect(readFumen(text), text).toEqual(pages);
  }
});

test('any setup comes back from its fumen', () => {
  const setups = fc.record({
    rows: fc
      .array(fc.stringMatching(/^[.XIOTSZJL]{10}$/), { maxLength: 23, size: 'max' })
      .filter((rows) => !/^\.+$/.test(rows[0] ?? '')),
    queue: fc.stringMatching(/^[IOTSZJL]{0,30}$/),
    hold: fc.option(fc.constantFrom(...SHAPES)),
  });
  const comesBack = (setup) =>
    void expect(readFumen(writeFumen(setup))).toEqual([{ setup, comment: '' }]);
  fc.assert(fc.property(setups, comesBack), { seed: 1 });
});

test('a stack in the 24th row is refused, not trimmed', async () => {
  const tower = (top) => ({ rows: [top, ...Array(23).fill('X.........')], queue: '', hold: null });
  expect(await problemOf(() => writeFumen(tower('X.........')))).toBe('fumenTooBig');
  expect(readFumen(writeFumen(tower('..........')))[0].setup.rows).toHaveLength(23);
});

test.each([
  ['nothing', '', 'empty'],
  ['another address', 'https://example.org/', 'notFumen'],
  ['no data', 'v115@', 'badFumen'],
  ['a cut', lesson.slice(0, 30), 'badFumen'],
  ['a stray character', lesson.replace(/(?<=^.{12})./, '*'), 'badFumen'],
  ['cells of no colour', 'v115@vDAgH', 'badFumen'],
  ['too many characters', 'v115@' + 'A'.repeat(LIMITS.fumenCharacters + 1), 'fumenTooBig'],
  ['too many pages', encoder.encode(Array(LIMITS.fumenPages + 1).fill({})), 'fumenTooBig'],
  [
    'too long a quiz',
    encoder.encode([{ comment: '#Q=[](T)' + 'I'.repeat(LIMITS.queue) }]),
    'fumenTooBig',
  ],
])('a fumen with %s is named', async (_, text, named) => {
  expect(await problemOf(() => readFumen(text))).toBe(named);
});

test('a mutated fumen is refused, or gives setups that can be saved', async () => {
  const isSafe = async (text) => {
    await problemOf(() => {
      for (const { setup } of readFumen(text)) {
        expect(v.is(TermsSchema, termsFor('practice', 0, { setup }))).toBe(true);
      }
    });
  };
  await fc.assert(fc.asyncProperty(mutatedText(lesson), isSafe), { seed: 2, numRuns: 1000 });
});
