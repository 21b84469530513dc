import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BELL, EVEN, play, SLOWING, Thumb } from './thumb';

const SPAWN_X = 3;
const thumb = (options?) => new Thumb(options);
const between = (min, max) => fc.integer({ min, max });
const forAll = (fields, check) =>
  fc.assert(fc.property(fc.record(fields), check), { seed: 7, numRuns: 400 });
/** A screen of 30 to 240 samples a second, that misplaces each by up to 0.7 px. */
const sensor = fc
  .tuple(fc.constantFrom(4, 8, 16, 33), fc.array(between(-7, 7), { minLength: 23, maxLength: 23 }))
  .map(([everyMs, errors]) => () => {
    let i = 0;
    return thumb({ everyMs, jitter: () => errors[i++ % errors.length] / 10 });
  });

describe('taps', () => {
  test.each([
    ['sides', 'ccw', 'cw'],
    ['swapped', 'cw', 'ccw'],
    ['cw', 'cw', 'cw'],
    ['ccw', 'ccw', 'ccw'],
  ])('%s: the left half turns %s and the right half %s', (tapTurn, left, right) => {
    const taps = [thumb({ x: 190 }).rest(50), thumb({ x: 200, t: 60 }).rest(50)];
    expect(play(taps, { settings: { tapTurn } }).actions).toEqual([left, right]);
  });

  test('one in the hold box holds, but a drag from it steers', () => {
    const holdArea = { left: 180, right: 220, top: 380, bottom: 420 };
    expect(play(thumb().rest(50), { holdArea }).actions).toEqual(['hold']);
    expect(play(thumb().go(24, 0, 90), { holdArea }).actions).toEqual(['stepRight']);
  });

  test('every sideways distance is a turn or a step, never both or neither', () => {
    for (const columnPx of [12, 24]) {
      for (let px = 0; px < 40; px++) {
        const { report } = play(thumb().go(px, 0, 80), { settings: { columnPx } });
        expect([report.turns, Math.sign(report.columns)]).toEqual(px < 16 ? [1, 0] : [0, 1]);
      }
    }
  });

  test('a fast wobble of 9 or 10 px, any way, is a turn', () => {
    forAll({ px: between(9, 10), degrees: between(0, 359) }, ({ px, degrees }) => {
      const [dx, dy] = [Math.cos, Math.sin].map((part) => px * part((degrees * Math.PI) / 180));
      expect(play(thumb({ x: 300 }).go(dx, dy, 6).rest(30)).actions).toEqual(['cw']);
    });
  });

  test('a long rest, or a drag that comes back, does not turn', () => {
    expect(play(thumb().rest(2000)).actions).toEqual([]);
    expect(play(thumb().go(30, 0, 80).go(-30, 0, 80)).actions).toEqual(['stepRight', 'stepLeft']);
  });
});

describe('drags', () => {
  test('the brick follows at any speed, on a slope of up to 25 degrees', () => {
    const fields = { columns: between(-3, 4), slope: between(-46, 46), ms: between(50, 1500) };
    forAll({ sensor, ...fields }, ({ sensor, columns, slope, ms }) => {
      fc.pre(columns !== 0);
      const dx = columns * 24;
      const { report } = play(sensor().go(dx, (dx * slope) / 100, ms, BELL));
      expect(report).toMatchObject({ columns, turns: 0, soft: false, hard: false, hold: false });
    });
  });

  test('sensitivity sets the travel for a column', () => {
    const columnsAt = (columnPx) =>
      play(thumb().go(48, 0, 200), { settings: { columnPx } }).report.columns;
    expect([12, 24, 48].map(columnsAt)).toEqual([4, 2, 1]);
  });

  test('travel past a wall is not stored', () => {
    expect(play(thumb().go(-192, 0, 300).go(24, 0, 100)).game.brick.x).toBe(1);
  });

  test('a finger that trembles on the edge of a column steps once', () => {
    const trembling = thumb().go(16, 0, 100);
    for (let i = 0; i < 20; i++) trembling.go(-4, 1, 16).go(4, -1, 16);
    expect(play(trembling).actions).toEqual(['stepRight']);
  });

  test('a slow drag down lowers in its column, and never locks however far it goes', () => {
    const fields = { px: between(30, 700), drift: between(-50, 50), speed: between(40, 700) };
    forAll({ sensor, ...fields }, ({ sensor, px, drift, speed }) => {
      const { report, locks } = play(sensor().go((px * drift) / 100, px, (px / speed) * 1000));
      expect(report).toMatchObject({ columns: 0, turns: 0, soft: true, hard: false });
      expect(locks).toEqual([]);
    });
  });

  test('an unclear stroke is a soft drop: a fast diagonal, or a short twitch', () => {
    expect(play(thumb().go(96, 96, 60)).report).toMatchObject({ soft: true, hard: false });
    expect(play(thumb().go(0, 26, 16)).actions).toEqual(['stepDown']);
  });
});

describe('flicks', () => {
  test('one lands where the ghost was, whatever came before it and however it drifts', () => {
    const fields = {
      columns: between(-3, 4),
      restMs: fc.constantFrom(0, 40, 300, 5000),
      drift: between(-75, 75),
      pace: fc.constantFrom(EVEN, BELL, SLOWING),
    };
    forAll({ sensor, ...fields }, ({ sensor, columns, restMs, drift, pace }) => {
      const stroke = sensor()
        .go(columns * 24, 0, 250, BELL)
        .rest(restMs);
      const { locks } = play(stroke.go(drift * 1.8, 180, 130, pace));
      expect(locks).toEqual([{ x: SPAWN_X + columns, timed: false }]);
    });
  });

  test('one drops as soon as it is recognised, and once', () => {
    const stroke = thumb().go(0, 48, 32).go(90, 200, 100).go(0, -200, 100).flick().cancelled();
    expect(play(stroke).actions.filter((kind) => kind !== 'stepDown')).toEqual(['drop']);
  });

  test('one that slows to a stop before lifting counts', () => {
    expect(play(thumb().go(0, 110, 200, SLOWING).rest(300)).report.hard).toBe(true);
  });

  test('an arc that ends level does not bend the drop', () => {
    const arc = (u) => [110 * (1 - Math.cos(u * 1.57)), 110 * Math.sin(u * 1.57)];
    expect(play(thumb().trace(110, arc)).locks[0].x).toBe(SPAWN_X);
  });

  const hooked = (way) => (start) => start.go(way * 44, 30, 40).go(0, 100, 48);

  test('steps made by the hook at its start are taken back', () => {
    const { actions, locks } = play(hooked(1)(thumb()));
    expect(actions).toContain('stepRight');
    expect(locks[0].x).toBe(SPAWN_X);
  });

  test('but not those that a wall refused', () => {
    expect(play(hooked(-1)(thumb().go(-48, 0, 200).rest(100))).locks[0].x).toBe(1);
    expect(play(hooked(-1)(thumb().go(-72, 0, 200).rest(100))).locks[0].x).toBe(0);
  });

  test('nor those of a slow diagonal drag that led into it', () => {
    expect(play(thumb().go(54, 54, 300).flick()).locks[0].x).toBe(SPAWN_X + 2);
  });

  test('a brick that cannot get back to its column stays in play', () => {
    const rows = Array(18).fill('XXXXX...XX');
    const { locks, game } = play(thumb().go(48, 40, 100).go(0, 100, 48), { rows });
    expect([locks, game.brick.x]).toEqual([[], 5]);
  });

  test('the threshold is adjustable, and the reported speed is on its scale', () => {
    const at = (flickSpeed) => play(thumb().go(0, 120, 200), { settings: { flickSpeed } }).report;
    expect([at(590).hard, at(610).hard]).toEqual([true, false]);
    expect(at(610).downSpeed).toBeCloseTo(600);
  });

  test('one sample is enough', () => {
    expect(play(thumb({ everyMs: 80 }).flick(30)).locks[0].x).toBe(SPAWN_X);
  });

  test('a slow drag that a stall delivers in one jump, or in a bunch, is no flick', () => {
    const jump = thumb({ everyMs: 300 }).go(0, 120, 300);
    const bunch = thumb({ everyMs: 0.2 }).rest(300).go(0, 120, 2);
    for (const stroke of [jump, bunch]) {
      stroke.everyMs = 16;
      expect(play(stroke.go(0, 40, 100)).report).toMatchObject({ soft: true, hard: false });
    }
  });
});

describe('a movement down belongs to the brick that it began on', () => {
  const NEARLY_FULL = { mode: 'marathon', rows: Array(15).fill('...XXX....') };

  test.each([0, 900])('a lowering, paused for %d ms, then a flick', (restMs) => {
    const stroke = thumb().go(0, 110, 300).rest(restMs).go(0, 200, 900).flick();
    const { locks, game } = play(stroke, NEARLY_FULL);
    expect(locks).toEqual([{ x: SPAWN_X, timed: true }]);
    expect(game.tally.score).toBe(4);
  });

  test('a flick that begins during a flash drops nothing', () => {
    const second = thumb({ t: 200 }).go(0, 30, 80).flick();
    const { locks, game } = play([thumb().flick(), second], { rows: ['XXX...XXXX'] });
    expect([game.tally.lines, locks.length]).toEqual([1, 1]);
  });

  test('a thumb that rested through a lock can flick the next brick', () => {
    const { locks } = play(thumb().go(0, 9, 50).rest(4900).flick(), NEARLY_FULL);
    expect(locks.map(({ timed }) => timed)).toEqual([true, false]);
  });
});

describe('a swipe up', () => {
  const twice = () => thumb().go(20, -90, 80).rest(200).go(0, -90, 80);

  test.each([
    ['hold', ['hold']],
    ['drop', ['drop']],
    ['half', ['half']],
    ['nothing', []],
  ])('set to %s fires once a touch', (flickUp, actions) => {
    expect(play(twice(), { settings: { flickUp } }).actions).toEqual(actions);
  });

  test('drops at any speed, but holds only when it is quick', () => {
    const slow = () => thumb().go(10, -60, 6000);
    expect(play(slow(), { settings: { flickUp: 'drop' } }).actions).toEqual(['drop']);
    expect(play(slow()).actions).toEqual([]);
  });

  test('coming back up after a lowering does not drop', () => {
    const stroke = thumb().go(0, 150, 600).go(0, -160, 150);
    expect(play(stroke, { settings: { flickUp: 'drop' } }).locks).toEqual([]);
  });
});

describe('two thumbs', () => {
  test('a tap during a drag counts, in the same half too, and the drag goes on', () => {
    const drag = thumb({ x: 220 }).go(72, 0, 300);
    const { actions } = play([drag, thumb({ x: 350, t: 100 }).rest(30)]);
    expect(actions).toEqual(['stepRight', 'cw', 'stepRight', 'stepRight']);
  });

  test('overlapping taps both count', () => {
    const taps = [thumb({ x: 300 }).rest(90), thumb({ x: 340, t: 40 }).rest(90)];
    expect(play(taps).actions).toEqual(['cw', 'cw']);
  });

  test('two flicks at once drop one brick', () => {
    const later = thumb({ x: 60 }).go(0, 30, 200).flick();
    expect(play([thumb({ t: 60 }).flick(), later]).locks).toHaveLength(1);
  });

  test('pulling down together drops one brick, at any speed', () => {
    for (const ms of [400, 6000]) {
      const both = [100, 160].map((x) => thumb({ x, t: x / 4 }).go(0, 200, ms));
      expect(play(both).locks).toEqual([{ x: SPAWN_X, timed: false }]);
    }
  });

  test('lowering with one and then the other does not', () => {
    const first = thumb().go(0, 72, 300).rest(900);
    expect(play([first, thumb({ x: 60, t: 400 }).go(0, 72, 300)]).locks).toEqual([]);
  });
});

test('a touch that the system cancels neither turns nor drops', () => {
  for (const stroke of [thumb().rest(40), thumb().go(0, 12, 8)]) {
    expect(play(stroke.cancelled())).toMatchObject({ actions: [], reports: [] });
  }
});

test.each([
  ['rest', thumb().rest(900)],
  ['tap', thumb().rest(50)],
  ['drag', thumb().go(48, 0, 200)],
  ['lower', thumb().go(48, 0, 200).go(0, 60, 300).go(24, 0, 100)],
  ['flick', thumb().go(0, 60, 300).flick()],
  ['flickUp', thumb().go(0, -90, 60)],
])('a stroke says that it meant %s, even with no brick to play', (meant, stroke) => {
  const { report } = play(stroke, { rows: Array(22).fill('XXXXXXXXX.') });
  expect(report).toMatchObject({ meant, columns: 0, turns: 0, soft: false, hard: false });
});

describe('a thumb whose events arrive after later ones of the other', () => {
  test('still taps and drags', () => {
    const drag = () => thumb({ x: 60 }).go(72, 0, 300);
    const tap = () => thumb({ x: 350, t: 100 }).rest(30);
    for (const thumbs of [
      [drag(), tap().late(60)],
      [drag().late(60), tap()],
    ]) {
      expect(play(thumbs).actions.sort()).toEqual(['cw', 'stepRight', 'stepRight', 'stepRight']);
    }
  });

  test('does not turn, lower or drop the brick after the one that it was meant for', () => {
    const flick = () => thumb({ t: 100 }).flick();
    for (let lateMs = 0; lateMs <= 120; lateMs += 8) {
      const second = thumb({ x: 60, t: 70 }).go(0, 40, 200).flick().late(lateMs);
      const tap = thumb({ x: 350, t: 60 }).rest(40).late(lateMs);
      const { actions } = play([flick(), second, tap]);
      expect(actions.slice(actions.indexOf('drop'))).toEqual(['drop']);
    }
  });
});

describe('two players on one screen', () => {
  test('taps turn by the halves of a player’s own part', () => {
    const taps = [thumb({ x: 280 }).rest(50), thumb({ x: 300, t: 60 }).rest(50)];
    expect(play(taps, { left: 195 }).actions).toEqual(['ccw', 'cw']);
  });

  test('whoever sits opposite gets the same from the same strokes', () => {
    const leg = fc.tuple(between(-90, 90), between(-150, 150), between(30, 400));
    const fields = { x: between(0, 389), legs: fc.array(leg, { maxLength: 3 }) };
    forAll(fields, ({ x, legs }) => {
      const [near, far] = [0, 1].map(() =>
        legs.reduce((stroke, leg) => stroke.go(...leg), thumb({ x })),
      );
      // Whole pixels, so that turning them over rounds nothing.
      near.points = near.points.map(({ t, x, y }) => ({ t, x: Math.round(x), y: Math.round(y) }));
      far.points = near.points.map(({ t, x, y }) => ({ t, x: 390 - x, y: 844 - y }));
      expect(play(far, { upsideDown: true }).actions).toEqual(play(near).actions);
    });
  });

  test('their hold box is where it is on the screen', () => {
    const holdArea = { left: 180, right: 220, top: 380, bottom: 420 };
    expect(play(thumb().rest(50), { holdArea, upsideDown: true }).actions).toEqual(['hold']);
  });
});
