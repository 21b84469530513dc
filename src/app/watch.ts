import { review, type PieceNote } from '../bot/review';
import type { ActionKind } from '../core/action';
import { canRace } from '../core/modes';
import { positionOf } from '../core/position';
import type { Replay } from '../core/replay';
import { resultOf } from '../core/result';
import { playThrough } from '../data/play-through';
import { t } from '../i18n/language';
import type { Player } from '../input/ports';
import { ReplayShow } from '../screens/replay-show';
import { REPLAY_BAR_HEIGHT, ReplayBar } from '../ui/replay-bar';
import { headline } from '../ui/stats';
import type { Activity, App } from './app';
import { convey, setLively } from './feedback';
import { shareReplay } from './sharing';

const SPEEDS = [1, 2, 4, 0.5];
const INTRO_MS = 3000;

const isSlip = ({ holes, wasted }: PieceNote): boolean => holes > 0 || Boolean(wasted);

/** The replay viewer. */
export class Watch implements Activity {
  readonly phase = 'replay';
  readonly closes = true;
  readonly show: ReplayShow;
  readonly bar: { element: HTMLElement; height: number };
  private readonly controls: ReplayBar;
  private pieces: PieceNote[] = [];
  private readonly leaving = new AbortController();
  private lively = false;

  /** The game's own keys work the viewer: left and right step, and drop plays or pauses. */
  readonly player: Player = {
    brickAt: () => null,
    act: (kind: ActionKind) => {
      if (kind === 'pressLeft' || kind === 'stepLeft') this.step(-1);
      if (kind === 'pressRight' || kind === 'stepRight') this.step(1);
      if (kind === 'drop') this.togglePause();
      return false;
    },
  };

  constructor(
    private readonly app: App,
    private readonly replay: Replay,
    private readonly after: () => Promise<void>,
  ) {
    const show = (this.show = new ReplayShow(replay, app.screen));
    show.onEvent = (event) => convey(app, event);

    this.controls = new ReplayBar(replay.duration, {
      toggle: () => this.togglePause(),
      speed: () => show.setSpeed(SPEEDS[(SPEEDS.indexOf(show.speed) + 1) % SPEEDS.length]),
      seek: (time) => show.seek(time),
      previous: () => this.step(-1),
      next: () => this.step(1),
      nextSlip: () => this.nextSlip(),
      fromHere: () => {
        // A well that has just topped out is no place to start: take its last piece again.
        if (show.game.outcome === 'topOut') this.step(-1);
        return app.go.practise(positionOf(show.game));
      },
      race: canRace(show.game.mode) ? () => app.go.race(replay) : null,
      share: () => {
        show.pause();
        return shareReplay(replay);
      },
    });
    this.bar = { element: this.controls.element, height: REPLAY_BAR_HEIGHT };
  }

  enter(): void {
    this.show.play();
    void this.study();
  }

  leave(): void {
    this.leaving.abort();
    setLively(this.app, false);
  }

  escape(): void {
    void this.after();
  }

  interrupt(): void {
    this.show.pause();
    this.painted();
  }

  painted(): void {
    const { time, running, speed } = this.show;
    this.controls.paint(time, running, speed, this.caption());
    if (running !== this.lively) setLively(this.app, (this.lively = running));
  }

  /** Plays the log ahead of the picture, to say how the game ends and mark its slips. */
  private async study(): Promise<void> {
    const { app, replay } = this;
    const { mode, rivalLevel } = replay.terms;
    const result = resultOf((await playThrough(replay)).game);
    if (this.leaving.signal.aborted) return;
    app.stage.callouts.say([t.modes[mode].name, headline({ mode, rivalLevel, result })], INTRO_MS);

    const pieces = (this.pieces = await review(replay, this.leaving.signal));
    const spawnsOf = (flaw: 'holes' | 'wasted') =>
      pieces.filter((piece) => piece[flaw]).map(({ spawnedAt }) => spawnedAt);
    this.controls.mark(spawnsOf('holes'), spawnsOf('wasted'));
    app.screen.invalidate();
  }

  /** The index of the piece that is in play, or was last. */
  private get current(): number {
    return Math.max(
      0,
      this.pieces.findLastIndex(({ spawnedAt }) => spawnedAt <= this.show.time),
    );
  }

  private caption(): string {
    const piece = this.pieces.at(this.current);
    if (!piece) return t.modes[this.replay.terms.mode].name;
    return [
      t.replay.piece(this.current + 1, this.pieces.length),
      piece.holes > 0 && t.replay.holes(piece.holes),
      piece.wasted && t.callouts.wasted(piece.wasted),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  togglePause(): void {
    if (this.show.running) this.show.pause();
    else this.show.play();
  }

  private step(by: -1 | 1): void {
    const { pieces, show } = this;
    const piece =
      by > 0
        ? pieces.find(({ spawnedAt }) => spawnedAt > show.time)
        : pieces.findLast(({ spawnedAt }) => spawnedAt < show.time);
    show.seek(piece?.spawnedAt ?? (by > 0 ? this.replay.duration : 0));
  }

  private nextSlip(): void {
    const slips = this.pieces.filter(isSlip);
    const slip = slips.find(({ spawnedAt }) => spawnedAt > this.show.time) ?? slips.at(0);
    if (slip) this.show.seek(slip.spawnedAt);
  }
}
