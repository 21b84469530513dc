import * as v from 'valibot';
import type { Replay } from '../core/replay';
import { BadInput } from './bad-input';
import { deflate, inflate } from './deflate';
import { LIMITS } from './limits';
import { unpackReplay, type PackedReplay } from './log';
import { checked, Count, TermsSchema } from './schemas';

const VERSION = 1;
/** Chat apps leave a last `-` or `_` out of a link, so a letter always comes after them. */
const END = 'z';
const NEWLINE = 0x0a;
const LONGEST_HEADER = 4096;

const HeaderSchema = v.object({ terms: TermsSchema, duration: Count });

/** A replay as one word, for links and files alike: version, length, and the deflated game. */
export async function writeCode({ terms, duration, log }: PackedReplay): Promise<string> {
  const header = new TextEncoder().encode(JSON.stringify({ terms, duration }) + '\n');
  const bytes = new Uint8Array(header.length + log.length);
  bytes.set(header);
  bytes.set(log, header.length);
  const body = toBase64Url(await deflate(bytes));
  return `${VERSION}.${body.length}.${body}${END}`;
}

/** Ignores whatever follows the code. Throws BadInput. Does not play the game: see `playThrough`. */
export async function readCode(code: string): Promise<Replay> {
  const [start, version, length] = /^(\d{1,9})\.(?:(\d{1,9})\.)?/.exec(code) ?? [];
  if (Number(version) > VERSION) throw new BadInput('newer');
  if (!start || !length)
    throw new BadInput(/^\d*\.?\d*$/.test(code.slice(0, 20)) ? 'cutOff' : 'damaged');
  if (Number(version) < 1) throw new BadInput('damaged');
  if (Number(length) > LIMITS.unpackedBytes) throw new BadInput('tooBig');

  const body = code.slice(start.length, start.length + Number(length));
  if (body.length < Number(length)) throw new BadInput('cutOff');
  const bytes = await inflate(orDamaged(fromBase64Url, body), LIMITS.unpackedBytes);

  const headerEnd = bytes.subarray(0, LONGEST_HEADER).indexOf(NEWLINE) + 1;
  const header = new TextDecoder().decode(bytes.subarray(0, headerEnd));
  const { terms, duration } = checked(HeaderSchema, orDamaged(JSON.parse, header));
  if (duration > LIMITS.gameMs) throw new BadInput('tooLong');
  return unpackReplay({ terms, duration, log: bytes.subarray(headerEnd) }, LIMITS.actions);
}

function orDamaged<T>(read: (text: string) => T, text: string): T {
  try {
    return read(text);
  } catch {
    throw new BadInput('damaged');
  }
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}
