import { box, type Arrangement, type Box, type Boxes } from './layout';

const GAP = 6;
/** The side of the pause button: enough for a thumb. */
const BUTTON = 44;
const LABEL = 20;

/** A lone preview is Classic's, where a piece may stand upright. */
const slotsFor = (previews: number): number => (previews > 1 ? previews + 0.3 : 1.8);

const headerOf = (cell: number, rival: boolean): number =>
  Math.max(rival ? 72 : 52, Math.min(cell * 1.55, 96));
/** The header is of no use narrower than its least, whatever the width of the well. */
const HEADER_WIDTH = { least: 336, ample: 378 };
const halfOf = (missing: number): number => Math.max(0, missing / 2);

/** A phone held upright: the well takes the width, under one row of HUD. */
export const tall: Arrangement = {
  name: 'tall',
  mostPreviews: 3,
  margins(cell, needs) {
    const each = halfOf(HEADER_WIDTH.least - 10 * cell);
    return { left: each, right: each, top: headerOf(cell, needs.rival) + 2 };
  },
  slack: (width) => [halfOf(HEADER_WIDTH.ample - width), halfOf(HEADER_WIDTH.ample - width)],
  place(_, { x, y, width }, cell, needs) {
    const height = headerOf(cell, needs.rival);
    const side = headerOf(cell, false);
    const boxes: Boxes = {};
    let left = x;
    const fromLeft = (span: number): Box => {
      const taken = box(left, y, span, height);
      left += span + GAP;
      return taken;
    };
    if (needs.hold) boxes.hold = fromLeft(side);
    if (needs.rival) boxes.rival = fromLeft(height / 2);

    const nextWidth = needs.previews > 1 ? side * 1.55 : side;
    const next = box(x + width - nextWidth, y, nextWidth, height);
    const pause = box(next.x - BUTTON, y + (height - BUTTON) / 2, BUTTON, BUTTON);
    // With no hold box, the pause button takes its place and the score sits in the middle.
    if (!needs.hold) boxes.pause = { ...pause, x: fromLeft(side).x };
    const stats = box(left, y, (needs.hold ? pause.x : next.x - GAP) - left, height);
    return { pause, next, stats, callout: stats, ...boxes };
  },
};

const sideOf = (cell: number): number => Math.max(56, cell * 2.4);

/** A short screen, or one shared with the keypad: one column of HUD beside the well. */
export const side: Arrangement = {
  name: 'side',
  mostPreviews: 3,
  margins: (cell) => ({ left: 0, right: GAP + sideOf(cell), top: 0 }),
  slack: () => [0, 26],
  place(well, frame, _, needs) {
    const x = well.x + well.width + GAP;
    const width = frame.x + frame.width - x;
    const slot = Math.min(width * 0.56, well.height / 13);
    const boxes: Boxes = {};
    let y = well.y;
    const stack = (height: number): Box => {
      const taken = box(x, y, width, height);
      y += height + GAP;
      return taken;
    };
    boxes.pause = stack(BUTTON);
    boxes.next = stack(slot * slotsFor(Math.min(needs.previews, 3)));
    if (needs.hold) boxes.hold = stack(Math.max(BUTTON, slot * 1.3));
    if (needs.rival) boxes.rival = stack(Math.min(2 * width, well.height * 0.2));
    const stats = box(x, y, width, well.y + well.height - y);
    return { ...boxes, stats, callout: stats };
  },
};

const columnOf = (cell: number): number => Math.max(84, cell * 3.7);
const gapOf = (cell: number): number => Math.max(10, cell * 0.5);
const RIVAL_SCALE = 0.45;

/** Landscape and desktop: the well takes the height, with a column on each side. */
export const wide: Arrangement = {
  name: 'wide',
  mostPreviews: 5,
  margins(cell, needs) {
    const column = columnOf(cell) + gapOf(cell);
    const rival = needs.rival ? 10 * cell * RIVAL_SCALE + gapOf(cell) : 0;
    return { left: column, right: column + rival, top: 0 };
  },
  slack: () => [0, 0],
  place(well, frame, cell, needs) {
    const width = columnOf(cell);
    const [left, right] = [frame.x, well.x + well.width + gapOf(cell)];
    const [top, bottom] = [well.y + LABEL, well.y + well.height];
    const hold = box(left, top, width, Math.max(BUTTON, cell * 2.4));
    const statsTop = well.y + well.height * 0.42;
    const calloutTop = hold.y + hold.height + GAP;
    const rivalWidth = 10 * cell * RIVAL_SCALE;
    return {
      ...(needs.hold && { hold }),
      ...(needs.rival && {
        rival: box(right + width + gapOf(cell), top, rivalWidth, 2 * rivalWidth),
      }),
      next: box(right, top, width, cell * 2.06 * slotsFor(needs.previews)),
      callout: box(left, calloutTop, width, statsTop - calloutTop),
      stats: box(left, statsTop, width, bottom - statsTop),
      pause: box(right, bottom - BUTTON, BUTTON, BUTTON),
    };
  },
};
