import type { SparkShape } from '../theme';

/** Where a spark's centre is, in cells with y up. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly turns?: number;
  readonly scale?: number;
  readonly opacity: number;
}

/** One moving shape of an effect. Its size is in cells. */
export interface Spark {
  readonly shape: SparkShape;
  readonly colour: string;
  readonly width: number;
  readonly height: number;
  readonly ms: number;
  readonly delay?: number;
  /** `t` runs from 0 to 1. */
  pose(t: number): Pose;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const eased = (t: number): number => 1 - (1 - t) ** 3;
export const lingering = (t: number): number => Math.min(1, 2.5 * (1 - t));
export const between = (least: number, most: number): number =>
  least + Math.random() * (most - least);
export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

/** A small block thrown from a point. `dx` and `dy` are how far it would go with no `fall`. */
export function thrown(
  colour: string,
  { x, y }: Point,
  { dx = 0, dy = 0, fall = 0, ms = 700, delay = 0, size = between(0.2, 0.42) },
): Spark {
  const turns = between(-1, 1);
  const pose = (t: number): Pose => ({
    x: x + dx * eased(t),
    y: y + dy * eased(t) - fall * t * t,
    turns: turns * t,
    opacity: lingering(t),
  });
  return { shape: 'block', colour, width: size, height: size, ms, delay, pose };
}

/** Blocks thrown evenly all round a point. */
export function firework(
  colours: readonly string[],
  from: Point,
  { count = 12, reach = 3, ms = 900, delay = 0 },
): Spark[] {
  return times(count, (i) => {
    const [angle, far] = [(2 * Math.PI * i) / count, reach * (i % 2 ? 0.68 : 1)];
    const [dx, dy] = [far * Math.cos(angle), far * Math.sin(angle)];
    return thrown(colours[i % colours.length], from, { dx, dy, fall: reach / 3, ms, delay });
  });
}

/** A ring that spreads from a point to be `across` cells wide. */
export function ripple(colour: string, at: Point, { across = 5, ms = 600, delay = 0, turns = 0 }) {
  const pose = (t: number): Pose => ({
    ...at,
    scale: 0.25 + 0.75 * eased(t),
    turns: turns * eased(t),
    opacity: 1 - t,
  });
  return { shape: 'ring', colour, width: across, height: across, ms, delay, pose } satisfies Spark;
}

/** A shape that stays where it is and fades. */
export function fading(
  shape: SparkShape,
  colour: string,
  { x, y, width, height }: Point & { width: number; height: number },
  ms: number,
): Spark {
  const pose = (t: number): Pose => ({ x: x + width / 2, y: y + height / 2, opacity: 1 - t * t });
  return { shape, colour, width, height, ms, pose };
}
