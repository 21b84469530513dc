import type { Run } from '../core/ranking';
import type { Result } from '../core/result';
import { VARIANTS, type ModeId } from '../core/variants';
import { clock, grouped } from './figures';
import { t } from './language';

export function meritText(mode: ModeId, merit: number): string {
  const unit = VARIANTS[mode].ranking?.unit;
  if (unit === 'rivalLevel') return t.rivals[merit - 1];
  return unit === 'time' ? clock(merit, true) : grouped(merit);
}

/** The one figure that a game is remembered by. */
export function headline(run: Run & { readonly mode: ModeId }): string {
  const { mode, result, rivalLevel } = run;
  if (rivalLevel) return `${meritText(mode, rivalLevel)} · ${clock(result.time)}`;
  const merit = VARIANTS[mode].ranking?.merit(run);
  return merit === null ? t.lines(result.lines) : meritText(mode, merit ?? result.score);
}

export function verdict({ result, rivalLevel }: { result: Result; rivalLevel: number }): string {
  return t.result[
    result.outcome === 'topOut' && rivalLevel ? 'lost' : (result.outcome ?? 'givenUp')
  ];
}
