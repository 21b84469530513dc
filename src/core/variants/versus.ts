import { PACE, SENT, TIME } from '../figures';
import { levelsUpTo } from '../options';
import { byWin } from '../rankings/win';
import { PLAY_FIGURES } from '../result';
import { MODERN } from '../rules';
import type { Variant } from '../variant';

export const RIVAL_LEVELS = 5;

export const versus: Variant = {
  rules: () => MODERN,
  seats: 2,
  countdown: true,
  options: { rivalLevel: levelsUpTo(RIVAL_LEVELS) },
  figures: [SENT, TIME, PACE],
  summary: ['sent', 'attackRate', 'lines', ...PLAY_FIGURES],
  ranking: byWin,
  medals: () => [1, 3, 4],
};
