import type { Timbre } from './synth';
import { synthesise } from './synthesise';

/** Seconds for the gain to settle, so that starting and stopping do not click. */
const FADE = 0.03;
export const FADE_OUT_SECONDS = 6 * FADE;

/** The levels at which the tune takes its next arrangement. */
const TIER_LEVELS = [3, 6, 9, 12];
export const tierOf = (level: number): number => TIER_LEVELS.filter((at) => level >= at).length;

/** The tune, as one looping buffer: no timer runs while it plays. It goes on where it stopped. */
export class Music {
  private buffer: AudioBuffer | null = null;
  /** The arrangement that was last asked of the synthesiser. */
  private ordered = '';
  private gain = 0;
  private playing: { source: AudioBufferSourceNode; gain: AudioParam; since: number } | null = null;
  /** In loops, which is the same place in the tune at any tempo. */
  private position = 0;

  constructor(private readonly context: AudioContext) {}

  /** A gain of 0 stops it. */
  set(gain: number, level: number, timbre: Timbre): void {
    this.gain = gain;
    if (gain === 0) return this.stop();
    void this.order(tierOf(level), timbre);
    this.play();
  }

  private play(): void {
    const { context, buffer } = this;
    if (!buffer || this.gain === 0) return;
    const now = context.currentTime;
    if (!this.playing) {
      const source = new AudioBufferSourceNode(context, { buffer, loop: true });
      const fader = new GainNode(context, { gain: 0 });
      source.connect(fader).connect(context.destination);
      source.start(now, (this.position % 1) * buffer.duration);
      this.playing = { source, gain: fader.gain, since: now };
    }
    this.playing.gain.setTargetAtTime(this.gain, now, FADE);
  }

  private stop(): void {
    const { playing, buffer } = this;
    if (!playing || !buffer) return;
    const now = this.context.currentTime;
    playing.gain.setTargetAtTime(0, now, FADE);
    playing.source.stop(now + FADE_OUT_SECONDS);
    this.position += (now - playing.since) / buffer.duration;
    this.playing = null;
  }

  private async order(tier: number, timbre: Timbre): Promise<void> {
    const wanted = `${tier} ${timbre}`;
    if (wanted === this.ordered) return;
    this.ordered = wanted;
    const buffer = (await synthesise({ tier, timbre }).catch(() => null))?.get('tune');
    if (wanted !== this.ordered) return;
    // With no network the game goes on as it was, and asks again when play next resumes.
    if (!buffer) return void (this.ordered = '');
    this.stop();
    this.buffer = buffer;
    this.play();
  }
}
