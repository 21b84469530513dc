// For the words that load with their pages, and so are in neither catalogue.

import { locale } from './language';

type Versions<T> = { en: T } & Record<string, T>;

/** The version in the language in use, or else the English one. */
export const inLanguage = <T>(versions: Versions<T>): T =>
  versions[locale.value.split('-')[0]] ?? versions.en;

/** As `t`: a component that reads it renders again when the language changes. */
export const wordsFrom = <T extends object>(versions: Versions<T>): T =>
  new Proxy(versions.en, { get: (_, key) => inLanguage(versions)[key as keyof T] });
