import { isHandling, type Action, type Handling } from './action';
import type { Brick } from './brick';
import { createBrick } from './bricks';
import { stackedDealer, type Deal, type Dealer } from './dealer';
import type { GameEvent, Outcome } from './events';
import type { Fall, Well } from './fall';
import { Garbage } from './garbage';
import { History } from './history';
import { MODES, type Mode } from './modes';
import { Pattern, rowsIn, VISIBLE_ROWS } from './pattern';
import { Pilot, sideways, type Move } from './pilot';
import { Queue } from './queue';
import type { Terms } from './replay';
import type { Rules } from './rules';
import { garbageSent, type Clear } from './scoring';
import { Stages } from './stages';
import { countLink, countLock, newTally } from './tally';

/** A timed phase between one brick and the next. */
export type Interlude = { readonly from: number; readonly until: number } & (
  | { readonly kind: 'flash'; readonly rows: number }
  | { readonly kind: 'merge'; readonly row: number }
  | { readonly kind: 'stage' }
);

const MERGE_MS = 260;
const STAGE_MS = 700;
const STAGE_POINTS = 500;
const QUARTERS = { cw: 1, half: 2, ccw: 3 } as const;

/**
 * One well under one mode's rules. It has no clock of its own: it jumps from deadline to deadline
 * up to whatever time it is given, so the same actions always make the same game.
 */
export class Game implements Well {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly weightless: boolean;
  readonly handling: Record<keyof Handling, number>;
  readonly pattern: Pattern;
  readonly queue: Queue;
  readonly garbage: Garbage;
  readonly stages: Stages | null;
  readonly history: History | null;
  readonly tally = newTally();

  time = 0;
  interlude: Interlude | null = null;
  outcome: Outcome | null = null;
  /** Counts every brick that comes into play, so input can tell one from the next. */
  spawns = 0;
  onEvent: (event: GameEvent) => void = () => {};

  private readonly pilot: Pilot;
  private fall: Fall | null = null;
  private link = 0;
  private goalAt: number | null = null;

  constructor(
    readonly terms: Terms,
    dealer: Dealer = MODES[terms.mode].rules.dealer(terms.seed),
  ) {
    const { setup, seed } = terms;
    this.mode = MODES[terms.mode];
    this.rules = this.mode.rules;
    this.weightless = this.mode.sandbox ?? false;
    this.handling = { ...terms.handling };
    this.pilot = new Pilot(this.handling);
    this.pattern = new Pattern(VISIBLE_ROWS + this.rules.hiddenRows).load(setup?.rows ?? []);
    this.queue = new Queue(setup ? stackedDealer(setup.queue, dealer) : dealer);
    this.queue.held = setup?.hold ?? null;
    this.garbage = new Garbage(seed);
    this.history = this.mode.sandbox ? new History(this.pattern, this.queue, this.tally) : null;
    this.stages = this.mode.cascade ? new Stages(seed, this.pattern, this.queue) : null;
    this.stages?.dealNext();
    this.dealNext();
  }

  get brick(): Brick | null {
    return this.fall?.brick ?? null;
  }

  get level(): number {
    return this.terms.level + Math.floor(this.tally.lines / this.rules.linesPerLevel);
  }

  /** The time on the player's clock, which stops at the lock that reaches the goal. */
  get elapsed(): number {
    return this.goalAt ?? this.time;
  }

  /** The rows that are flashing: bit y stands for row y. */
  get flashing(): number {
    return this.interlude?.kind === 'flash' ? this.interlude.rows : 0;
  }

  /** When something next happens by itself; Infinity if nothing will. */
  get deadline(): number {
    if (this.outcome) return Infinity;
    const next = this.interlude?.until ?? Math.min(this.repeatDeadline, this.fall!.deadline);
    return Math.min(next, this.mode.timeLimit ?? Infinity);
  }

  advanceTo(time: number): void {
    for (let due = this.deadline; due <= time && !this.outcome; due = this.deadline) {
      this.time = Math.max(this.time, due);
      this.fireTimer();
    }
    if (!this.outcome) this.time = Math.max(this.time, time);
  }

  /** Applies an action at its own time, due timers first. True if it moved or changed a brick. */
  apply(action: Action): boolean {
    this.advanceTo(action.at);
    const changed = this.perform(action);
    if (this.fall?.landed) this.lock(this.fall);
    this.advanceTo(action.at);
    return changed;
  }

  lowered(byPlayer: boolean): void {
    if (!byPlayer) return;
    this.tally.score += this.rules.dropPoints.soft;
    this.onEvent({ type: 'softDrop' });
  }

  end(outcome: Outcome): void {
    if (this.outcome) return;
    this.outcome = outcome;
    this.fall = this.interlude = null;
    this.onEvent({ type: 'over', outcome });
  }

  /** A key held against a wall has no deadline: it repeats as soon as there is room. */
  private get repeatDeadline(): number {
    const { direction, dueAt } = this.pilot.repeat;
    return direction && this.brick?.fits(this.pattern, direction) ? dueAt : Infinity;
  }

  private fireTimer(): void {
    const { repeat } = this.pilot;
    if (this.time >= (this.mode.timeLimit ?? Infinity)) this.end('time');
    else if (this.interlude) this.endInterlude(this.interlude);
    else if (repeat.direction && this.repeatDeadline <= this.time) {
      repeat.repeated(this.time);
      this.move(sideways(repeat.direction));
    } else this.fall?.tick();
    if (this.fall?.landed) this.lock(this.fall);
  }

  private perform({ at, kind, value = 0 }: Action): boolean {
    if (kind === 'undo' || kind === 'redo') return this.rewind(kind === 'undo' ? -1 : 1, at);
    if (isHandling(kind)) this.handling[kind] = value;
    const move = this.pilot.read(kind, at);
    if (move) return this.move(move);

    const { fall } = this;
    if (!fall) return false;
    if (kind === 'stepDown') return fall.lower(true);
    if (kind === 'pressDown') fall.pressDown();
    if (kind === 'releaseDown' || kind === 'releaseAll') fall.releaseDown();
    if (kind === 'drop') {
      const rows = fall.drop();
      this.tally.score += rows * this.rules.dropPoints.hard;
      this.onEvent({ type: 'drop', brick: fall.brick, rows });
    }
    return kind === 'pressDown' || kind === 'drop';
  }

  private move(move: Move): boolean {
    const { fall } = this;
    if (this.interlude) this.pilot.defer(move);
    if (!fall || fall.landed) return false;
    if (move === 'hold') return this.hold(fall.brick);

    const isShift = move === 'left' || move === 'right';
    const moved = isShift
      ? fall.shift(move === 'left' ? -1 : 1)
      : (move !== 'half' || this.rules.halfTurns) && fall.rotate(QUARTERS[move]);
    if (moved) this.onEvent({ type: isShift ? 'shift' : 'turn' });
    return moved;
  }

  private hold(brick: Brick): boolean {
    if (!this.rules.hold || this.queue.holdSpent) return false;
    this.pilot.presses = 0;
    this.onEvent({ type: 'hold' });
    this.spawn(this.queue.swap(brick.shape));
    if (this.outcome) this.history?.record({ toppedOut: true });
    return true;
  }

  private rewind(by: -1 | 1, at: number): boolean {
    if (!this.history) return false;
    // The piece whose rows are flashing is not in the history until they are gone.
    if (this.flashing && by < 0) {
      this.collapse(this.flashing);
      this.interlude = null;
      this.pilot.takeDeferred();
      this.history.record();
    }
    if (this.interlude || !this.history.step(by)) return false;
    this.outcome = null;
    this.time = at;
    this.pilot.presses = 0;
    this.onEvent({ type: 'rewind' });
    if (this.history.toppedOut) this.end('topOut');
    else this.spawn(this.queue.take());
    return true;
  }

  private dealNext(): void {
    this.history?.record();
    this.spawn(this.queue.take());
    for (const move of this.pilot.takeDeferred()) this.move(move);
  }

  private spawn({ shape, turn }: Deal): void {
    const brick = createBrick(shape, this.rules.rotation);
    brick.turn = turn;
    if (!brick.fits(this.pattern)) return this.end('topOut');
    this.fall = new this.rules.Fall(brick, this);
    this.spawns++;
    this.onEvent({ type: 'spawn' });
  }

  private lock({ brick, landed }: Fall): void {
    const { pattern, tally, pilot } = this;
    const spin = this.rules.feats ? brick.spin(pattern) : 'none';
    this.onEvent({ type: 'lock', brick, timed: landed === 'time', presses: pilot.presses });
    this.fall = null;
    pilot.presses = 0;
    tally.pieces++;
    if (!brick.stamp(pattern) || brick.bottom >= VISIBLE_ROWS) {
      this.history?.record({ toppedOut: true });
      return this.end('topOut');
    }

    const rows = pattern.fullRows();
    const lines = rowsIn(rows).length;
    const perfect = this.rules.feats && lines > 0 && pattern.clearsPerfectly();
    if (!this.rules.feats) tally.clearStreak = tally.difficultStreak = 0;
    const clear = countLock(tally, lines, spin, perfect);
    this.link = 1;
    if (lines > 0 || spin !== 'none') this.award(clear, rows);
    if (lines > 0) this.attack(garbageSent(clear));
    else if (this.takeGarbage()) this.dealNext();
    else this.end('topOut');
  }

  /** Scores a clear at the level that it was made on, and sets its rows flashing. */
  private award(clear: Clear, rows: number): void {
    const { level, time, tally } = this;
    const points = this.rules.points(clear) * level;
    tally.score += points;
    tally.lines += clear.lines;
    if (tally.lines >= (this.mode.lineGoal ?? Infinity)) this.goalAt ??= time;
    if (rows) this.interlude = { kind: 'flash', rows, from: time, until: time + this.mode.flashMs };
    this.onEvent({ type: 'clear', clear, points });
    if (this.level > level) this.onEvent({ type: 'level', level: this.level });
  }

  private attack(strength: number): void {
    this.tally.sent += strength;
    const lines = this.garbage.cancel(strength);
    if (lines > 0) this.onEvent({ type: 'attack', lines });
  }

  private takeGarbage(): boolean {
    const lines = this.garbage.waiting;
    if (lines === 0) return true;
    this.onEvent({ type: 'garbage', lines });
    return this.garbage.enter(this.pattern);
  }

  private endInterlude(ended: Interlude): void {
    this.interlude = null;
    if (ended.kind === 'flash') this.collapse(ended.rows);
    else if (ended.kind === 'merge') {
      this.pattern.merge(ended.row);
      this.stages?.rowMerged(ended.row);
      this.onEvent({ type: 'merge' });
    } else this.stages?.dealNext();

    if (this.stages) this.cascade(this.stages);
    if (this.goalAt !== null) this.end('goal');
    else if (!this.interlude) this.dealNext();
  }

  private collapse(rows: number): void {
    for (const y of rowsIn(rows).reverse()) {
      this.pattern.remove(y);
      this.stages?.rowRemoved(y);
    }
    this.onEvent({ type: 'collapse', rows });
  }

  /** Starts the next step of a chain, if there is one. */
  private cascade(stages: Stages): void {
    const { time: from, pattern } = this;
    const filled = pattern.fullRows();
    const row = pattern.looseRow();
    if (filled) this.award(countLink(this.tally, ++this.link), filled);
    else if (row >= 0) this.interlude = { kind: 'merge', row, from, until: from + MERGE_MS };
    else if (stages.cleared) {
      this.tally.score += STAGE_POINTS * stages.number;
      this.interlude = { kind: 'stage', from, until: from + STAGE_MS };
      this.onEvent({ type: 'stageCleared', stage: stages.number });
    }
  }
}
