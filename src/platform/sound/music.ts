import { record } from './studio';

/** Seconds for the level to settle, so that starting and stopping do not click. */
const FADE = 0.03;
export const FADE_OUT_SECONDS = 6 * FADE;

/** The tune, as one looping buffer: no timer runs while it plays. It goes on where it stopped. */
export class Music {
  private buffer: AudioBuffer | null = null;
  private loading = false;
  private level = 0;
  private playing: { source: AudioBufferSourceNode; gain: AudioParam; since: number } | null = null;
  private position = 0;

  constructor(private readonly context: AudioContext) {}

  /** 0 stops it. */
  setLevel(level: number): void {
    const now = this.context.currentTime;
    this.level = level;
    if (level > 0 && !this.playing) {
      if (this.buffer) this.start(this.buffer, now);
      else if (!this.loading) void this.load();
    }
    this.playing?.gain.setTargetAtTime(level, now, FADE);
    if (level > 0 || !this.playing) return;
    this.playing.source.stop(now + FADE_OUT_SECONDS);
    this.position += now - this.playing.since;
    this.playing = null;
  }

  private start(buffer: AudioBuffer, now: number): void {
    const source = new AudioBufferSourceNode(this.context, { buffer, loop: true });
    const fader = new GainNode(this.context, { gain: 0 });
    source.connect(fader).connect(this.context.destination);
    source.start(now, this.position % buffer.duration);
    this.playing = { source, gain: fader.gain, since: now };
  }

  private async load(): Promise<void> {
    this.loading = true;
    // With no network the game goes on without its tune, and asks again when play next resumes.
    this.buffer = (await record('tune').catch(() => null))?.get('tune') ?? null;
    this.loading = false;
    if (this.buffer) this.setLevel(this.level);
  }
}
