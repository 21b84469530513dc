import { judgeFinesse, type Press } from '../bot/finesse';
import type { GameEvent, LockEvent } from '../core/events';
import { positionOf } from '../core/position';
import type { Setup } from '../core/replay';
import { LIMITS } from '../data/limits';
import { t } from '../i18n/language';
import { openBoardEditor } from '../ui/board-editor';
import { fill, h } from '../ui/dom';
import { notify } from '../ui/notices';
import { openPaste } from '../ui/paste';
import { practiceBar, practiceBarHeight, type Pager } from '../ui/practice-bar';
import type { App, Extras } from './app';
import { textOf } from './complaints';
import { Play, type Sitting } from './play';

const TIP_MS = 3500;
const GLYPHS: Record<Press, string> = {
  left: '←',
  right: '→',
  leftWall: '⇤',
  rightWall: '⇥',
  cw: '↻',
  ccw: '↺',
  half: '180°',
  down: '↓',
};

/** A game that never ends, with undo, a board editor, fumen pages and finesse tips. */
export class Practice extends Play {
  readonly bar: { element: HTMLElement; height: number };

  constructor(app: App, sitting: Sitting) {
    super(app, sitting);
    this.bar = { element: h('div'), height: practiceBarHeight(this.pager) };
    this.refresh();
  }

  refresh(): void {
    const rewind = (kind: 'undo' | 'redo') => () => this.player.act(kind, performance.now());
    const tools = { undo: rewind('undo'), redo: rewind('redo'), edit: () => this.edit() };
    fill(this.bar.element, practiceBar(tools, this.pager));
  }

  override enter(): void {
    super.enter();
    if (this.match.over) this.end();
  }

  override restart(): void {
    const { setup } = this.match.terms;
    if (setup) void this.replaceWith(setup, this.sitting);
    else super.restart();
  }

  protected override resume(): void {
    super.resume(false);
  }

  protected override hear(event: GameEvent): void {
    super.hear(event);
    if (event.type === 'rewind') this.app.stage.callouts.clear();
    if (event.type === 'lock' && this.app.preferences.now.finesseTips) this.tip(event);
  }

  protected override end(): void {
    this.app.stage.callouts.say([t.hud.noRoom, t.hud.noRoomHint], Infinity);
  }

  private get pager(): Pager | null {
    const { book } = this.sitting;
    if (!book) return null;
    const { pages, page } = book;
    const { comment } = pages[page];
    if (pages.length === 1 && !comment) return null;
    const turnTo = (to: number) => this.replaceWith(pages[to].setup, { book: { pages, page: to } });
    return { page, pages: pages.length, comment, turnTo };
  }

  private replaceWith(setup: Setup, { book }: Extras = {}): Promise<void> {
    void this.close();
    return this.app.go.practise(setup, { book });
  }

  private tip(lock: LockEvent): void {
    const finesse = judgeFinesse(this.match.game.pattern, lock);
    if (!finesse?.wasted) return;
    const shorter = [...finesse.fewest.map((press) => GLYPHS[press]), t.controls.drop].join(' ');
    this.app.stage.callouts.say([t.callouts.wasted(finesse.wasted), shorter], TIP_MS);
  }

  private edit(): void {
    const { game, terms } = this.match;
    const stacked = (terms.setup?.queue.length ?? 0) - game.queue.dealt;
    const fumen = () => import('./fumen');
    const { import: title, paste: prompt, open: accept } = t.practice;
    const open = async (source: string | File) =>
      (await fumen()).openFumen(this.app, await textOf(source));
    this.suspend();
    openBoardEditor({
      setup: positionOf(game, Math.max(stacked, game.rules.previews)),
      longestQueue: LIMITS.queue,
      apply: (setup) => this.replaceWith(setup),
      import: () => openPaste({ title, prompt, accept, open }),
      export: async (setup) => {
        const complaint = await (await fumen()).shareFumen(setup);
        if (complaint) notify(t.practice.tooTall);
      },
      onDismiss: () => this.resume(),
    });
  }
}
