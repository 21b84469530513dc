// The words of two players. They are apart from the catalogues so that they load with their pages.
import { locale } from '../language';
import { en } from './en';
import { zh } from './zh';

const CATALOGUES: Partial<Record<string, typeof en>> = { en, 'zh-Hans': zh };

/** As `t`: a component that reads it renders again when the language changes. */
export const words = new Proxy(en, {
  get: (_, key) => (CATALOGUES[locale.value] ?? en)[key as keyof typeof en],
});

/** Isolated, so that a name written from the right cannot reorder the sentence round it. */
export const nameOf = (name: string): string =>
  name.trim() ? `\u2068${name.trim()}\u2069` : words.friend;
