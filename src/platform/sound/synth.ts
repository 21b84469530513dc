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
const SAMPLE_RATE = 24000;
/** The shortest rise or fall that does not click. */
const EDGE = 0.004;
/** How far a note has died away by its end. */
const TAIL = 0.03;

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export const lengthOf = (voices: readonly Voice[]): number =>
  Math.max(...voices.flatMap(({ notes }) => notes.map(([at, length]) => at + length)));

/** Renders off the main thread, so that playing a sound later costs one node and no synthesis. */
export function render(voices: readonly Voice[], seconds = lengthOf(voices)): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  for (const { wave, level, attack = EDGE, notes } of voices) {
    const oscillator = new OscillatorNode(context, { type: wave });
    const envelope = new GainNode(context, { gain: 0 });
    const { frequency } = oscillator;
    const { gain } = envelope;
    for (const [at, length, pitch, glideTo] of notes) {
      // Just short, so that rounding cannot put this note's end after the next one's start.
      const end = at + length - EDGE / 4;
      frequency.setValueAtTime(hertz(pitch), at);
      if (glideTo) frequency.exponentialRampToValueAtTime(hertz(glideTo), end);
      gain.setValueAtTime(0, at);
      gain.linearRampToValueAtTime(level, at + attack);
      gain.exponentialRampToValueAtTime(level * TAIL, end - EDGE);
      gain.linearRampToValueAtTime(0, end);
    }
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start();
  }
  return context.startRendering();
}
