import { LEVEL, LINES, PACE, SCORE } from '../figures';
import { FASTEST_LEVEL } from '../gravity';
import { levelsUpTo } from '../options';
import { byScore } from '../rankings/score';
import { PLAY_FIGURES } from '../result';
import { MODERN } from '../rules';
import type { Variant } from '../variant';

export const marathon: Variant = {
  rules: () => ({ ...MODERN, flashMs: 200 }),
  options: { level: levelsUpTo(FASTEST_LEVEL) },
  figures: [SCORE, LEVEL, LINES, PACE],
  summary: ['lines', 'level', 'time', ...PLAY_FIGURES],
  ranking: byScore,
  medals: () => [10_000, 50_000, 150_000],
};
