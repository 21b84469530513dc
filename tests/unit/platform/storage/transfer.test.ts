import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBackup } from '../../../../src/data/backup';
import { LIMITS } from '../../../../src/data/limits';
import { replayToFile, replayToLink } from '../../../../src/data/replay-link';
import { CannotSave, exportBackup, importBackup } from '../../../../src/platform/storage/transfer';
import { mutatedText } from '../../data/mutations';
import { play, played, problemOf, topOut } from '../../data/player';
import { dump, fillUp, newDevice, reload } from './device';

const race = played('sprint', 9).replay;

/** Exports from one device, and returns an empty archive on another. */
async function moveHouse() {
  const old = await reload();
  old.saveSettings({ das: 80, theme: 'handset' });
  await old.begin(topOut(played('marathon', 20))).finish();
  await old.begin(topOut(played('classic', 20))).finish();
  await old.begin(played('sprint', 6), race).shelve();
  const had = { records: await old.records(), unfinished: await old.unfinished() };
  const text = await exportBackup(old);
  newDevice();
  return { text, had, archive: await reload() };
}

function edited(text, change) {
  const file = JSON.parse(text);
  change(file);
  return JSON.stringify(file);
}

test('everything arrives, also from a file that Windows has saved again', async () => {
  const { text, had, archive } = await moveHouse();
  const resaved = '\uFEFF' + JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n');
  expect(await importBackup(archive, resaved)).toEqual({ games: 3 });
  expect({ records: await archive.records(), unfinished: await archive.unfinished() }).toEqual(had);
  expect(await archive.current()).toBeNull();
  expect(await exportBackup(archive)).toBe(text);
  expect((await archive.resume(had.unfinished[0].id)).race).toEqual(race);
});

test('an import merges, and a second changes nothing', async () => {
  const { text, archive } = await moveHouse();
  archive.saveSettings({ das: 120, arr: 0 });
  await archive.begin(played('marathon', 3)).finish();
  await archive.begin(played('sprint', 3)).shelve();
  await importBackup(archive, text);
  expect(await archive.records()).toHaveLength(3);
  expect(await archive.unfinished()).toHaveLength(2);
  expect(await archive.loadSettings()).toMatchObject({ das: 80, arr: 0, theme: 'handset' });
  const before = await dump();
  expect(await importBackup(archive, text)).toEqual({ games: 0 });
  expect(await dump()).toEqual(before);
});

test('a game played on elsewhere replaces its beginning, and one played otherwise joins it', async () => {
  const { text, had } = await moveHouse();
  async function playedOn(pieces, pace, leave) {
    newDevice();
    const archive = await reload();
    await importBackup(archive, text);
    const { match, saver } = await archive.resume(had.unfinished[0].id);
    play(match, pieces, { pace });
    await saver[leave]();
    return exportBackup(archive);
  }
  const further = await playedOn(4, 1, 'shelve');
  const otherwise = await playedOn(2, 0.5, 'shelve');
  const ended = await playedOn(8, 1, 'finish');
  newDevice();
  const archive = await reload();
  async function piecesAfter(backup) {
    await importBackup(archive, backup);
    return (await archive.unfinished()).map(({ pieces }) => pieces);
  }
  expect(await piecesAfter(text)).toEqual([6]);
  expect(await piecesAfter(further)).toEqual([10]);
  expect(await piecesAfter(text)).toEqual([10]);
  expect(await piecesAfter(otherwise)).toEqual([8, 10]);
  expect(await piecesAfter(otherwise)).toEqual([8, 10]);
  expect(await piecesAfter(ended)).toEqual([8]);
  expect(await piecesAfter(further)).toEqual([8]);
  expect(await archive.records()).toHaveLength(3);
});

test('a claimed result gives way to the log, and stands only where there is none', async () => {
  const { text, had, archive } = await moveHouse();
  const boastful = edited(text, ({ finished }) => {
    for (const game of finished) game.result.score = 999_999;
    finished[0].mode = 'ultra';
    finished[1].replay = null;
  });
  await importBackup(archive, boastful);
  expect(await archive.records()).toMatchObject([
    had.records[0],
    { result: { score: 999_999 }, hasReplay: false },
  ]);
  await importBackup(archive, text);
  expect(await archive.records()).toEqual(had.records);
});

test('a bad backup is named, and changes nothing', async () => {
  const { text, archive } = await moveHouse();
  const before = await dump();
  for (const [bad, named] of [
    ['', 'empty'],
    ['name,score\n', 'foreign'],
    ['{"version":1}', 'foreign'],
    [text.slice(0, -30), 'cutOff'],
    [text.slice(0, text.indexOf('}') + 1), 'cutOff'],
    [text.replace(',', ''), 'damaged'],
    [await replayToFile(race), 'isReplay'],
    [await replayToLink(race, 'https://example.org/'), 'isReplay'],
    [edited(text, (file) => (file.more = Array(LIMITS.values).fill(0))), 'tooBig'],
    [text + ' '.repeat(LIMITS.bytes), 'tooBig'],
    [edited(text, (file) => (file.version = 99)), 'newer'],
    [edited(text, (file) => (file.finished[1].mode = 'later')), 'newer'],
    [edited(text, (file) => (file.settings.das = -1)), 'damaged'],
    [edited(text, (file) => (file.unfinished[0].race = '1.4.AAAAz')), 'damaged'],
    [edited(text, (file) => (file.finished = Array(LIMITS.backupGames).fill(0))), 'tooBig'],
    [
      edited(text, (file) => (file.unfinished = Array(LIMITS.forks + 1).fill(file.unfinished[0]))),
      'tooBig',
    ],
  ]) {
    expect(await problemOf(() => importBackup(archive, bad)), bad.slice(0, 99)).toBe(named);
  }
  expect(await dump()).toEqual(before);
});

test.each([0, 3, 8])('storage that fills up after %i entries keeps none', async (room) => {
  const { text, archive } = await moveHouse();
  fillUp(room);
  await expect(importBackup(archive, text)).rejects.toThrow(CannotSave);
  expect(Object.values(await dump()).flat()).toEqual([]);
});

test('a mutated backup is refused, or has the same results', async () => {
  const { text, had } = await moveHouse();
  const isSafe = async (mutated) => {
    await problemOf(async () => {
      const results = (await readBackup(mutated)).finished.map(({ record }) => record.result);
      expect(results).toEqual(had.records.map(({ result }) => result));
    });
  };
  await fc.assert(fc.asyncProperty(mutatedText(text), isSafe), { seed: 1, numRuns: 300 });
});
