import { LINES, SCORE } from '../figures';
import { byScore } from '../rankings/score';
import { CLASSIC } from '../rules';
import type { Variant } from '../variant';

export const classic: Variant = {
  rules: () => CLASSIC,
  figures: [SCORE, LINES],
  summary: ['lines', 'time', 'pieces', 'pace'],
  ranking: byScore,
  medals: () => [200, 500, 1000],
};
