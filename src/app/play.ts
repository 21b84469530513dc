import type { GameEvent } from '../core/events';
import type { Match } from '../core/match';
import { playThrough } from '../data/play-through';
import { t } from '../i18n/language';
import { feel } from '../platform/haptics';
import type { Saver } from '../platform/storage/archive';
import { LiveGame } from '../screens/live-game';
import { openPause } from '../ui/pause';
import { whenHandsRest } from '../ui/quiet';
import { topSheet, type Sheet } from '../ui/sheets';
import type { Activity, App, Extras, Phase } from './app';
import { convey, setLively } from './feedback';
import { menus } from './menus';
import { showResult } from './results';

const LONG_GAME_PIECES = 150;

export interface Sitting extends Extras {
  readonly match: Match;
  readonly saver: Saver;
  readonly opens: 'new' | 'paused' | 'playing';
}

/** One game, from its countdown to its result. */
export class Play implements Activity {
  readonly show: LiveGame;
  readonly player: LiveGame;
  protected readonly match: Match;
  private pauseMenu: Sheet | null = null;
  /** Set once the game has been filed or given up: there is nothing left to save. */
  private closed = false;
  private left = false;

  constructor(
    protected readonly app: App,
    protected readonly sitting: Sitting,
  ) {
    this.match = sitting.match;
    this.player = this.show = new LiveGame(this.match, sitting.race ?? null, app.screen);
    this.show.onEvent = (event) => this.hear(event);
    this.show.onCount = (count) => this.count(count);
  }

  get phase(): Phase {
    return this.show.phase;
  }

  enter(): void {
    const { opens, race } = this.sitting;
    const { lineGoal, timeLimit, rivalLevels } = this.match.game.mode;
    const isHurried =
      Boolean(lineGoal ?? timeLimit ?? rivalLevels ?? race) || this.match.game.level > 1;
    if (opens === 'paused' || document.hidden) this.pause();
    else this.resume(opens === 'playing' || isHurried);
  }

  async leave(): Promise<void> {
    this.suspend();
    this.left = true;
    if (!this.closed) await this.sitting.saver.shelve();
  }

  escape(): void {
    this.togglePause();
  }

  togglePause(): void {
    if (this.pauseMenu?.isOpen) this.pauseMenu.dismiss();
    else this.pause();
  }

  interrupt(): void {
    this.pause();
  }

  restart(): void {
    const { mode, seed, level, rivalLevel } = this.match.terms;
    const { race } = this.sitting;
    this.giveWay();
    void this.app.go.play(mode, { level, rivalLevel, ...(race && { seed }) }, { race });
  }

  protected hear(event: GameEvent): void {
    convey(this.app, event);
    if (this.app.preferences.now.haptics) feel(event);
    if (event.type === 'lock' || event.type === 'rewind') this.save();
    // The event comes in the middle of a move, which must be whole before the game is stopped.
    if (event.type === 'over') queueMicrotask(() => this.end());
  }

  protected resume(withCountdown: boolean): void {
    if (this.left) return;
    this.show.adopt(this.app.preferences.handling);
    setLively(this.app, true);
    this.show.resume(performance.now(), withCountdown);
  }

  /** Stops the game without showing the pause menu. */
  protected suspend(): void {
    const now = performance.now();
    this.app.keys.releaseAll(now);
    this.show.pause(now);
    if (!this.closed) this.app.stage.announce();
    setLively(this.app, false);
    this.save();
  }

  /** Ends the game for a new one. A long game is too much to lose by a slip, so it is only shelved. */
  protected giveWay(): void {
    if (this.match.game.tally.pieces < LONG_GAME_PIECES) void this.close();
  }

  /** Files the game as it stands, once. */
  protected async close(): ReturnType<Saver['finish']> {
    if (this.closed) return null;
    this.closed = true;
    return this.sitting.saver.finish();
  }

  protected end(): void {
    void this.conclude();
  }

  private async conclude(): Promise<void> {
    const { app, match } = this;
    const filing = this.close();
    this.suspend();
    if (match.game.outcome === 'topOut') app.stage.announce(t.hud.over);
    else if (match.game.outcome) app.stage.announce(t.result[match.game.outcome]);
    const { race } = this.sitting;
    const [filed, raced] = await Promise.all([filing, race && playThrough(race), whenHandsRest()]);
    if (this.left) return;
    app.stage.announce();
    showResult(app, { match, raced, filed, again: () => this.restart() });
  }

  private pause(): void {
    const { app } = this;
    this.suspend();
    // Catching up with the clock may just have ended the game.
    const isFinal = this.match.over && this.match.game.mode.rankBy;
    if (isFinal || this.left || topSheet()) return;
    this.pauseMenu = openPause(this.match.terms.mode, {
      resume: () => this.resume(true),
      newGame: () => this.restart(),
      settings: () => menus.settings(app),
      about: () => menus.about(app),
      exit: () => app.go.title(),
    });
  }

  private count(count: number): void {
    const { stage, sound, keys } = this.app;
    if (count > 0 || stage.announcing) sound.cue(count > 0 ? 'count' : 'go');
    stage.announce(count > 0 ? String(count) : '', 'count');
    if (count === 0) queueMicrotask(() => keys.resendHeld(performance.now()));
  }

  private save(): void {
    if (!this.closed && !this.left) this.sitting.saver.save();
  }
}
