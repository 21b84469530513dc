import { RANGES, type Settings } from '../../data/settings';
import { t } from '../../i18n/language';
import { attributed, h, setText } from '../dom';
import { choices } from '../fields';

/** The settings that both have a label and hold a T. */
type Holding<T> = {
  [Key in keyof Settings & keyof typeof t.settings]: Settings[Key] extends T ? Key : never;
}[keyof Settings & keyof typeof t.settings];

export interface SettingsStore {
  readonly now: Settings;
  set(patch: Partial<Settings>): void;
}

interface Scale {
  readonly step?: number;
  /** For a setting whose 0 means "instant", and so belongs after its highest value. */
  readonly zeroIsMost?: boolean;
}

/** Makes the controls of the Settings pages. Each reads its label and its range by its key. */
export class Form {
  constructor(readonly store: SettingsStore) {}

  toggle(key: Holding<boolean>): HTMLElement {
    const box = h('input', { type: 'checkbox', checked: this.store.now[key] });
    box.onchange = () => this.store.set({ [key]: box.checked });
    return h('label', 'toggle', t.settings[key], attributed(box, { role: 'switch' }));
  }

  choice<Key extends Holding<string>>(key: Key, names: Record<Settings[Key], string>): HTMLElement {
    const label = t.settings[key];
    const group = choices(label, names, this.store.now[key], (value) =>
      this.store.set({ [key]: value }),
    );
    return h('div', 'field', attributed(h('span', {}, label), { 'aria-hidden': 'true' }), group);
  }

  slider(
    key: Holding<number>,
    describe: (value: number) => string,
    scale: Scale = {},
  ): HTMLElement {
    const [least, most] = RANGES[key];
    const shift = scale.zeroIsMost ? 1 : 0;
    const range = { min: least + shift, max: most + shift, step: scale.step ?? 1 };
    const slider = attributed(h('input', { type: 'range' }), range);
    const reading = attributed(h('b'), { 'aria-hidden': 'true' });
    const show = (value: number): void => {
      setText(reading, describe(value));
      attributed(slider, { 'aria-valuetext': describe(value) });
    };
    slider.valueAsNumber = this.store.now[key] || (shift ? range.max : 0);
    slider.oninput = () => {
      const value = slider.valueAsNumber > most ? 0 : slider.valueAsNumber;
      show(value);
      this.store.set({ [key]: value });
    };
    show(this.store.now[key]);
    return h('label', 'field', h('span', {}, t.settings[key], reading), slider);
  }
}
