import './charts.css';
import type { ComponentChildren } from 'preact';

/** From 0 to 1 each way, with y upwards. */
export type Point = readonly [x: number, y: number];

/** More points than pixels would only make a chart slow. */
const MOST_POINTS = 240;

function pathOf(kind: string, points: readonly Point[]): string {
  const stride = Math.ceil(points.length / MOST_POINTS);
  const kept = points.filter((_, i) => i % stride === 0 || i === points.length - 1);
  const stops = kept.map(([x, y]) => `${x.toFixed(4)} ${(1 - y).toFixed(4)}`);
  return kind === 'dots' ? `M${stops.join('h0M')}h0` : `M${stops.join('L')}`;
}

interface Props {
  label: string;
  series: Partial<Record<'area' | 'line' | 'dots', readonly Point[]>>;
  /** The caption. */
  children: ComponentChildren;
}

export const Chart = ({ label, series, children }: Props) => (
  <figure class="chart">
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={label}>
      {Object.entries(series).map(([kind, points]) => (
        <path class={kind} d={pathOf(kind, points)} />
      ))}
    </svg>
    <figcaption>{children}</figcaption>
  </figure>
);
