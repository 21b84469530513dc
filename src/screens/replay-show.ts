import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import { Playback } from '../core/playback';
import type { Replay } from '../core/replay';
import { GameClock } from './game-clock';
import { nextClockTick, type Show, type Stagehand } from './show';

const SEEK_STEP_MS = 2000;
const SEEK_BUDGET_MS = 60;

/** A replay being watched, at any speed and from any moment. */
export class ReplayShow implements Show {
  /** Hears what happens as it plays, but not what a seek jumps over. */
  onEvent: (event: GameEvent) => void = () => {};
  speed = 1;
  private readonly playback: Playback;
  /** Where a seek is still on its way to. */
  private sought: number | null = null;
  private readonly clock = new GameClock();

  constructor(
    readonly replay: Replay,
    private readonly screen: Stagehand,
  ) {
    this.playback = new Playback(replay);
  }

  get game(): Game {
    return this.playback.match.game;
  }

  get rival(): Game | null {
    return this.playback.match.rival;
  }

  get time(): number {
    return this.sought ?? this.playback.time;
  }

  get running(): boolean {
    return this.clock.running;
  }

  get dueAt(): number {
    if (this.sought !== null) return 0;
    return this.clock.stampAt(Math.min(this.playback.deadline, nextClockTick(this.game)));
  }

  advance(now: number): void {
    if (this.sought !== null) return this.seekOn(this.sought);
    if (!this.running) return;
    this.playback.seek(Math.max(this.time, this.clock.timeAt(now)), (event, source) => {
      if (source === this.game) this.onEvent(event);
    });
    if (this.playback.ended) this.clock.stop();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    if (this.running) this.play();
    else this.pause();
  }

  play(): void {
    if (this.time >= this.replay.duration) this.seekOn(0);
    this.clock.start(this.time, performance.now(), this.speed);
    this.screen.invalidate();
  }

  pause(): void {
    this.clock.stop();
    this.screen.invalidate();
  }

  /** Jumps to `time` and waits there. */
  seek(time: number): void {
    this.seekOn(Math.min(time, this.replay.duration));
    this.pause();
  }

  /** A seek plays the log up to its goal. In a very long game that is spread over several frames. */
  private seekOn(goal: number): void {
    const { playback } = this;
    const until = performance.now() + SEEK_BUDGET_MS;
    if (goal < playback.time) playback.seek(0);
    do playback.seek(Math.min(goal, Math.max(playback.time + SEEK_STEP_MS, playback.deadline)));
    while (playback.time < goal && performance.now() < until);
    this.sought = playback.time < goal ? goal : null;
  }
}
