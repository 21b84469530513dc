import type { Feat } from '../../core/feat';
import { VISIBLE_ROWS, WIDTH } from '../../core/pattern';
import type { Clear } from '../../core/scoring';
import { SHAPES, type Cell } from '../../core/shape';
import type { Palette } from '../theme';
import {
  between,
  eased,
  fading,
  firework,
  lingering,
  ripple,
  thrown,
  times,
  type Point,
  type Spark,
} from './spark';

/** Where and how a clear happened. */
export interface ClearSite {
  readonly clear: Clear;
  /** The rows that it clears, from the floor up. A spin may clear none. */
  readonly rows: readonly number[];
  /** The piece that was locked last. */
  readonly cells: readonly Cell[];
  readonly palette: Palette;
  readonly colourAt: (x: number, y: number) => string;
}

const MIDDLE = WIDTH / 2;
const WELL = { x: -0.1, y: -0.1, width: WIDTH + 0.2, height: VISIBLE_ROWS + 0.2 };

const mean = (numbers: readonly number[]): number =>
  numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const centreOf = (cells: readonly Cell[]): Point => ({
  x: mean(cells.map(([x]) => x)) + 0.5,
  y: mean(cells.map(([, y]) => y)) + 0.5,
});
const rainbow = (palette: Palette): string[] => SHAPES.map((shape) => palette[shape]);

/** Chips of the cleared rows, in their own colours, thrown up to `height` cells. */
function chips({ rows, colourAt }: ClearSite, count: number, height: number): Spark[] {
  return times(rows.length && count, (i) => {
    const [x, y] = [((i + between(0.2, 0.8)) * WIDTH) / count, rows[i % rows.length]];
    const dy = between(0.45, 1) * height;
    const motion = { dx: between(-0.6, 0.6), dy, fall: 0.3 * dy, ms: 380 + 55 * height };
    return thrown(colourAt(Math.floor(x), y), { x, y: y + 0.5 }, motion);
  });
}

/** A band that sweeps the well from the floor to the top. */
export function sweep(colour: string, ms: number, delay = 0): Spark {
  const height = 2.5;
  const pose = (t: number) => ({
    x: MIDDLE,
    y: height / 2 + (VISIBLE_ROWS - height) * t,
    opacity: lingering(t),
  });
  return { shape: 'band', colour, width: WIDTH, height, ms, delay, pose };
}

export const wellFrame = (colour: string, ms: number): Spark => fading('frame', colour, WELL, ms);

/** The rarer the feat, the more there is of it and the longer it lasts. */
export const FEAT_SPARKS: Record<Feat, (site: ClearSite) => Spark[]> = {
  single: (site) => chips(site, 5, 1.5),
  double: (site) => chips(site, 9, 2.5),
  triple: (site) => chips(site, 13, 4),

  /** A ladder climbs each wall, higher with every clear. */
  combo(site) {
    const { L, O } = site.palette;
    const rungs = Math.min(site.clear.combo + 2, 12);
    const ladder = (x: number) =>
      times(rungs, (i) => {
        const from = { x, y: Math.min(site.rows[0], 5) + 1.5 + i };
        return thrown(i % 2 ? O : L, from, { dy: 1.5, ms: 520, delay: 45 * i, size: 0.45 });
      });
    return [...chips(site, 6, 3), ...ladder(0.3), ...ladder(WIDTH - 0.3)];
  },

  /** A ring for each link, side by side like a chain's. */
  chain(site) {
    const links = Math.min(site.clear.link, 5);
    const rings = times(links, (i) => {
      const at = { x: MIDDLE + 1.7 * (i - (links - 1) / 2), y: site.rows[0] + 2 };
      return ripple(site.palette[i % 2 ? 'S' : 'J'], at, { across: 3, ms: 760, delay: 70 * i });
    });
    return [...rings, ...chips(site, 12 + 2 * links, 3 + links)];
  },

  /** Light rises from where the piece went in. */
  quad(site) {
    const { I } = site.palette;
    const [x, y] = [centreOf(site.cells).x - 0.5, site.rows.at(-1)! + 1];
    const beam = fading('beam', I, { x, y, width: 1, height: Math.max(0, VISIBLE_ROWS - y) }, 600);
    const glow = fading('beam', I, { x: 0, y, width: WIDTH, height: 2 }, 450);
    return [wellFrame(I, 900), beam, glow, ...chips(site, 26, 9)];
  },

  /** A pinwheel turns about the piece. */
  spin(site) {
    const { T } = site.palette;
    const at = centreOf(site.cells);
    const isGreat = site.clear.spin === 'full' && site.clear.lines > 0;
    const reach = isGreat ? 2.5 + site.clear.lines : 2;
    const wheel = times(isGreat ? 20 : 8, (i): Spark => {
      const lag = Math.floor(i / 4);
      const pose = (t: number) => {
        const [turns, far] = [
          i / 4 - 0.6 * eased(t) + lag * 0.045,
          reach * eased(t) * (1 - lag / 6),
        ];
        const [dx, dy] = [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)];
        return { x: at.x + far * dx, y: at.y + far * dy, turns: -turns, opacity: lingering(t) };
      };
      const size = 0.5 - 0.06 * lag;
      return {
        shape: 'block',
        colour: T,
        width: size,
        height: size,
        ms: isGreat ? 1000 : 600,
        pose,
      };
    });
    const ring = ripple(T, at, { across: 1.5 * reach, ms: 700, turns: 0.375 });
    return isGreat ? [wellFrame(T, 1000), ring, ...wheel, ...chips(site, 8, 5)] : [ring, ...wheel];
  },

  /** The well is empty, so all of it is free for fireworks. */
  perfect({ palette }) {
    const colours = rainbow(palette);
    const bursts = [
      { x: 5, y: 4 },
      { x: 2.8, y: 9.5 },
      { x: 7.2, y: 11.5 },
    ].flatMap((at, i) => {
      const timing = { ms: 1050, delay: 220 * i };
      const sparks = firework(colours, at, { count: 14, reach: 4 - 0.5 * i, ...timing });
      return [ripple(colours[i], at, { across: 5, ...timing }), ...sparks];
    });
    return [wellFrame(palette.O, 1500), sweep(palette.O, 800), ...bursts];
  },
};
