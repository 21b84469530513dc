import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import { Playback } from '../core/playback';
import type { Replay } from '../core/replay';
import { GameClock } from './game-clock';
import { nextClockTick, type Show, type Stagehand } from './show';

/** A replay being watched, at any speed and from any moment. */
export class ReplayShow implements Show {
  /** Hears what happens as it plays, but not what a seek jumps over. */
  onEvent: (event: GameEvent) => void = () => {};
  speed = 1;
  private readonly playback: Playback;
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
    return this.playback.time;
  }

  get running(): boolean {
    return this.clock.running;
  }

  get dueAt(): number {
    return this.clock.stampAt(Math.min(this.playback.deadline, nextClockTick(this.game)));
  }

  advance(now: number): void {
    if (!this.running) return;
    this.playback.seek(Math.max(this.time, this.clock.timeAt(now)), (event, source) => {
      if (source === this.game) this.onEvent(event);
    });
    if (this.playback.ended) this.clock.stop();
  }

  play(speed = this.speed): void {
    if (this.playback.ended) this.playback.seek(0);
    this.clock.start(this.time, performance.now(), (this.speed = speed));
    this.screen.invalidate();
  }

  pause(): void {
    this.clock.stop();
    this.screen.invalidate();
  }

  /** Jumps to `time` and waits there. */
  seek(time: number): void {
    this.playback.seek(time);
    this.pause();
  }
}
