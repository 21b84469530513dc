import { locale } from '../language';
import { en } from './en';
import { zh } from './zh';

/** Of some words in several languages, those in the language in use, or else in English. */
export const inLanguage = <T>(versions: { en: T } & Record<string, T>): T =>
  versions[locale.value.split('-')[0]] ?? versions.en;

/** The puzzles' words, which load with them. Like `t`, they follow a change of language. */
export const words = new Proxy(en, {
  get: (_, key) => inLanguage({ en, zh })[key as keyof typeof en],
});
