import type { Note, Voice } from './synth';

/** A bar a line and an eighth a place: a pitch starts a note, `-` holds it and `.` is a rest. */
const MELODY = `
  .  .  78 81 -  78 76 -
  74 -  -  71 -  -  .  .
  .  .  74 76 -  78 83 -
  81 -  -  76 -  -  .  .
  .  .  78 81 -  83 86 -
  83 -  -  78 -  -  81 -
  76 -  74 71 -  74 76 -
  76 -  -  -  -  -  .  .
  83 -  -  81 -  -  74 -
  76 -  -  81 -  -  .  .
  81 -  -  78 -  -  69 -
  71 -  -  78 -  -  .  .
  .  71 74 76 -  83 81 -
  .  69 71 76 -  81 78 -
  76 -  -  74 -  -  71 69
  74 -  -  -  -  -  .  .`;

const D = [50, 62, 66, 69];
const B_MINOR = [47, 62, 66, 71];
const G = [43, 62, 67, 71];
const A = [45, 61, 64, 69];
const F_SHARP_MINOR = [42, 61, 66, 69];
const E_MINOR = [52, 64, 67, 71];
/** For each bar, its bass note and three more to pick. */
// prettier-ignore
const CHORDS = [
  D, B_MINOR, G, A, D, B_MINOR, E_MINOR, A,
  G, A, F_SHARP_MINOR, B_MINOR, E_MINOR, A, G, D,
];

/** These are played in every bar, and their numbers are places in its chord. */
const SLOW_BASS = '0 - - 0 - - 0 -';
const DRIVING_BASS = '0 - 0 0 - 0 0 -';
const PICKING = '. 1 2 . 3 2 . 1';
const OFFBEATS = '. 3 . 3 . 3 . 3';
const ARPEGGIO = '1 2 3 2 1 2 3 2 1 2 3 2 3 2 1 2';

/** Beats a minute, by tier. */
const TEMPOS = [100, 108, 116, 126, 138];

/** `step` is the length of a place, in seconds. */
function notesOf(score: string, step: number, transposed = 0): Note[] {
  const places = score.trim().split(/\s+/);
  return places.flatMap((place, start): Note[] => {
    if (place === '.' || place === '-') return [];
    let end = start + 1;
    while (places[end] === '-') end++;
    return [[start * step, (end - start) * step, Number(place) + transposed]];
  });
}

const overChords = (figure: string): string =>
  CHORDS.map((chord) => figure.replace(/\d/g, (place) => `${chord[Number(place)]}`)).join(' ');

/** The tune grows with the level: each tier is faster than the last, and adds a voice to it. */
export function tuneAt(tier: number): Voice[] {
  const eighth = 60 / TEMPOS[tier] / 2;
  const bass = overChords(tier < 2 ? SLOW_BASS : DRIVING_BASS);
  const voices: Voice[] = [
    { wave: 'triangle', level: 0.16, attack: 0.015, notes: notesOf(MELODY, eighth) },
    { wave: 'triangle', level: 0.15, attack: 0.01, notes: notesOf(bass, eighth) },
    { wave: 'sine', level: 0.07, notes: notesOf(overChords(PICKING), eighth) },
    { wave: 'sine', level: 0.035, notes: notesOf(overChords(OFFBEATS), eighth, 12) },
    { wave: 'sine', level: 0.06, notes: notesOf(overChords('0 . . . 0 . . .'), eighth, -12) },
    { wave: 'triangle', level: 0.04, notes: notesOf(overChords(ARPEGGIO), eighth / 2, 12) },
    { wave: 'sine', level: 0.04, attack: 0.03, notes: notesOf(MELODY, eighth, 12) },
  ];
  return voices.slice(0, 3 + tier);
}
