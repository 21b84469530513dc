import { side, tall, wide } from './arrangements';
import {
  arrange,
  box,
  grown,
  largestCell,
  type Box,
  type Boxes,
  type Layout,
  type Needs,
} from './layout';

const EDGE = 6;
const GAP = 10;
/** A pad is two keys by two, each at least 48 px. */
const LEAST_PAD = 104;
const BAR_WIDTH = { beside: 236, most: 440 };
/** Below this, height is too precious to spend on a toolbar. */
const SHORT_SCREEN = 520;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** Lays the game out in the screen's safe area, whichever way gives the largest well. */
export function fit(safeArea: Box, needs: Needs, pixelRatio: number): Layout {
  const landscape = safeArea.width > safeArea.height;
  const { area, boxes } = (landscape ? reserveSides : reserveBottom)(grown(safeArea, -EDGE), needs);

  // The roomier arrangements show more, which is worth a slightly smaller cell.
  const worth = { wide: 1.1, tall: 1.04, side: 1 };
  const [best] = [wide, tall, side]
    .map((way) => ({ way, merit: largestCell(way, area, needs, pixelRatio) * worth[way.name] }))
    .sort((a, b) => b.merit - a.merit);
  const layout = arrange(best.way, area, needs, pixelRatio);
  return { ...layout, boxes: { ...layout.boxes, ...boxes } };
}

interface Reserved {
  /** What is left for the well and its HUD. */
  area: Box;
  boxes: Boxes;
}

function reserveBottom(
  { x, y, width, height }: Box,
  needs: Pick<Needs, 'keypad' | 'bar'>,
): Reserved {
  const boxes: Boxes = {};
  if (needs.keypad) {
    const padHeight = clamp(height * 0.2, LEAST_PAD, 180);
    const padWidth = Math.min((width - 2 * GAP) / 2, 240);
    height -= padHeight + GAP;
    boxes.leftPad = box(x, y + height + GAP, padWidth, padHeight);
    boxes.rightPad = { ...boxes.leftPad, x: x + width - padWidth };
  }
  if (needs.bar) {
    const barWidth = Math.min(width, BAR_WIDTH.most);
    height -= needs.bar + EDGE;
    boxes.bar = box(x + (width - barWidth) / 2, y + height + EDGE, barWidth, needs.bar);
  }
  return { area: box(x, y, width, height), boxes };
}

function reserveSides(whole: Box, needs: Needs): Reserved {
  const { x, y, width, height } = whole;
  if (!needs.keypad) {
    if (!needs.bar || height > SHORT_SCREEN) return reserveBottom(whole, needs);
    const left = width - BAR_WIDTH.beside;
    return {
      area: box(x, y, left - GAP, height),
      boxes: { bar: box(x + left, y, BAR_WIDTH.beside, height) },
    };
  }
  const pad = clamp(width * 0.22, LEAST_PAD, 220);
  const padHeight = Math.min(pad, height * 0.5);
  const leftPad = box(x, y + height - padHeight, pad, padHeight);
  const rightPad = { ...leftPad, x: x + width - pad };
  const bar = box(rightPad.x, y, pad, height - padHeight - GAP);
  return {
    area: box(x + pad + GAP, y, width - 2 * (pad + GAP), height),
    boxes: { leftPad, rightPad, ...(needs.bar && { bar }) },
  };
}
