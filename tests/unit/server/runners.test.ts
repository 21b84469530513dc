import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { ensureChromium, findChromium } from '../../chromium';

const scratch = mkdtempSync(join(tmpdir(), 'bitfall-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'files-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

describe('npm run conformance', () => {
  const run = (folder) => {
    const command = ['--import', 'tsx', 'tests/conformance/run.ts', folder];
    const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    return [status, stdout + stderr];
  };
  const kicks = (text) => folderOf({ 'srs-kicks.json': text });
  // prettier-ignore
  const turnOfT = (kick) => JSON.stringify({ cases: [{
    board: [], piece: 'T', from: 0, dir: 'cw', kick,
    before: [[3, 5], [4, 5], [5, 5], [4, 6]], after: [[4, 4], [4, 5], [5, 5], [4, 6]],
  }] });

  test.each([
    ['a match', kicks(`\uFEFF${turnOfT(0)}`), 0, '1 checked, 0 mismatched'],
    ['a mismatch', kicks(turnOfT(1)), 1, '1 checked, 1 mismatched'],
    ['a file with no cases', kicks('{"cases":[]}'), 1, 'holds no cases'],
    ['a cut-off file', kicks('{"cases":['), 1, 'srs-kicks.json is not valid JSON'],
    ['a file of another format', kicks('{}'), 1, 'srs-kicks.json could not be checked'],
    ['a folder without vectors', folderOf({ 'other.json': '{}' }), 1, 'holds no vector files'],
    ['a missing folder', join(scratch, 'nowhere'), 1, 'nowhere does not exist'],
  ])('reports %s', (_, folder, status, words) => {
    expect(run(folder)).toEqual([status, expect.stringContaining(words)]);
  });
});

describe('the browser for tests', () => {
  const PATH = folderOf({ 'google-chrome': '', other: '' });
  const [chrome, other] = [join(PATH, 'google-chrome'), join(PATH, 'other')];

  test('is the one in CHROMIUM, else on PATH, else in a usual place', () => {
    expect(findChromium({ PATH, CHROMIUM: other }, [])).toBe(other);
    expect(findChromium({ PATH }, [other])).toBe(chrome);
    expect(findChromium({}, [join(PATH, 'absent'), other])).toBe(other);
  });

  test('is not quietly swapped for another when CHROMIUM is wrong', () => {
    expect(() => findChromium({ PATH, CHROMIUM: 'absent' }, [])).toThrow('"absent"');
  });

  test('is installed by the first way that works, and its absence is an error', () => {
    const program = join(scratch, 'installed');
    const find = () => (existsSync(program) ? program : undefined);
    expect(() => ensureChromium(find, () => ['exit 1'])).toThrow('set CHROMIUM');
    expect(ensureChromium(find, () => ['exit 1', `echo > "${program}"`])).toBe(program);
  });
});
