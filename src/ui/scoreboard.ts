import type { Game } from '../core/game';
import { showsClock, type Stat } from '../core/modes';
import { resultOf } from '../core/result';
import { signed } from '../i18n/figures';
import { t } from '../i18n/language';
import { fill, h, setText } from './dom';
import { figureText } from './stats';

/** The running figures of a game. The mode says which. */
export class Scoreboard {
  readonly element = h('dl', 'stats');
  private cells: [Stat | 'lead', HTMLElement][] = [];
  private pacedAt = -1;
  private moment = '';

  arrange({ mode }: Game, racing: boolean): void {
    const [first, ...rest] = mode.stats;
    const stats = racing ? [first, 'lead' as const, ...rest] : mode.stats;
    this.cells = stats.map((stat) => [stat, h('dd')]);
    this.pacedAt = -1;
    this.moment = '';
    const entries = this.cells.map(([stat, cell]) =>
      h('div', `stat-${stat}`, h('dt', {}, t.stats[stat]), cell),
    );
    fill(this.element, ...entries);
  }

  /**
   * A new figure costs the page a layout, so in play they change with each piece, clear and second,
   * but not with each row of a soft drop.
   */
  paint(game: Game, rival: Game | null, running: boolean): void {
    const second = showsClock(game.mode) && Math.floor(game.time / 1000);
    const moment = `${game.spawns} ${game.interlude?.until} ${rival?.tally.pieces} ${second}`;
    if (running && moment === this.moment) return;
    this.moment = moment;
    const result = resultOf(game);
    for (const [stat, cell] of this.cells) {
      // The pace would flicker if it were worked out between pieces.
      if (stat === 'pace' && result.pieces === this.pacedAt) continue;
      setText(cell, stat === 'lead' ? lead(game, rival!) : figureText(stat, result, game.mode));
    }
    this.pacedAt = result.pieces;
  }
}

function lead(game: Game, rival: Game): string {
  const by = game.mode.lineGoal ? 'lines' : 'score';
  return signed(game.tally[by] - rival.tally[by]);
}
