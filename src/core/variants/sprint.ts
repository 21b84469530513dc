import { PACE, TIME } from '../figures';
import type { Game } from '../game';
import { byTime } from '../rankings/time';
import { PLAY_FIGURES } from '../result';
import { MODERN } from '../rules';
import type { Variant } from '../variant';

const LINES = 40;

const linesLeft = ({ tally }: Game): number => Math.max(0, LINES - tally.lines);

export const sprint: Variant = {
  rules: () => MODERN,
  countdown: true,
  figures: [TIME, { name: 'linesLeft', unit: 'count', of: linesLeft }, PACE],
  summary: ['lines', ...PLAY_FIGURES],
  ranking: byTime,
  reachesGoal: (game) => linesLeft(game) === 0,
};
