import type { Action } from './action';
import type { GameEvent } from './events';
import { Game } from './game';
import type { Replay, Terms } from './replay';
import { VARIANTS } from './variants';

/** One well of a match, as whatever drives it sees it: a thumb, some keys, the bot. */
export interface Seat {
  readonly game: Game;
  /** Logs an action as this seat's, and applies it. See `Match.apply`. */
  apply(action: Action): boolean;
}

export type MatchListener = (event: GameEvent, source: Game, seat: number) => void;

/** The seats of a game and their log. It is one log, since an attack makes their order matter. */
export class Match {
  readonly seats: readonly Seat[];
  readonly actions: Action[] = [];
  onEvent: MatchListener = () => {};

  constructor(readonly terms: Terms) {
    this.seats = Array.from({ length: VARIANTS[terms.mode].seats ?? 1 }, (_, seat) => {
      const game = new Game(terms);
      game.onEvent = (event) => this.pass(event, game, seat);
      return { game, apply: (action) => this.apply(seat ? { ...action, seat } : action) };
    });
  }

  /** The first seat's, whose result is the match's. */
  get game(): Game {
    return this.seats[0].game;
  }

  get time(): number {
    return this.game.time;
  }

  get over(): boolean {
    return this.game.outcome !== null;
  }

  /** Over, with no undo that could bring it back. */
  get finished(): boolean {
    return this.over && !this.game.variant.rewind;
  }

  get deadline(): number {
    return this.seats.reduce((due, { game }) => Math.min(due, game.deadline), Infinity);
  }

  /** Shares this match's log: it is not a copy. */
  get replay(): Replay {
    return { terms: this.terms, actions: this.actions, duration: this.time };
  }

  /** The wells go deadline by deadline together, so garbage arrives when it was sent. */
  advanceTo(time: number): void {
    let due;
    do {
      due = this.seats.length > 1 ? Math.min(this.deadline, time) : time;
      for (const { game } of this.seats) game.advanceTo(due);
    } while (due < time);
  }

  /** Logs and applies an action. One stamped in the past applies now. See `Game.apply`. */
  apply(action: Action): boolean {
    this.advanceTo(Math.max(action.at, this.time));
    if (this.finished) return false;
    // It is later than now only for an undo from past the end, where the clock has stood still.
    if (action.at !== this.time) action = { ...action, at: this.time };
    this.actions.push(action);
    return this.seats[action.seat ?? 0].game.apply(action);
  }

  private pass(event: GameEvent, source: Game, seat: number): void {
    for (const { game } of this.seats) {
      if (game === source) continue;
      if (event.type === 'attack') game.garbage.receive(event.lines);
      if (event.type === 'over') game.stop('won', source.time);
    }
    this.onEvent(event, source, seat);
  }
}
