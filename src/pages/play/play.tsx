import { GameSession, openGame } from '../../app/game-session';
import type { Navigator, PageMaker } from '../../app/navigator';
import { raceRoute, TITLE, type GameRoute } from '../../app/route';
import { Playback } from '../../core/playback';
import { chosenOptions, VARIANTS } from '../../core/variants';
import type { Display } from '../../hud/display';
import { Hud } from '../../hud/hud';
import { t } from '../../i18n/language';
import { whenInputStops } from '../../input/quiet';
import type { Archive } from '../../platform/storage/archive';

/** One game, from its countdown to its result. */
class PlayPage extends GameSession {
  readonly View = () => <Hud display={this.display} />;

  protected restart(): void {
    const { terms } = this.match;
    const { race } = this.opened;
    const choices = chosenOptions(terms.mode, terms);
    void this.replaceWith(race ? raceRoute(race) : { name: 'play', mode: terms.mode, choices });
  }

  protected onOver(): void {
    const { match, display, opened } = this;
    const outcome = match.game.outcome!;
    const filing = this.file();
    this.endReplaced();
    this.suspend();
    display.banner.value = outcome === 'topOut' ? t.hud.over : t.result[outcome];
    void Promise.all([filing, whenInputStops()]).then(async ([filed]) => {
      if (this.hasLeft) return;
      const again = () => this.restart();
      await this.navigator.open({ name: 'result', match, race: opened.race, filed, again });
      display.banner.value = null;
    });
  }
}

export async function loadGame(
  route: GameRoute,
  navigator: Navigator,
  archive: Archive,
  display: Display,
): Promise<PageMaker> {
  const versus = VARIANTS[route.mode].options?.rivalLevel && (await import('./versus'));
  return async () => {
    const opened = await openGame(route, archive);
    if (!opened) return TITLE;
    const page = new PlayPage(opened, navigator, archive, display);
    if (opened.race) page.player.addDriver(new Playback(opened.race));
    if (versus) page.player.addDriver(versus.botFor(opened.match, display.screen));
    return page;
  };
}
