import * as v from 'valibot';
import type { Replay } from '../core/replay';
import { BadInput } from './bad-input';
import { holdsFile, seal, trimmed, unseal } from './envelope';
import { LIMITS } from './limits';
import { packReplay } from './log';
import { unescaped } from './percent';
import { playThrough } from './play-through';
import { readCode, writeCode } from './replay-code';
import { checked } from './schemas';

/** Plain text, because Chrome's Web Share refuses JSON files. */
export const REPLAY_FILE = { extension: '.txt', type: 'text/plain' } as const;

const FileSchema = v.object({ replay: v.string() });

/** What mail and chat put into a long link: line breaks, quote marks, invisible break points. */
const WRAPPING = /[\s>\u00ad\u200b]+/g;

/** The page's own query is left out: it would start a game, or force the sender's language. */
export async function replayToLink(replay: Replay, pageUrl: string): Promise<string> {
  return `${pageUrl.split(/[?#]/)[0]}#replay=${await writeCode(packReplay(replay))}`;
}

export async function replayToFile(replay: Replay): Promise<string> {
  return seal('replay', { replay: await writeCode(packReplay(replay)) });
}

/** Reads a link, its fragment or a file's text, and plays it to be sure. Throws BadInput. */
export async function readReplay(text: string): Promise<Replay> {
  const replay = await readCode(codeIn(trimmed(text)));
  const match = await playThrough(replay);
  const goesPastTheEnd =
    match.actions.length < replay.actions.length || match.time < replay.duration;
  if (goesPastTheEnd) throw new BadInput('damaged');
  return match.replay;
}

function codeIn(text: string): string {
  if (holdsFile(text)) return checked(FileSchema, unseal('replay', text)).replay;
  if (text.length > LIMITS.unpackedBytes) throw new BadInput('tooBig');
  const link = unescaped(text.replace(WRAPPING, '')).replace(WRAPPING, '');
  const start = /(?:^\W*|#)replay=/.exec(link) ?? /(?<!\d)(?=\d+\.\d+\.[\w-]{20})/.exec(link);
  if (!start) throw new BadInput('foreign');
  return link.slice(start.index + start[0].length);
}
