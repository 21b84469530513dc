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

/** The catalogue in use. Read it at the moment of drawing, for it changes with the language. */
export let t: Catalogue = en;
export let locale = 'en';

/** The first of the wishes that we speak: "zh-TW" is a wish for "zh". */
export const pickLanguage = (wishes: readonly string[]): string =>
  wishes.map((wish) => wish.split('-')[0].toLowerCase()).find(isLanguage) ?? 'en';

let wanted = 'en';

export async function speak(id: string): Promise<void> {
  const { load, tag } = LANGUAGES[(wanted = id)];
  const catalogue = await load();
  // A slow download must not overrule a later choice.
  if (wanted === id) [t, locale] = [catalogue, tag];
}
