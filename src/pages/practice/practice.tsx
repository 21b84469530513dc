import './practice.css';
import { signal } from '@preact/signals';
import { GameSession, openGame, type OpenGame } from '../../app/game-session';
import type { Navigator, PageMaker } from '../../app/navigator';
import { TITLE, type GameRoute, type Route } from '../../app/route';
import { settings } from '../../app/store';
import { judgeFinesse } from '../../bot/finesse';
import type { GameEvent } from '../../core/events';
import { positionOf } from '../../core/position';
import type { FumenPage } from '../../data/fumen';
import type { Display } from '../../hud/display';
import { Hud } from '../../hud/hud';
import { finesseTip } from '../../i18n/finesse';
import { t } from '../../i18n/language';
import type { Archive } from '../../platform/storage/archive';
import { IconButton } from '../../ui/button';
import { editorDialog } from './editor';

const TIP_MS = 3500;

/** The fumen that a board is a page of. */
interface Fumen {
  readonly text: string;
  readonly pages: readonly FumenPage[];
  readonly page: number;
}

/** A game that never ends, with undo, a board editor, fumen pages and finesse tips. */
class PracticePage extends GameSession {
  private readonly can = { undo: signal(false), redo: signal(false) };

  constructor(
    opened: OpenGame,
    navigator: Navigator,
    display: Display,
    private readonly fumen?: Fumen,
  ) {
    super(opened, navigator, display);
  }

  readonly View = () => <Hud display={this.display} toolbar={<this.Toolbar />} />;

  private readonly Toolbar = () => {
    const { text = '', pages = [], page = 0 } = this.fumen ?? {};
    const turner = (to: number, icon: 'left' | 'right', label: string) => (
      <IconButton
        {...{ icon, label }}
        disabled={!pages[to]}
        onClick={() => this.replaceWith({ name: 'fumen', text, page: to })}
      />
    );
    // Only dimmed, since a disabled button would lose the focus.
    const rewinder = (kind: 'undo' | 'redo') => (
      <IconButton
        icon={kind}
        label={t.controls[kind]}
        data-spent={!this.can[kind].value}
        onClick={() => {
          this.display.buttons.press(kind, performance.now());
          this.display.buttons.release(kind, performance.now());
        }}
      />
    );
    return (
      <div class="practice-bar" role="group" aria-label={t.practice.tools}>
        <p class="note" tabIndex={0} hidden={!this.hasNote}>
          {pages.length > 1 && <b>{`${page + 1}/${pages.length} `}</b>}
          {pages[page]?.comment}
        </p>
        <div class="row">
          {[rewinder('undo'), rewinder('redo')]}
          <IconButton icon="edit" label={t.practice.edit} onClick={() => this.edit()} />
          {pages.length > 1 && [
            turner(page - 1, 'left', t.practice.previousPage),
            turner(page + 1, 'right', t.practice.nextPage),
          ]}
        </div>
      </div>
    );
  };

  override enter(): void {
    this.checkHistory();
    super.enter(this.hasNote ? 86 : 44);
  }

  override leave(): Promise<void> {
    // A board that came from a link or a replay, and was only looked at, is not worth keeping.
    const { route } = this.opened;
    const isPlayed = this.can.undo.value || this.can.redo.value;
    if (route.name === 'play' && !route.painted && !isPlayed) void this.file();
    return super.leave();
  }

  protected restart(): void {
    const { fumen, match, opened } = this;
    const { setup } = match.terms;
    const board: Route = { ...opened.route, name: 'play', choices: setup && { setup } };
    void this.replaceWith(fumen ? { name: 'fumen', text: fumen.text, page: fumen.page } : board);
  }

  protected override onEvent(event: GameEvent): void {
    super.onEvent(event);
    this.checkHistory();
    const finesse = event.type === 'lock' && settings.finesseTips && judgeFinesse(event);
    if (finesse && finesse.wasted) this.display.callout.say(finesseTip(finesse), TIP_MS);
  }

  protected onOver(): void {
    const hint = this.can.undo.value ? t.hud.noRoomHint : t.practice.edit;
    this.display.callout.say([t.hud.noRoom, hint], Infinity);
  }

  private get hasNote(): boolean {
    return Boolean(this.fumen && (this.fumen.pages.length > 1 || this.fumen.pages[0].comment));
  }

  private checkHistory(): void {
    const { game } = this.match;
    this.can.undo.value = game.variant.canRewind!(game, -1);
    this.can.redo.value = game.variant.canRewind!(game, 1);
  }

  private replaceWith(route: Route): Promise<void> {
    this.abandon();
    return this.navigator.go(route);
  }

  private edit(): void {
    const { game, terms } = this.match;
    const stacked = (terms.setup?.queue.length ?? 0) - game.queue.dealt;
    const dialog = editorDialog(
      positionOf(game, Math.max(stacked, game.rules.previews)),
      this.navigator,
      (setup) =>
        this.replaceWith({ name: 'play', mode: 'practice', choices: { setup }, painted: true }),
    );
    this.suspend();
    this.navigator.show({ ...dialog, commands: { back: () => this.resume() } });
  }
}

export function loadPractice(
  route: GameRoute,
  navigator: Navigator,
  archive: Archive,
  display: Display,
  fumen?: Fumen,
): PageMaker {
  return async () => {
    const opened = await openGame(route, archive);
    return opened ? new PracticePage(opened, navigator, display, fumen) : TITLE;
  };
}

export async function loadFumen(
  { text, page = 0 }: Route & { name: 'fumen' },
  navigator: Navigator,
  archive: Archive,
  display: Display,
): Promise<PageMaker> {
  const pages = (await import('../../data/fumen')).readFumen(text);
  const route = { name: 'play', mode: 'practice', choices: { setup: pages[page].setup } } as const;
  return loadPractice(route, navigator, archive, display, { text, pages, page });
}
