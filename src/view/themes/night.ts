import { outline, share, type Theme } from '../theme';

const [red, orange, yellow, green, teal, blue, violet, grey] =
  '#ef7a7d #f2a25f #efc85f #93d46e #5fd0c8 #6f9df5 #b78ef0 #5a627e'.split(' ');

export const night: Theme = {
  scheme: 'dark',
  font: 'system-ui, sans-serif',
  roundness: 1,
  colours: {
    page: '#0e101a',
    screen: '#0e101a',
    panel: '#181c2b',
    raised: '#252b41',
    text: '#f3f0e8',
    dim: '#9ba4c4',
    accent: '#b78ef0',
    onAccent: '#160f24',
    danger: '#ff8589',
    key: '#252b41',
    onKey: '#f3f0e8',
    well: '#181c2b',
    flash: '#f3f0e8',
    mark: '#0e101acc',
  },
  blocks: { I: teal, O: yellow, T: violet, S: green, Z: red, J: blue, L: orange, X: grey },
  classicBlocks: {
    I: red,
    O: blue,
    T: '#de76e6',
    S: orange,
    Z: yellow,
    J: green,
    L: '#f7b6cb',
    X: grey,
  },

  paintBlock(brush, size, colour) {
    const gap = share(size, 0.035);
    const side = size - 2 * gap;
    const slab = (height: number, fill: string | CanvasGradient): void => {
      brush.fillStyle = fill;
      brush.beginPath();
      brush.roundRect(gap, gap, side, height, size * 0.19);
      brush.fill();
    };
    const sheen = brush.createLinearGradient(0, 0, 0, size * 0.7);
    sheen.addColorStop(0, '#ffffff26');
    sheen.addColorStop(1, '#ffffff00');
    const face = side - share(size, 0.08);
    slab(side, colour);
    slab(side, '#00000040');
    slab(face, colour);
    slab(face, sheen);
  },

  paintGhost(brush, size, colour) {
    const line = { inset: share(size, 0.07), width: share(size, 0.055), radius: size * 0.14 };
    outline(brush, size, { ...line, colour });
  },

  paintEmpty(brush, size) {
    brush.fillStyle = '#30374f';
    brush.beginPath();
    brush.arc(size / 2, size / 2, Math.max(0.8, size * 0.035), 0, 2 * Math.PI);
    brush.fill();
  },
};
