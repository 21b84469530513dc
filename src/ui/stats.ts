import { MODES, type Mode, type ModeId, type Stat } from '../core/modes';
import type { Result } from '../core/result';
import { clock, grouped } from '../i18n/figures';
import { t } from '../i18n/language';

export type Figure = Stat | 'quads' | 'spins' | 'bestCombo';

export function figureText(figure: Figure, result: Result, mode: Mode): string {
  const { time, lines, pieces } = result;
  switch (figure) {
    case 'time':
      return clock(time);
    case 'timeLeft':
      return clock(Math.ceil(((mode.timeLimit ?? 0) - time) / 1000) * 1000);
    case 'linesLeft':
      return String(Math.max(0, (mode.lineGoal ?? 0) - lines));
    case 'pace':
      return (time > 0 ? (pieces * 1000) / time : 0).toFixed(2);
    default:
      return grouped(result[figure]);
  }
}

/** The one figure that a game is remembered by. */
export function headline(game: { mode: ModeId; rivalLevel: number; result: Result }): string {
  const { result } = game;
  switch (MODES[game.mode].rankBy) {
    case 'time':
      return result.outcome === 'goal' ? clock(result.time, true) : t.lines(result.lines);
    case 'win':
      return `${t.rivals[game.rivalLevel - 1]} · ${clock(result.time)}`;
    default:
      return grouped(result.score);
  }
}

export function verdict(mode: ModeId, { outcome }: Result): string {
  if (outcome === 'topOut' && MODES[mode].rankBy === 'win') return t.result.lost;
  return t.result[outcome ?? 'givenUp'];
}
