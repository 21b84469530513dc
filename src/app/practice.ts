import { judgeFinesse, type Press } from '../bot/finesse';
import type { GameEvent, LockEvent } from '../core/events';
import { positionOf } from '../core/position';
import type { Setup } from '../core/replay';
import { LIMITS } from '../data/limits';
import { t } from '../i18n/language';
import { openBoardEditor } from '../ui/board-editor';
import { fill, h } from '../ui/dom';

import { openPaste } from '../ui/paste';
import { practiceBar, practiceBarHeight, type Pager, type PracticeBar } from '../ui/practice-bar';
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
  private toolbar: PracticeBar | null = null;

  constructor(app: App, sitting: Sitting) {
    super(app, sitting);
    this.bar = { element: h('div'), height: practiceBarHeight(this.pager) };
    this.refresh();
  }

  refresh(): void {
    const rewind = (kind: 'undo' | 'redo') => () => this.player.act(kind, performance.now());
    const tools = { undo: rewind('undo'), redo: rewind('redo'), edit: () => this.edit() };
    this.toolbar = practiceBar(tools, this.pager);
    fill(this.bar.element, this.toolbar.element);
  }

  override enter(): void {
    super.enter();
    if (this.match.over) this.end();
  }

  override leave(): Promise<void> {
    // A board that came from a link or a replay, and was only looked at, is not worth keeping.
    const { opens, painted } = this.sitting;
    const isPlayed = this.canStep(-1) || this.canStep(1) || this.match.game.tally.pieces > 0;
    if (opens === 'new' && !painted && !isPlayed) void this.close();
    return super.leave();
  }

  painted(): void {
    this.toolbar?.offer(this.canStep(-1) || this.match.game.flashing !== 0, this.canStep(1));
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
    this.app.stage.callouts.say(
      [t.hud.noRoom, this.canStep(-1) ? t.hud.noRoomHint : t.practice.edit],
      Infinity,
    );
  }

  private canStep(by: -1 | 1): boolean {
    return this.match.game.history?.canStep(by) ?? false;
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

  private replaceWith(setup: Setup, { book, painted }: Extras): Promise<void> {
    this.giveWay();
    return this.app.go.practise(setup, { book, painted });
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
      apply: (setup) => this.replaceWith(setup, { painted: true }),
      import: () => openPaste({ title, prompt, accept, open }),
      export: async (setup) => (await fumen()).shareFumen(setup),
      onDismiss: () => this.resume(),
    });
  }
}
