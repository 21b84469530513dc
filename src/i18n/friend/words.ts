import { wordsFrom } from '../in-language';
import { en } from './en';
import { zh } from './zh';

/** For two players, on one device or two. */
export const words = wordsFrom({ en, zh });

/** Isolated, so that a name written from the right cannot reorder the sentence round it. */
export const nameOf = (name: string): string =>
  name.trim() ? `\u2068${name.trim()}\u2069` : words.friend;
