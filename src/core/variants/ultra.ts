import { LINES, PACE, SCORE, TIME_LEFT } from '../figures';
import { byScore } from '../rankings/score';
import { PLAY_FIGURES } from '../result';
import { MODERN } from '../rules';
import type { Variant } from '../variant';

export const ultra: Variant = {
  rules: () => ({ ...MODERN, timeLimit: 120_000 }),
  countdown: true,
  figures: [SCORE, TIME_LEFT, LINES, PACE],
  summary: ['lines', ...PLAY_FIGURES],
  ranking: byScore,
  medals: () => [5000, 20_000, 60_000],
};
