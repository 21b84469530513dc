import { Game } from '../core/game';
import { termsFor } from '../core/replay';
import { h } from '../ui/dom';
import { Gutter } from '../ui/gutter';
import type { Look } from '../view/look';
import { MiniWell } from '../view/mini-well';

const STACK = ['J.......OO', 'JJJ...SSOO', 'LLLZ.SSIII', 'LXZZXXXXX.'];
const ROWS = 7;
const CELL_PX = 30;

const well = new MiniWell(ROWS);

/** A T about to drop into its slot, beside the masks of the rows. */
export function titlePicture(look: Look): HTMLElement {
  const game = new Game(
    termsFor('practice', 0, { setup: { rows: STACK, queue: 'T', hold: null } }),
  );
  const { brick, pattern } = game;
  brick?.rotate(pattern, 2);
  brick?.slide(pattern, 0, ROWS - 2 - brick.bottom);
  well.arrange(Math.round(CELL_PX * devicePixelRatio), { ...look, ghost: true }, game);
  well.paint(game, true);
  const gutter = new Gutter(ROWS);
  gutter.paint(pattern.rows);
  return h('div', 'picture', h('div', {}, well.element, gutter.element));
}
