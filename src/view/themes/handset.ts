import { fillSquare, outline, share, type Brush, type Theme } from '../theme';

const ink = '#232b1d';
const lcd = '#aebc95';

/** One segment of the display: a frame with a dot in it. */
function paintSegment(brush: Brush, size: number, colour: string): void {
  outline(brush, size, { inset: share(size, 0.05), width: share(size, 0.09), colour });
  fillSquare(brush, size, share(size, 0.25), colour);
}

/** A phone of 2006: one ink on a green LCD, where unlit segments still show faintly. */
export const handset: Theme = {
  scheme: 'light',
  font: 'ui-monospace, Menlo, Consolas, "Liberation Mono", monospace',
  roundness: 0.5,
  colours: {
    page: '#2b2e38',
    screen: lcd,
    panel: '#a3b28a',
    raised: '#94a47b',
    text: ink,
    dim: '#2f3927',
    accent: ink,
    onAccent: '#c3d0ab',
    danger: '#4a1410',
    key: '#464b5c',
    onKey: '#f3f0e8',
    well: lcd,
    flash: '#e9f2d4',
    mark: lcd,
  },
  blocks: { I: ink, O: ink, T: ink, S: ink, Z: ink, J: ink, L: ink, X: '#5b694a' },
  wall: '#5b694a',

  paintBlock: paintSegment,

  paintGhost(brush, size) {
    outline(brush, size, { inset: share(size, 0.05), width: share(size, 0.06), colour: '#3f4b33' });
  },

  paintEmpty(brush, size) {
    paintSegment(brush, size, '#a5b38c');
  },
};
