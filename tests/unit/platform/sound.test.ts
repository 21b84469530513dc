import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { effectFor } from '../../../src/platform/sound/effect-for';
import { EFFECTS } from '../../../src/platform/sound/effects';
import { Sound } from '../../../src/platform/sound/sound';
import { lengthOf, render, SAMPLE_RATE } from '../../../src/platform/sound/synth';
import { TUNE } from '../../../src/platform/sound/tune';

vi.mock('../../../src/platform/sound/studio', () => ({
  async record(album) {
    const scores = Object.entries(album === 'tune' ? { tune: TUNE } : EFFECTS);
    return new Map(scores.map(([name, voices]) => [name, { duration: lengthOf(voices) }]));
  },
}));

const clear = (more) => ({
  type: 'clear',
  clear: { lines: 1, spin: 'none', combo: 0, backToBack: 0, perfect: false, link: 1, ...more },
});

describe('the scores', () => {
  test('no voice has notes that overlap, and the tune ends where its loop does', () => {
    for (const { notes } of [...Object.values(EFFECTS).flat(), ...TUNE]) {
      expect(notes.flat().every(Number.isFinite)).toBe(true);
      notes
        .slice(1)
        .forEach(([at], i) => expect(at + 1e-9).toBeGreaterThan(notes[i][0] + notes[i][1]));
    }
    expect(lengthOf(TUNE)).toBeCloseTo((16 * 4 * 60) / 100);
  });

  test('every sound is heard, leaves headroom, and begins and ends without a click', () => {
    for (const voices of [...Object.values(EFFECTS), TUNE]) {
      const samples = render(voices);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      expect(peak).toBeGreaterThan(0.03);
      expect(peak).toBeLessThan(0.45);
      expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.001);
    }
  });

  test('pitch 69 is 440 Hz', () => {
    const samples = render([{ wave: 'triangle', level: 1, notes: [[0, 1, 69]] }]);
    expect(samples).toHaveLength(SAMPLE_RATE);
    expect(samples.filter((sample, i) => sample < 0 && samples[i - 1] >= 0)).toHaveLength(440);
  });

  test('combos and chains rise in pitch, up to an octave', () => {
    const rise = (more) => effectFor(clear(more)).semitones;
    expect([0, 1, 2, 50].map((combo) => rise({ combo }))).toEqual([0, 2, 4, 12]);
    expect([2, 3].map((link) => rise({ link }))).toEqual([2, 4]);
  });

  test('a clear sounds as its rarest feat', () => {
    const feats = [
      { lines: 2 },
      { lines: 7 },
      { lines: 0, spin: 'mini' },
      { lines: 4, perfect: true },
    ];
    expect(feats.map((feat) => effectFor(clear(feat)).name)).toEqual([
      'double',
      'quad',
      'spin',
      'perfect',
    ]);
  });
});

describe('the speaker', () => {
  let contexts, sources, volumes, sound;
  const settle = async () => {
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(0);
  };
  const touch = () => {
    navigator.userActivation.hasBeenActive = true;
    window.dispatchEvent(new Event('touchend'));
    return settle();
  };
  const start = () => (sound.wake(), touch());

  beforeEach(() => {
    [contexts, sources, volumes] = [[], [], { effectsVolume: 60, musicVolume: 0 }];
    class Node {
      gain = { setTargetAtTime() {} };
      constructor(_, options) {
        this.loop = options.loop;
      }
      connect = (next) => next;
      start = (_, offset) => sources.push(Object.assign(this, { offset }));
      stop = () => (this.stopped = true);
    }
    class Context {
      currentTime = 0;
      constructor() {
        contexts.push(this);
      }
      resume = async () => (this.state = 'running');
      suspend = async () => (this.state = 'suspended');
    }
    vi.useFakeTimers();
    vi.stubGlobal('window', new EventTarget());
    vi.stubGlobal('navigator', { userActivation: { hasBeenActive: false } });
    vi.stubGlobal('AudioContext', Context);
    vi.stubGlobal('GainNode', Node);
    vi.stubGlobal('AudioBufferSourceNode', Node);
    sound = new Sound(() => volumes);
  });

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  test('is opened as play begins, but not started before a gesture', async () => {
    sound.wake();
    sound.cue('go');
    await settle();
    expect(contexts.map(({ state }) => state)).toEqual([undefined]);
    await touch();
    expect(contexts.map(({ state }) => state)).toEqual(['running']);
  });

  test('is not opened while muted', async () => {
    volumes.effectsVolume = 0;
    await start();
    expect(contexts).toEqual([]);
    volumes.effectsVolume = 1;
    sound.refresh();
    expect(contexts).toHaveLength(1);
  });

  test('plays a burst of shifts as one, and keeps no timer in play', async () => {
    await start();
    for (let i = 0; i < 9; i++) sound.hear({ type: 'shift' });
    expect(sources).toHaveLength(1);
    vi.advanceTimersByTime(33);
    sound.hear({ type: 'shift' });
    expect([sources.length, vi.getTimerCount()]).toEqual([2, 0]);
  });

  test('lets the last effect ring out, then suspends', async () => {
    await start();
    sound.sleep();
    sound.hear({ type: 'over', outcome: 'topOut' });
    vi.advanceTimersByTime(lengthOf(EFFECTS.lost) * 1000);
    expect(contexts[0].state).toBe('running');
    vi.advanceTimersByTime(500);
    expect([contexts[0].state, vi.getTimerCount()]).toEqual(['suspended', 0]);
  });

  test('stays on if play resumes before that', async () => {
    await start();
    sound.sleep();
    sound.wake();
    vi.runAllTimers();
    expect(contexts[0].state).toBe('running');
  });

  test('plays a sample while asleep, and goes back to sleep', async () => {
    await touch();
    sound.cue('sample');
    await settle();
    vi.runAllTimers();
    expect([sources.length, contexts[0].state]).toEqual([1, 'suspended']);
  });

  test('comes back at the next touch after an interruption, with nothing piled up', async () => {
    await start();
    contexts[0].state = 'interrupted';
    sound.hear({ type: 'turn' });
    await touch();
    expect([contexts[0].state, sources]).toEqual(['running', []]);
  });

  test('takes the tune up where it stopped', async () => {
    volumes.musicVolume = 50;
    await start();
    contexts[0].currentTime = 7;
    sound.sleep();
    sound.wake();
    expect(sources).toMatchObject([{ loop: true, offset: 0, stopped: true }, { offset: 7 }]);
  });
});
