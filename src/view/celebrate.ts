import { SHAPES } from '../core/shape';
import type { Look } from './look';
import { createPane } from './place';
import { play } from './rewards/play';
import { between, firework, lingering, ripple, thrown, times, type Spark } from './rewards/spark';
import type { Palette } from './theme';

export type Occasion = 'solved' | 'medal' | 'best';

/** The effect is this many cells wide, or as near as a cell's limits allow. */
const ACROSS = 13;
const CENTRE = { x: 0, y: 0 };

/** The origin is where a result's medal or figure stands. */
export const OCCASION_SPARKS: Record<Occasion, (palette: Palette) => Spark[]> = {
  solved: ({ S, J }) => [
    ripple(S, CENTRE, { across: 7, ms: 700 }),
    ...firework([S, J], CENTRE, { count: 14, reach: 4.5 }),
  ],

  medal: ({ O, L }) => [
    ...times(3, (i) => ripple(O, CENTRE, { across: 6 + 2.5 * i, ms: 900, delay: 380 + 120 * i })),
    ...firework([O], CENTRE, { count: 16, reach: 4, ms: 1000, delay: 380 }),
    ...firework([L, O], CENTRE, { count: 14, reach: 6.5, ms: 1200, delay: 440 }),
  ],

  /** Confetti is shot up from each side, and drifts down past the figures without covering them. */
  best(palette) {
    const colours = SHAPES.map((shape) => palette[shape]);
    const confetti = times(56, (i): Spark => {
      const side = i % 2 ? 1 : -1;
      const shot = thrown(
        colours[i % colours.length],
        { x: side * 6.5, y: -7 },
        {
          dx: -side * between(0.3, 3.4),
          dy: between(6, 14),
          fall: between(5, 9),
          ms: between(1700, 2400),
          delay: 12 * i,
        },
      );
      return {
        ...shot,
        pose: (t) => ({ ...shot.pose(t), turns: side * 2 * t, opacity: lingering(t) }),
      };
    });
    return [
      ...confetti,
      ...firework(colours, CENTRE, { count: 14, reach: 5, ms: 1200, delay: 680 }),
    ];
  },
};

/**
 * Plays over `element`, which must be positioned, and leaves nothing behind. It bursts from `focus`,
 * or from a quarter of the way down.
 */
export async function celebrate(
  element: HTMLElement,
  occasion: Occasion,
  look: Look,
  focus?: Element | null,
): Promise<void> {
  const pane = element.appendChild(createPane());
  const { x, y, width, height } = pane.getBoundingClientRect();
  const from = focus?.getBoundingClientRect() ?? { x, y, width, height: height / 2 };
  const cell = Math.max(22, Math.min(width / ACROSS, 40));
  const origin = { x: from.x - x + from.width / 2, y: from.y - y + from.height / 2, cell };
  await play(pane, OCCASION_SPARKS[occasion](look.theme.blocks), look, origin);
  pane.remove();
}
