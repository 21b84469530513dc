import { GameSession, openGame } from '../../app/game-session';
import type { Navigator, PageMaker } from '../../app/navigator';
import { TITLE, type GameRoute } from '../../app/route';
import type { GameEvent } from '../../core/events';
import { Match } from '../../core/match';
import { standingOf } from '../../core/medals';
import { carryOn } from '../../core/variants/zen';
import { ZEN } from '../../data/zen-progress';
import type { Display } from '../../hud/display';
import { Hud } from '../../hud/hud';
import { t } from '../../i18n/language';
import type { Archive } from '../../platform/storage/archive';

/** The log starts afresh this often, which bounds both the save and the time to reopen it. */
const PIECES_A_LOG = 200;
const MEDAL_MS = 3000;

/** One game without end, whose totals are kept whatever becomes of its well. */
class ZenPage extends GameSession {
  readonly View = () => <Hud display={this.display} />;

  /** A new well. The totals go on. */
  protected restart(): void {
    void this.replaceWith({ name: 'play', mode: 'zen', choices: { carried: this.totals } });
  }

  protected onOver(): void {}

  protected override get isPlayed(): boolean {
    return this.match.game.pattern.stackHeight > 0;
  }

  protected override suspend(): void {
    super.suspend();
    void this.archive.addProgress(ZEN, this.totals);
  }

  protected override onEvent(event: GameEvent): void {
    super.onEvent(event);
    const { terms, game } = this.match;
    if (event.type === 'clear') this.announceMedal(game.tally.lines - event.clear.lines);
    const isDue = game.tally.pieces - (terms.carried?.pieces ?? 0) >= PIECES_A_LOG;
    // Between combos, and once the input that locked the piece has been handled.
    if (isDue && event.type === 'lock' && game.brick) queueMicrotask(() => this.startNewLog());
  }

  private get totals() {
    const { score, lines, pieces } = this.match.game.tally;
    return { score, lines, pieces };
  }

  private announceMedal(linesBefore: number): void {
    const [before, now] = [linesBefore, this.totals.lines].map(
      (lines) => standingOf(this.match.terms, lines).earned,
    );
    if (!now || now === before) return;
    this.display.callout.say([t.medals[now], t.lines(this.totals.lines)], MEDAL_MS);
    this.display.sound.cue('medal');
  }

  private startNewLog(): void {
    if (this.phase !== 'playing' || !this.match.game.brick) return;
    const match = new Match(carryOn(this.match.game));
    void this.archive.addProgress(ZEN, this.totals);
    this.endReplaced();
    this.goOnAs({
      match,
      race: null,
      saver: this.archive.begin(match),
      route: { name: 'play', mode: 'zen' },
    });
  }
}

export function loadZen(
  route: GameRoute,
  navigator: Navigator,
  archive: Archive,
  display: Display,
): PageMaker {
  /** Unless a certain game is asked for, it goes on where it was left. */
  async function wanted(): Promise<GameRoute> {
    if (route.name === 'resume' || route.choices?.carried) return route;
    const last = (await archive.unfinished()).find(({ mode }) => mode === 'zen');
    if (last && route.choices?.seed === undefined)
      return { name: 'resume', mode: 'zen', id: last.id, paused: false };
    const carried = ZEN.merge(await archive.progress(ZEN), last ?? ZEN.none);
    return { ...route, choices: { ...route.choices, carried } };
  }
  return async () => {
    const opened = await openGame(await wanted(), archive);
    return opened ? new ZenPage(opened, navigator, archive, display) : TITLE;
  };
}
