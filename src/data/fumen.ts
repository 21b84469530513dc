import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import type { Setup } from '../core/replay';
import { isShape } from '../core/shape';
import { BadInput } from './bad-input';
import { trimmed } from './envelope';
import { LIMITS } from './limits';
import { unescaped } from './percent';

export interface FumenPage {
  readonly setup: Setup;
  /** Without its quiz, which is in the setup. */
  readonly comment: string;
}

export const FUMEN_ROWS = 23;
/** It ends at an address's next part, or at the bracket or quote that it was put in. */
const FUMEN = /[vmd](11[05])@([^&#"'`>)\]]*)/i;
/** `#Q=[hold](current)next`. Words or another quiz may follow a semicolon. */
const QUIZ = /^#Q=\s*\[([IOTSZJL]?)\]\s*\(([IOTSZJL]?)\)([IOTSZJL\s]*(?=;|$)|[IOTSZJL]*);?/i;

/** Reads a fumen string, or an address with one in it. Throws BadInput. */
export function readFumen(text: string): FumenPage[] {
  // An address may spend three characters on each of ours.
  if (text.length > 4 * LIMITS.fumenCharacters) throw new BadInput('fumenTooBig');
  const lines = unescaped(trimmed(text)).split(/[\r\n]/);
  const [, version, found] = FUMEN.exec(lines.map((line) => line.trim()).join('')) ?? [];
  if (!version) throw new BadInput('notFumen');
  if (found.length > LIMITS.fumenCharacters) throw new BadInput('fumenTooBig');

  // A space is most likely a + that a query string has eaten, but may be a break or the end.
  const data = found.trimEnd().replace(/[.,]$/, '');
  const readings = new Set([
    data.replaceAll(' ', '+'),
    data.replace(/\s/g, ''),
    data.split(' ')[0],
  ]);
  for (const reading of readings) {
    const pages = decode(version, reading);
    if (pages) return pages;
  }
  throw new BadInput('badFumen');
}

/** Throws BadInput if the stack is in our top hidden row, which a fumen does not have. */
export function writeFumen({ rows, queue, hold }: Setup): string {
  const cells = rows
    .join('')
    .replaceAll('.', '_')
    .replace(/^(_{10})+/, '');
  if (cells.length > FUMEN_ROWS * 10) throw new BadInput('fumenTooBig');
  const quiz = `#Q=[${hold ?? ''}](${queue.slice(0, 1)})${queue.slice(1)}`;
  return encoder.encode([{ field: Field.create(cells), comment: queue || hold ? quiz : '' }]);
}

function decode(version: string, data: string): FumenPage[] | null {
  // The library takes any other character for a digit worth -1.
  if (!/^[a-z\d+/?]+$/i.test(data)) return null;
  try {
    const pages = decoder.decode(`v${version}@${data}`);
    if (pages.length > LIMITS.fumenPages) throw new BadInput('fumenTooBig');
    // A bad field throws only now, when it is read.
    return pages.length > 0 ? pages.map(readPage) : null;
  } catch (error) {
    if (error instanceof BadInput) throw error;
    return null;
  }
}

function readPage(
  { field, comment, operation, refs }: Page,
  index: number,
  pages: Page[],
): FumenPage {
  const rows = field.str({ garbage: false }).replaceAll('_', '.').split('\n').filter(Boolean);
  const [, held = '', current = '', next = ''] = QUIZ.exec(comment) ?? [];
  const piece = operation && isShape(operation.type) ? operation.type : '';
  const queue = (current + next).replace(/\s/g, '').toUpperCase() || (held ? '' : piece);
  if (queue.length > LIMITS.queue) throw new BadInput('fumenTooBig');
  const hold = held.toUpperCase();
  const setup = { rows, queue, hold: isShape(hold) ? hold : null };
  // A quiz that the library has carried on from an earlier page has lost its spaces.
  return {
    setup,
    comment: pages[refs.comment ?? index].comment.replace(QUIZ, '').replace(/^#Q=.*/s, ''),
  };
}
