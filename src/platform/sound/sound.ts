import type { GameEvent } from '../../core/events';
import { hasBeenTouched } from '../activation';
import { effectFor, type Effect } from './effect-for';
import type { EffectName } from './effects';
import { FADE_OUT_SECONDS, Music } from './music';
import { record } from './studio';

/** From 0 to 100. */
export interface Volumes {
  readonly effectsVolume: number;
  readonly musicVolume: number;
}

interface Speaker {
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly music: Music;
}

/** One effect is not played twice within this, so a slide to the wall at ARR 0 is one tick. */
const REPEAT_MS = 28;
/** A tick for every row of a soft drop would be a buzz. */
const SOFT_DROP_REPEAT_MS = 90;
/** A cue that had to wait longer than this for the speaker would only confuse. */
const LATE_MS = 700;
/** What has been played takes up to this long to leave a wireless speaker. */
const OUTPUT_MS = 250;

/** Room for a drop, a clear and the tune to peak together without clipping. */
const FULL_GAIN = 0.7;

/** Loudness is heard roughly as gain to the power of 0.6. */
const gainOf = (volume: number): number => FULL_GAIN * (volume / 100) ** (1 / 0.6);

/** Effects and the tune. Its audio thread runs only in play, and while a sound rings out. */
export class Sound {
  private speaker: Speaker | null = null;
  private buffers = new Map<string, AudioBuffer>();
  private loading: Promise<void> | null = null;
  private readonly playedAt = new Map<EffectName, number>();
  private awake = false;
  private ringsUntil = 0;
  private sleepTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly volumes: () => Volumes) {
    // Sound may start only from a gesture: the first, and on iOS the next after a call or a switch.
    const revive = () => {
      if (this.awake && this.speaker?.context.state !== 'running') this.refresh();
    };
    for (const type of ['pointerup', 'touchend', 'keydown']) {
      window.addEventListener(type, revive, { capture: true, passive: true });
    }
  }

  hear(event: GameEvent): void {
    const effect = effectFor(event);
    if (effect) this.play(effect);
  }

  /** Heard even while asleep. */
  cue(name: 'count' | 'go' | 'best' | 'sample'): void {
    const speaker = this.volumes().effectsVolume > 0 && hasBeenTouched() && this.open();
    if (!speaker) return;
    const askedAt = performance.now();
    clearTimeout(this.sleepTimer);
    void Promise.allSettled([speaker.context.resume(), this.loading]).then(() => {
      if (performance.now() - askedAt < LATE_MS) {
        this.play({ name: name === 'sample' ? 'single' : name });
      }
      if (!this.awake) this.suspendWhenQuiet();
    });
  }

  /** Play begins or resumes. */
  wake(): void {
    this.awake = true;
    this.refresh();
  }

  sleep(): void {
    this.awake = false;
    this.refresh();
  }

  /** Brings the speaker into line with the volumes. */
  refresh(): void {
    const { effectsVolume, musicVolume } = this.volumes();
    const isHeard = this.awake && effectsVolume + musicVolume > 0;
    const speaker = isHeard ? this.open() : this.speaker;
    if (!speaker) return;
    speaker.effects.gain.value = gainOf(effectsVolume);
    speaker.music.setLevel(isHeard ? gainOf(musicVolume) : 0);
    if (!isHeard) return this.suspendWhenQuiet();
    clearTimeout(this.sleepTimer);
    // iOS refuses during a call. The next touch tries again.
    if (hasBeenTouched()) speaker.context.resume().catch(() => {});
  }

  private open(): Speaker {
    // With no network the game goes on in silence, and asks again when play next resumes.
    this.loading ??= record('effects')
      .then((buffers) => void (this.buffers = buffers))
      .catch(() => void (this.loading = null));
    if (!this.speaker) {
      // The first one blocks while the browser opens its audio device, so it is made before play
      // begins, even if it may not run yet, and is kept.
      const context = new AudioContext();
      const effects = new GainNode(context, { gain: gainOf(this.volumes().effectsVolume) });
      effects.connect(context.destination);
      this.speaker = { context, effects, music: new Music(context) };
    }
    return this.speaker;
  }

  private play({ name, semitones = 0 }: Effect): void {
    const { speaker } = this;
    const buffer = this.buffers.get(name);
    // Sounds started on a stopped context would all burst out together when it resumed.
    if (!buffer || speaker?.context.state !== 'running') return;
    const now = performance.now();
    const gap = name === 'softDrop' ? SOFT_DROP_REPEAT_MS : REPEAT_MS;
    const isRepeat = now - (this.playedAt.get(name) ?? -Infinity) < gap;
    if (isRepeat || this.volumes().effectsVolume === 0) return;
    this.playedAt.set(name, now);

    const playbackRate = 2 ** (semitones / 12);
    const source = new AudioBufferSourceNode(speaker.context, { buffer, playbackRate });
    source.connect(speaker.effects);
    source.start();
    this.ringsUntil = Math.max(this.ringsUntil, now + buffer.duration * 1000);
    if (!this.awake) this.suspendWhenQuiet();
  }

  private suspendWhenQuiet(): void {
    clearTimeout(this.sleepTimer);
    const ringing = Math.max(this.ringsUntil - performance.now(), FADE_OUT_SECONDS * 1000);
    this.sleepTimer = setTimeout(() => void this.speaker?.context.suspend(), ringing + OUTPUT_MS);
  }
}
