import { isModeId, type ModeId } from '../core/modes';
import { MAX_SEED } from '../core/random';
import { isLanguage, t } from '../i18n/language';
import type { RendererName } from '../view/renderer';

/** What an address asks to have opened. A complaint is worded late, once the language is known. */
export type Errand =
  | { readonly kind: 'play'; readonly mode: ModeId; readonly seed?: number }
  | { readonly kind: 'fumen' | 'replay'; readonly text: string }
  | { readonly kind: 'refuse'; readonly complaint: () => string };

export interface Address {
  readonly errand: Errand | null;
  readonly language: string | null;
  readonly renderer: RendererName | null;
  /** The same address with its errand taken out, so that a reload resumes. */
  readonly rest: URL;
}

const LONGEST_QUOTE = 24;
const quoted = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

const refuse = (complaint: () => string): Errand => ({ kind: 'refuse', complaint });

function errandOf({ searchParams: query, hash }: URL): Errand | null {
  const [mode, seed, fumen] = ['mode', 'seed', 'fumen'].map((name) => query.get(name));
  if (hash.startsWith('#replay=')) return { kind: 'replay', text: hash };
  if (fumen !== null) return { kind: 'fumen', text: fumen };
  if (mode === null && seed === null) return null;

  const name = mode?.trim().toLowerCase() ?? 'marathon';
  if (!isModeId(name)) return refuse(() => t.notices.badMode(quoted(mode ?? '')));
  if (seed === null) return { kind: 'play', mode: name };
  if (/^\d+$/.test(seed.trim()) && Number(seed) <= MAX_SEED) {
    return { kind: 'play', mode: name, seed: Number(seed) };
  }
  return refuse(() => t.notices.badSeed(quoted(seed), MAX_SEED));
}

export function readAddress(href: string): Address {
  const rest = new URL(href);
  const errand = errandOf(rest);
  const [language, renderer] = ['lang', 'renderer'].map((name) => rest.searchParams.get(name));
  for (const name of ['mode', 'seed', 'fumen']) rest.searchParams.delete(name);
  rest.hash = '';
  return {
    errand,
    language: language !== null && isLanguage(language) ? language : null,
    renderer: renderer === 'webgl' || renderer === 'canvas' ? renderer : null,
    rest,
  };
}

/** Reads the page's address, and leaves only its lasting part. */
export function takeAddress(): Address {
  const address = readAddress(location.href);
  history.replaceState(history.state, '', address.rest);
  return address;
}

/** The game's address with nothing after it, for links. */
export const homeAddress = (): string => location.origin + location.pathname;
