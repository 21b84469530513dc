import { signal } from '@preact/signals';
import { en, type Catalogue } from './en';

interface Language {
  /** As its own speakers write it. */
  readonly name: string;
  readonly tag: string;
  readonly load: () => Promise<Catalogue>;
}

export const LANGUAGES: Readonly<Record<string, Language>> = {
  en: { name: 'English', tag: 'en', load: () => Promise.resolve(en) },
  zh: { name: '简体中文', tag: 'zh-Hans', load: async () => (await import('./zh')).zh },
};

export const isLanguage = (id: string): boolean => Object.hasOwn(LANGUAGES, id);

const catalogue = signal(en);
export const locale = signal('en');

/** The catalogue in use. A component that reads it renders again when the language changes. */
export const t = new Proxy(en, { get: (_, key) => catalogue.value[key as keyof Catalogue] });

/** The first of these that we speak: "zh-TW" counts as "zh". */
export const pickLanguage = (tags: readonly string[]): string =>
  tags.map((tag) => tag.split('-')[0].toLowerCase()).find(isLanguage) ?? 'en';

let wanted = 'en';

/** Resolves to the tag of the language that is then in use. */
export async function setLanguage(id: string): Promise<string> {
  const { load, tag } = LANGUAGES[(wanted = id)];
  const loaded = await load();
  // A slow download must not overrule a later choice.
  if (wanted === id) [catalogue.value, locale.value] = [loaded, tag];
  return locale.value;
}
