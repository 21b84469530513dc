import { BadInput } from './bad-input';
import { LIMITS } from './limits';

const VERSION = 1;
const MISPLACED = { replay: 'isReplay', backup: 'isBackup' } as const;

type Kind = keyof typeof MISPLACED;

/** Every file of ours is JSON that starts by saying what it is. */
export const seal = (kind: Kind, contents: object): string =>
  JSON.stringify({ bitfall: kind, version: VERSION, ...contents }) + '\n';

/** Without its byte order mark, outer space or chat's code fence. Throws BadInput on its size. */
export function trimmed(text: string): string {
  if (text.length > LIMITS.bytes) throw new BadInput('tooBig');
  text = text
    .trim()
    .replace(/^```(?:[a-z]+\s)?|```$/g, '')
    .trim();
  if (!text) throw new BadInput('empty');
  return text;
}

/** The contents of a trimmed file, yet to be checked. Throws BadInput unless it is of this kind. */
export function unseal(kind: Kind, text: string): unknown {
  if (!text.startsWith('{') || !/"bitfall"\s*:/.test(text)) throw new BadInput('foreign');
  const { values, unclosed } = survey(text);
  if (values > LIMITS.values) throw new BadInput('tooBig');
  let file: Record<string, unknown>;
  try {
    // Mail wraps long lines, and no string of ours holds a line break.
    file = JSON.parse(text.replace(/[\r\n]+/g, '')) as typeof file;
  } catch {
    throw new BadInput(unclosed > 0 ? 'cutOff' : 'damaged');
  }
  const { bitfall, version } = file;
  if (typeof bitfall !== 'string') throw new BadInput('foreign');
  if (typeof version === 'number' && version > VERSION) throw new BadInput('newer');
  if (bitfall !== 'replay' && bitfall !== 'backup') throw new BadInput('foreign');
  if (bitfall !== kind) throw new BadInput(MISPLACED[bitfall]);
  if (version !== VERSION) throw new BadInput('damaged');
  return file;
}

/** Bytes alone do not bound the time that JSON.parse takes; the number of values does. */
function survey(json: string): { values: number; unclosed: number } {
  let values = 0;
  let unclosed = 0;
  for (let i = 0; i < json.length; i++) {
    const mark = json[i];
    if (mark === '{' || mark === '[' || mark === ',') values++;
    if (mark === '{') unclosed++;
    else if (mark === '}') unclosed--;
  }
  return { values, unclosed };
}
