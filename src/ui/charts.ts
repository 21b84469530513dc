import { VISIBLE_ROWS } from '../core/pattern';
import { day } from '../i18n/figures';
import { t } from '../i18n/language';
import { h, labelled, svg, type Child } from './dom';

type Point = readonly [x: number, y: number];

/** More points than pixels would only make a chart slow. */
const MOST_POINTS = 240;

/** Points run from 0 to 1 each way, with y upwards. */
function path(points: readonly Point[], className: string, between = 'L'): SVGElement {
  const stride = Math.ceil(points.length / MOST_POINTS);
  const kept = points.filter((_, i) => i % stride === 0 || i === points.length - 1);
  const d = kept.map(([x, y]) => `${x.toFixed(4)} ${(1 - y).toFixed(4)}`).join(between);
  return svg('path', { class: className, d: `M${d}${between === 'L' ? '' : 'h0'}` });
}

const plot = (label: string, ...paths: Child[]): SVGElement =>
  labelled(svg('svg', { viewBox: '0 0 1 1', preserveAspectRatio: 'none' }, ...paths), label, 'img');

const caption = (...parts: Child[]): HTMLElement => h('figcaption', {}, ...parts);

type Piece = Readonly<Record<'lockedAt' | 'score' | 'lines' | 'height', number>>;

/** One game: how its score or lines grew, over how high the stack stood. */
export function gameChart(pieces: readonly Piece[], by: 'score' | 'lines'): HTMLElement {
  const last = pieces.at(-1);
  const [duration, total] = [last?.lockedAt || 1, last?.[by] || 1];
  const through = (height: (piece: Piece) => number): Point[] => [
    [0, 0],
    ...pieces.map((piece): Point => [piece.lockedAt / duration, Math.min(1, height(piece))]),
  ];
  const stack = path([...through((piece) => piece.height / VISIBLE_ROWS), [1, 0]], 'area');
  const growth = path(
    through((piece) => piece[by] / total),
    'line',
  );
  return h(
    'figure',
    'chart',
    plot(t.result.chart(t.stats[by]), stack, growth),
    caption(h('span', 'line', t.stats[by]), h('span', 'area', t.result.stack)),
  );
}

/** Game after game: each result as a dot, and the best so far as a line. */
export function progressChart(
  games: readonly { when: number; merit: number }[],
  better: (a: number, b: number) => number,
  describe: (merit: number) => string,
): HTMLElement {
  const merits = games.map(({ merit }) => merit);
  const [low, high] = [Math.min(...merits), Math.max(...merits)];
  const at = (merit: number, i: number): Point => [
    i / (games.length - 1),
    high > low ? (merit - low) / (high - low) : 0.5,
  ];
  let best = merits[0];
  const bests = merits.map((merit) => (best = better(best, merit)));
  return h(
    'figure',
    'chart',
    plot(
      t.records.progressChart(games.length),
      path(bests.map(at), 'line'),
      path(merits.map(at), 'dots', 'h0M'),
    ),
    caption(
      h('span', {}, day(games[0].when)),
      h('span', {}, `${describe(low)} – ${describe(high)}`),
      h('span', {}, day(games[games.length - 1].when)),
    ),
  );
}
