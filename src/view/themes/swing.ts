import { fillSquare, outline, share, type Theme } from '../theme';

/** The Java original: its seven colours, white outlines and grey walls. */
export const swing: Theme = {
  scheme: 'light',
  font: 'system-ui, sans-serif',
  roundness: 0.35,
  colours: {
    page: '#f7f7f7',
    screen: '#f7f7f7',
    panel: '#e7e8eb',
    raised: '#d4d8e0',
    text: '#1c1e24',
    dim: '#4d5360',
    accent: '#1f3fc4',
    onAccent: '#ffffff',
    danger: '#b3121b',
    key: '#d4d8e0',
    onKey: '#1c1e24',
    well: '#e2e3e6',
    flash: '#2b2f3a',
    mark: '#000000b8',
  },
  blocks: {
    I: '#ff0000',
    O: '#2a4bff',
    T: '#ff00ff',
    S: '#ffa500',
    Z: '#ffee00',
    J: '#00d928',
    L: '#ffafaf',
    X: '#8d9097',
  },
  wall: '#808080',

  paintBlock(brush, size, colour) {
    const edge = share(size, 0.045);
    fillSquare(brush, size, 0, '#ffffff');
    fillSquare(brush, size, edge, colour);
    // Yellow and pink need an edge to stand out from so pale a well.
    outline(brush, size, { inset: edge, width: share(size, 0.03), colour: '#00000047' });
  },

  paintGhost(brush, size) {
    outline(brush, size, {
      inset: share(size, 0.09),
      width: share(size, 0.055),
      colour: '#5d626e',
    });
  },

  paintEmpty(brush, size) {
    outline(brush, size, { inset: 0, width: share(size, 0.015), colour: '#ffffff80' });
  },
};
