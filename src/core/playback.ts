import type { GameEvent } from './events';
import type { Game } from './game';
import { Match } from './match';
import type { Replay } from './replay';

/** Plays a log, to watch it or to race it. */
export class Playback {
  /** Replaced by a new one when seeking backwards. */
  match: Match;
  time = 0;
  private cursor = 0;

  constructor(readonly replay: Replay) {
    this.match = new Match(replay.terms);
  }

  get ended(): boolean {
    return this.time >= this.replay.duration;
  }

  /** When the picture next changes; Infinity at the end. */
  get deadline(): number {
    if (this.ended) return Infinity;
    const { actions, duration } = this.replay;
    return Math.min(actions.at(this.cursor)?.at ?? duration, this.match.deadline);
  }

  /** Goes to `time`, through every action up to and including it. Going back starts afresh. */
  seek(time: number, onEvent: (event: GameEvent, source: Game) => void = () => {}): void {
    const { terms, actions, duration } = this.replay;
    time = Math.max(0, Math.min(time, duration));
    if (time < this.time) {
      this.match = new Match(terms);
      this.cursor = 0;
    }
    this.match.onEvent = onEvent;
    while (this.cursor < actions.length && actions[this.cursor].at <= time) {
      this.match.apply(actions[this.cursor++]);
    }
    this.match.advanceTo(time);
    this.time = time;
  }
}
