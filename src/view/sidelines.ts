import type { Game } from '../core/game';
import { VISIBLE_ROWS, WIDTH } from '../core/pattern';
import type { Layout } from './layout';
import type { Look } from './look';
import { MiniWell } from './mini-well';
import { Preview } from './preview';

/** The pictures beside the well: hold, queue and the rival. Each repaints only when it changes. */
export class Sidelines {
  readonly hold = new Preview('hold');
  readonly next = new Preview('next');
  readonly rival = new MiniWell(VISIBLE_ROWS);
  private previews = 0;
  private shown: { game: Game; spawns: number } | null = null;

  arrange(layout: Layout, look: Look, game: Game): void {
    this.previews = layout.previews;
    this.shown = null;
    this.hold.arrange(layout, look, game.rules);
    this.next.arrange(layout, look, game.rules);
    const inset = layout.boxes.rival;
    if (!inset) return;
    const cell = Math.min(inset.width / WIDTH, inset.height / VISIBLE_ROWS);
    this.rival.arrange(
      Math.max(3, Math.floor(cell * layout.pixelRatio)),
      { ...look, marks: false },
      game,
    );
  }

  paint(game: Game, rival: Game | null): void {
    if (rival) this.rival.paint(rival);
    // The hold and the queue change only as a brick comes into play.
    if (game === this.shown?.game && game.spawns === this.shown.spawns) return;
    const { queue, rules, spawns } = game;
    this.shown = { game, spawns };
    this.hold.paint(queue.held ? [{ shape: queue.held, turn: 0 }] : [], rules, queue.holdSpent);
    this.next.paint(queue.peek(this.previews), rules);
  }
}
