import { look } from '../../app/store';
import { Game } from '../../core/game';
import { termsFor } from '../../core/replay';
import type { ModeId } from '../../core/variants';
import { Gutter } from '../../hud/parts';
import { holding } from '../../ui/fields';
import { MiniWell } from '../../view/mini-well';

const STACK = ['J.......OO', 'JJJ...SSOO', 'LLLZ.SSIII', 'LXZZXXXXX.'];
const ROWS = 7;
const CELL_PX = 30;
const well = new MiniWell(ROWS);

/** A T about to drop into its slot, beside the masks of the rows. */
export function Picture() {
  const setup = { rows: STACK, queue: 'T', hold: null };
  const game = new Game(termsFor('practice', 0, { setup }));
  const { brick, pattern } = game;
  brick?.rotate(pattern, 2);
  brick?.slide(pattern, 0, ROWS - 2 - brick.bottom);
  well.arrange(Math.round(CELL_PX * devicePixelRatio), { ...look.value, ghost: true }, game);
  well.paint(game, true);
  return (
    <div class="picture">
      <div ref={holding(well.element)}>
        <Gutter masks={{ value: [...pattern.rows.subarray(0, ROWS)] }} />
      </div>
    </div>
  );
}

/** A 4x4 bitmap for each mode, read like a Brick's mask. */
const EMBLEMS: Partial<Record<ModeId, number>> = {
  marathon: 0b0001_0011_0111_1111,
  sprint: 0b1100_0110_0110_1100,
  ultra: 0b1111_0110_0110_1111,
  daily: 0b0110_1001_1001_0110,
  versus: 0b1000_1101_1011_0001,
  cascade: 0b1010_0000_0101_1111,
  classic: 0b1111_1001_1001_1111,
  practice: 0b0100_1110_0000_1011,
};

export function Emblem({ mode }: { mode: ModeId }) {
  const mask = EMBLEMS[mode] ?? 0b0000_0110_0110_0000;
  const bits = Array.from({ length: 16 }, (_, i) => <i class={mask & (0x8000 >> i) ? 'on' : ''} />);
  return <span class="emblem">{bits}</span>;
}
