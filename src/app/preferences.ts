import type { Handling } from '../core/action';
import type { Control } from '../core/controls';
import type { Settings } from '../data/settings';
import { isLanguage, pickLanguage, t } from '../i18n/language';
import { keyLabel, layoutLabels } from '../input/key-labels';
import type { Unbind } from '../input/ports';
import type { Look } from '../view/look';
import { themeNamed } from '../view/themes';

type Key = keyof Settings;

/** The settings in force, what follows from them, and who to tell when they change. */
export class Preferences {
  now: Settings;
  private lent: Partial<Settings> = {};
  private readonly watchers = new Set<{ keys: readonly Key[]; react: () => unknown }>();
  private readonly prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');
  private layout: Record<string, string> = {};

  constructor(
    private saved: Settings,
    private readonly save: (patch: Partial<Settings>) => void,
  ) {
    this.now = saved;
    this.prefersStillness.onchange = () => this.tell(['motion']);
    void layoutLabels().then((labels) => (this.layout = labels));
  }

  get handling(): Handling {
    const { das, arr, softFactor } = this.saved;
    return { das, arr, softFactor };
  }

  get look(): Look {
    const { theme, marks, ghost, motion } = this.saved;
    const reducedMotion = motion === 'auto' ? this.prefersStillness.matches : motion === 'reduced';
    return { theme: themeNamed(theme), marks, ghost, reducedMotion };
  }

  get language(): string {
    const { language } = this.now;
    return isLanguage(language) ? language : pickLanguage(navigator.languages);
  }

  readonly keyName = (code: string): string =>
    Object.hasOwn(t.keyNames, code)
      ? t.keyNames[code]
      : keyLabel(code, { ...this.saved.keyLabels, ...this.layout });

  readonly keyNames = (control: Control): string[] => this.saved.keys[control].map(this.keyName);

  set(patch: Partial<Settings>): void {
    this.save(patch);
    this.take(patch);
  }

  /** Puts into force what is already stored. */
  take(patch: Partial<Settings>): void {
    const keys = Object.keys(patch) as Key[];
    const changed = keys.filter(
      (key) => JSON.stringify(patch[key]) !== JSON.stringify(this.now[key]),
    );
    this.saved = { ...this.saved, ...patch };
    this.takeBack(...keys);
    this.tell(changed);
  }

  /** Stands in for some settings, without saving them, until they are set or taken back. */
  lend(settings: Partial<Settings>): void {
    this.now = { ...this.saved, ...Object.assign(this.lent, settings) };
  }

  takeBack(...keys: Key[]): void {
    for (const key of keys) delete this.lent[key];
    this.lend({});
  }

  watch(keys: readonly Key[], react: () => unknown): Unbind {
    const watcher = { keys, react };
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  private tell(changed: readonly Key[]): void {
    for (const { keys, react } of this.watchers)
      if (keys.some((key) => changed.includes(key))) react();
  }
}

export const LOOK_KEYS = ['theme', 'marks', 'ghost', 'motion'] as const;
