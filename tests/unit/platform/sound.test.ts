import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { effectFor } from '../../../src/platform/sound/effect-for';
import { EFFECTS } from '../../../src/platform/sound/effects';
import { Sound } from '../../../src/platform/sound/sound';
import { lengthOf } from '../../../src/platform/sound/synth';
import { TUNE, TUNE_SECONDS } from '../../../src/platform/sound/tune';

vi.mock('../../../src/platform/sound/synth', async (original) => {
  const synth = await original();
  return { ...synth, render: async (voices) => ({ duration: synth.lengthOf(voices) }) };
});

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
    expect(lengthOf(TUNE)).toBeCloseTo(TUNE_SECONDS);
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

  test('is not opened before a gesture, nor while muted', async () => {
    sound.wake();
    sound.cue('go');
    volumes.effectsVolume = 0;
    await touch();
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
