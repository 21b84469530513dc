import type { Action } from './action';
import type { GameEvent } from './events';
import { Game } from './game';
import type { Replay, Terms } from './replay';

/** A game being played, with the bot's well beside it in Versus, and the log of both. */
export class Match {
  readonly game: Game;
  readonly rival: Game | null;
  readonly actions: Action[] = [];
  /** `source` is `game` or `rival`. */
  onEvent: (event: GameEvent, source: Game) => void = () => {};

  constructor(readonly terms: Terms) {
    this.game = new Game(terms);
    this.rival = this.game.mode.rivalLevels ? new Game(terms) : null;
    this.connect(this.game, this.rival);
    if (this.rival) this.connect(this.rival, this.game);
  }

  /** The match as its log left it, ready to go on. */
  static from({ terms, actions, duration }: Replay): Match {
    const match = new Match(terms);
    for (const action of actions) match.apply(action);
    match.advanceTo(duration);
    return match;
  }

  get time(): number {
    return this.game.time;
  }

  get over(): boolean {
    return this.game.outcome !== null;
  }

  get deadline(): number {
    return Math.min(this.game.deadline, this.rival?.deadline ?? Infinity);
  }

  /** Shares this match's log: it is not a copy. */
  get replay(): Replay {
    return { terms: this.terms, actions: this.actions, duration: this.time };
  }

  /** The wells go deadline by deadline together, so garbage arrives when it was sent. */
  advanceTo(time: number): void {
    const { game, rival } = this;
    if (!rival) return game.advanceTo(time);
    let due;
    do {
      due = Math.min(this.deadline, time);
      game.advanceTo(due);
      rival.advanceTo(due);
    } while (due < time);
  }

  /** Logs and applies an action. One stamped in the past applies now. See `Game.apply`. */
  apply(action: Action): boolean {
    if (action.at < this.time) action = { ...action, at: this.time };
    this.advanceTo(action.at);
    if (this.over) {
      // Only Practice's undo reaches past the end, and the clock has stood still since.
      if (!this.game.history) return false;
      action = { ...action, at: this.time };
    }
    this.actions.push(action);
    return (action.rival ? this.rival : this.game)?.apply(action) ?? false;
  }

  private connect(game: Game, opponent: Game | null): void {
    game.onEvent = (event) => {
      if (event.type === 'attack') opponent?.garbage.receive(event.lines);
      this.onEvent(event, game);
      if (event.type === 'over' && opponent && !opponent.outcome) {
        opponent.time = game.time;
        opponent.end('won');
      }
    };
  }
}
