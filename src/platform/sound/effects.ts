import type { Note, Voice } from './synth';

const sine = (level: number, ...notes: Note[]): Voice => ({ wave: 'sine', level, notes });
const reed = (level: number, ...notes: Note[]): Voice => ({ wave: 'triangle', level, notes });

/** Pitches struck `gap` seconds apart, each left to ring under the next. */
const chime = (level: number, gap: number, ring: number, ...pitches: number[]): Voice[] =>
  pitches.map((pitch, i) => reed(level, [i * gap, ring, pitch]));

/**
 * All in D major pentatonic, like the tune. The commoner a sound, the quieter and shorter it is.
 * Thuds have a part above 300 Hz, since a phone's speaker gives nothing lower.
 */
export const EFFECTS = {
  shift: [sine(0.09, [0, 0.03, 81])],
  softDrop: [sine(0.05, [0, 0.025, 69])],
  turn: [reed(0.14, [0, 0.06, 74, 78])],
  hold: [sine(0.16, [0, 0.05, 76], [0.05, 0.09, 69])],
  rewind: [sine(0.14, [0, 0.1, 78, 66])],
  lock: [reed(0.18, [0, 0.06, 64, 57])],
  drop: [sine(0.3, [0, 0.13, 54, 35]), reed(0.16, [0, 0.06, 71, 57])],
  merge: [sine(0.26, [0, 0.16, 50, 38]), reed(0.14, [0, 0.09, 66, 62])],
  garbage: [reed(0.26, [0, 0.08, 52, 57], [0.08, 0.14, 54, 59])],
  attack: [sine(0.08, [0.05, 0.16, 81, 93])],

  single: chime(0.19, 0.05, 0.24, 74, 81),
  double: chime(0.19, 0.05, 0.26, 74, 78, 81),
  triple: chime(0.19, 0.045, 0.3, 74, 78, 81, 83),
  quad: [...chime(0.18, 0.045, 0.42, 74, 78, 81, 86, 90), sine(0.14, [0, 0.45, 50])],
  spin: [sine(0.16, [0, 0.1, 69, 81]), ...chime(0.17, 0.06, 0.36, 76, 83, 88)],
  perfect: [...chime(0.17, 0.07, 0.6, 74, 78, 81, 86, 88, 90, 93), sine(0.14, [0, 0.8, 50])],
  level: [sine(0.15, [0.25, 0.1, 81], [0.35, 0.1, 86], [0.45, 0.3, 88])],
  stage: chime(0.19, 0.09, 0.45, 69, 74, 78, 81, 86),

  count: [sine(0.22, [0, 0.12, 69])],
  go: chime(0.18, 0, 0.3, 74, 81),
  lost: [...chime(0.19, 0.15, 0.5, 71, 66, 64, 59), sine(0.14, [0.45, 0.6, 47])],
  finished: [...chime(0.19, 0.1, 0.6, 69, 74, 78, 81), sine(0.14, [0.3, 0.7, 50])],
  best: [sine(0.17, [0.5, 0.1, 86], [0.6, 0.1, 88], [0.7, 0.1, 90], [0.8, 0.5, 93])],
} satisfies Record<string, Voice[]>;

export type EffectName = keyof typeof EFFECTS;
