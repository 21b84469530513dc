import { VISIBLE_ROWS, WIDTH } from '../core/pattern';
import { Grid } from './grid';

/** In CSS pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What has to fit on the screen besides the well. */
export interface Needs {
  readonly hold: boolean;
  readonly previews: number;
  /** Another player's well. */
  readonly rival: boolean;
  /** A gauge of the garbage that is waiting. */
  readonly meter: boolean;
  readonly gutter: boolean;
  readonly keypad: boolean;
  /** The height of a toolbar; 0 for none. */
  readonly bar: number;
}

export type Part =
  | 'bezel'
  | 'well'
  | 'hold'
  | 'next'
  | 'stats'
  | 'callout'
  | 'pause'
  | 'rival'
  | 'meter'
  | 'gutter'
  | 'bar'
  | 'leftPad'
  | 'rightPad';

export type Boxes = Partial<Record<Part, Box>>;

/** One way of placing the HUD round the well. */
export interface Arrangement {
  readonly name: 'tall' | 'side' | 'wide';
  /** The room that the HUD takes on each side of the well, at this cell size. */
  margins(cell: number, needs: Needs): { left: number; right: number; top: number };
  /** How much more it could use on each side, when the whole is this wide. */
  slack(width: number): [left: number, right: number];
  /** `well` includes the meter and the gutter; `frame` is all the room that may be used. */
  place(well: Box, frame: Box, cell: number, needs: Needs): Boxes;
  readonly mostPreviews: number;
}

export interface Layout {
  readonly arrangement: Arrangement['name'];
  readonly boxes: Boxes;
  readonly previews: number;
  /** The visible cells. */
  readonly board: { readonly x: number; readonly y: number; readonly cell: number };
  readonly canvas: Box;
  readonly grid: Grid;
  readonly pixelRatio: number;
}

export const box = (x: number, y: number, width: number, height: number): Box => ({
  x,
  y,
  width,
  height,
});

export const grown = ({ x, y, width, height }: Box, by: number): Box =>
  box(x - by, y - by, width + 2 * by, height + 2 * by);

const METER = 7;
/** In cells. A spawning piece always shows this much of its top row, and all of it given room. */
const LEAST_HEADROOM = 0.35;
const rimOf = (cell: number): number => Math.max(2, cell * 0.08);
const gutterOf = (cell: number, needs: Needs): number =>
  needs.gutter ? Math.max(26, cell * 0.95) : 0;

function extent(arrangement: Arrangement, cell: number, needs: Needs) {
  const { left, right, top } = arrangement.margins(cell, needs);
  const trim = 2 * rimOf(cell) + gutterOf(cell, needs) + (needs.meter ? METER : 0);
  return {
    width: left + WIDTH * cell + trim + right,
    height: top + (VISIBLE_ROWS + LEAST_HEADROOM) * cell + rimOf(cell),
  };
}

/** The largest cell that fits, in whole device pixels so that it is crisp at any pixel ratio. */
export function largestCell(way: Arrangement, area: Box, needs: Needs, pixelRatio: number): number {
  for (let pixels = Math.floor((area.height / VISIBLE_ROWS) * pixelRatio); pixels > 4; pixels--) {
    const { width, height } = extent(way, pixels / pixelRatio, needs);
    if (width <= area.width && height <= area.height) return pixels;
  }
  return 4;
}

/** Centres the well and its HUD in `area`. */
export function arrange(way: Arrangement, area: Box, needs: Needs, pixelRatio: number): Layout {
  const pixels = largestCell(way, area, needs, pixelRatio);
  const cell = pixels / pixelRatio;
  const snap = (length: number): number => Math.round(length * pixelRatio) / pixelRatio;
  const { width: leastWidth, height } = extent(way, cell, needs);
  const [wantLeft, wantRight] = way.slack(leastWidth);
  const granted = Math.min(1, Math.max(0, area.width - leastWidth) / (wantLeft + wantRight || 1));
  const width = leastWidth + granted * (wantLeft + wantRight);
  const margins = way.margins(cell, needs);

  const spare = Math.max(0, Math.min(area.height - height, (1 - LEAST_HEADROOM) * cell));
  const headroom = Math.floor((LEAST_HEADROOM * cell + spare) * pixelRatio);
  const grid = new Grid(pixels, Math.floor(rimOf(cell) * pixelRatio), headroom);
  const frame = box(
    area.x + (area.width - width) / 2,
    area.y + (area.height - height - spare) / 2,
    width,
    height + spare,
  );

  const meter = needs.meter ? METER : 0;
  const gutter = gutterOf(cell, needs);
  const canvas = box(
    snap(frame.x + granted * wantLeft + margins.left + meter),
    snap(frame.y + margins.top),
    grid.width / pixelRatio,
    grid.height / pixelRatio,
  );
  const rim = grid.rim / pixelRatio;
  const board = { x: canvas.x + rim, y: canvas.y + headroom / pixelRatio, cell };
  const rows = VISIBLE_ROWS * cell;
  const well = box(canvas.x - meter, board.y - rim, meter + canvas.width + gutter, rows + 2 * rim);

  const boxes: Boxes = {
    ...way.place(well, frame, cell, needs),
    bezel: grown(frame, 4),
    well: box(board.x, board.y, WIDTH * cell, rows),
    ...(meter && { meter: box(well.x, board.y, meter - 2, rows) }),
    ...(gutter && { gutter: box(canvas.x + canvas.width, board.y, gutter, rows) }),
  };
  const previews = Math.min(needs.previews, way.mostPreviews);
  return { arrangement: way.name, boxes, previews, board, canvas, grid, pixelRatio };
}
