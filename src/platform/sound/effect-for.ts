import type { GameEvent } from '../../core/events';
import type { Clear } from '../../core/scoring';
import type { EffectName } from './effects';

export interface Effect {
  readonly name: EffectName;
  readonly semitones?: number;
}

const BY_LINES = ['single', 'double', 'triple'] as const;
/** Each clear of a combo, or link of a chain, is a step higher, up to an octave. */
const RISE = [0, 2, 4, 5, 7, 9, 11, 12];

function ofClear({ lines, spin, perfect, combo, link }: Clear): Effect {
  const name = perfect ? 'perfect' : spin !== 'none' ? 'spin' : (BY_LINES[lines - 1] ?? 'quad');
  const step = Math.max(combo, 0) + link - 1;
  return { name, semitones: RISE[Math.min(step, RISE.length - 1)] };
}

export function effectFor(event: GameEvent): Effect | null {
  switch (event.type) {
    case 'spawn':
    case 'collapse':
      return null;
    case 'clear':
      return ofClear(event.clear);
    case 'stageCleared':
      return { name: 'stage' };
    case 'over':
      return { name: event.outcome === 'topOut' ? 'lost' : 'finished' };
    default:
      return { name: event.type };
  }
}
