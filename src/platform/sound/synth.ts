/** Times are in seconds and pitches are MIDI numbers. A note may glide to a second pitch. */
export type Note = readonly [at: number, length: number, pitch: number, glideTo?: number];

/** One oscillator. Its notes are in order and do not overlap. */
export interface Voice {
  readonly wave: 'sine' | 'triangle';
  readonly level: number;
  /** Seconds to swell; the default is a pluck. */
  readonly attack?: number;
  readonly notes: readonly Note[];
}

/** Enough for these soft waves, at half the memory of the usual rate. */
export const SAMPLE_RATE = 24000;
/** The shortest rise or fall that does not click. */
const EDGE = 0.004;
/** How far a note has died away by its end. */
const TAIL = 0.03;

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export const lengthOf = (voices: readonly Voice[]): number =>
  Math.max(...voices.flatMap(({ notes }) => notes.map(([at, length]) => at + length)));

/** A triangle is only its first harmonics here, since higher ones would fold back as noise. */
const WAVES = {
  sine: Math.sin,
  triangle: (phase: number): number =>
    0.81 * (Math.sin(phase) - Math.sin(3 * phase) / 9 + Math.sin(5 * phase) / 25),
};

/** From silence up to 1, dying away, and down to silence again. */
function envelope(time: number, length: number, attack: number): number {
  const decay = TAIL ** (Math.max(0, time - attack) / (length - attack));
  return decay * Math.min(1, time / attack, (length - time) / EDGE);
}

/** Made once, so that playing a sound later costs one node and no synthesis. */
export function render(voices: readonly Voice[]): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.round(lengthOf(voices) * SAMPLE_RATE));
  for (const { wave, level, attack = EDGE, notes } of voices) {
    for (const [at, length, pitch, glideTo = pitch] of notes) {
      const first = Math.floor(at * SAMPLE_RATE);
      let phase = 0;
      for (let i = 0; i < length * SAMPLE_RATE - 1; i++) {
        const time = i / SAMPLE_RATE;
        samples[first + i] += level * envelope(time, length, attack) * WAVES[wave](phase);
        phase += (2 * Math.PI * hertz(pitch + ((glideTo - pitch) * time) / length)) / SAMPLE_RATE;
      }
    }
  }
  return samples;
}
