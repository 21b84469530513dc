import { box } from '../layout';
import type { Look } from '../look';
import { place } from '../place';
import { motionOf } from './keyframes';
import type { Spark } from './spark';

/** Where the point (0, 0) is in a pane, and the side of a cell, in CSS pixels. */
export interface Origin {
  readonly x: number;
  readonly y: number;
  readonly cell: number;
}

/** Hands sparks to the compositor, and takes them away when they are done. */
export function play(
  pane: HTMLElement,
  sparks: Spark[],
  look: Look,
  origin: Origin,
): Promise<void> {
  const { x, y, cell } = origin;
  const group = pane.appendChild(document.createElement('div'));
  let longest = 0;
  for (const spark of sparks) {
    const element = group.appendChild(document.createElement('i'));
    const [width, height] = [spark.width * cell, spark.height * cell];
    place(element, box(x - width / 2, y - height / 2, width, height));
    Object.assign(element.style, look.theme.styleSpark(spark.shape, spark.colour, cell));
    const [frames, timing] = motionOf(spark, look, cell);
    element.animate(frames, timing);
    longest = Math.max(longest, timing.delay + timing.duration);
  }
  return new Promise((done) => setTimeout(() => done(group.remove()), longest + 100));
}
