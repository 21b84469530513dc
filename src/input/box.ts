export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** `slack` widens the box on every side. */
export const contains = (box: Box, x: number, y: number, slack = 0): boolean =>
  x >= box.left - slack && x < box.right + slack && y >= box.top - slack && y < box.bottom + slack;
