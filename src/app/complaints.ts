import { BadInput } from '../data/bad-input';
import { LIMITS } from '../data/limits';
import { t } from '../i18n/language';

/** Runs something that reads from outside. Resolves to what was wrong with the input, if anything. */
export async function complaintFrom(task: () => unknown): Promise<string | null> {
  try {
    await task();
    return null;
  } catch (error) {
    if (error instanceof BadInput) return t.problems[error.problem];
    throw error;
  }
}

export async function textOf(source: string | File): Promise<string> {
  if (typeof source === 'string') return source;
  if (source.size > LIMITS.bytes) throw new BadInput('tooBig');
  return source.text();
}
