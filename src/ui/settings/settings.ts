import { LANGUAGES, t } from '../../i18n/language';
import { button, type Act } from '../buttons';
import { h, labelled, setText, type Child } from '../dom';
import { choices } from '../fields';
import { fileButton } from '../files';
import { Sheet } from '../sheets';
import { bindingsTable, type Keyboard } from './bindings';
import { Form, type SettingsStore } from './form';

export interface SettingsPlan {
  readonly store: SettingsStore;
  readonly keyboard: Keyboard;
  readonly themes: readonly string[];
  readonly canVibrate: boolean;
  /** A live board: its picture, and the surface that takes gestures and keys. */
  readonly tryOut: { readonly picture: HTMLElement; readonly surface: HTMLElement };
  readonly offer: () => Child;
  readonly lesson: Act;
  readonly exportBackup: Act;
  readonly importBackup: (file: File) => unknown;
  readonly onClose: () => void;
}

type Page = keyof typeof t.settings.pages;

const PAGES: Record<Page, (form: Form, plan: SettingsPlan) => Child[]> = {
  touch: (form, plan) => [
    form.choice('touch', t.settings.touchWays),
    form.slider('columnPx', t.settings.px),
    form.slider('flickSpeed', t.settings.pxPerSecond, { step: 10 }),
    form.choice('tapTurn', t.settings.tapTurns),
    form.choice('flickUp', t.settings.flickUps),
    form.choice('keypadHand', t.settings.hands),
    button(t.lesson.title, plan.lesson),
  ],
  keys: (form, plan) => [
    form.slider('das', t.settings.ms),
    form.slider('arr', (ms) => (ms ? t.settings.ms(ms) : t.settings.instant)),
    form.slider('softFactor', (times) => (times ? `${times}×` : t.settings.instant), {
      zeroIsMost: true,
    }),
    form.toggle('finesseTips'),
    bindingsTable(plan.store, plan.keyboard),
  ],
  look: (form, plan) => [
    form.choice(
      'theme',
      Object.fromEntries(plan.themes.map((id) => [id, t.settings.themes[id] ?? id])),
    ),
    form.choice('language', {
      auto: t.settings.auto,
      ...Object.fromEntries(Object.entries(LANGUAGES).map(([id, { name }]) => [id, name])),
    }),
    form.choice('motion', t.settings.motions),
    form.toggle('ghost'),
    form.toggle('marks'),
    form.toggle('gutter'),
  ],
  sound: (form, plan) => [
    form.slider('effectsVolume', volume, { step: 5 }),
    form.slider('musicVolume', volume, { step: 5 }),
    plan.canVibrate && form.toggle('haptics'),
  ],
  data: (_, plan) => [
    h('p', 'note', t.settings.dataNote),
    button(t.settings.export, plan.exportBackup),
    fileButton(t.settings.import, plan.importBackup),
    plan.offer(),
  ],
};

const volume = (percent: number): string => (percent ? `${percent}%` : t.settings.off);

export function openSettings(plan: SettingsPlan): Sheet {
  const form = new Form(plan.store);
  const { picture, surface } = plan.tryOut;
  const hint = h('p', 'note');
  const tryOut = h('div', 'try-out', picture, hint, surface);
  let page: Page = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';

  const body = (sheet: Sheet): Child[] => {
    const invitation = { touch: t.settings.tryTouch, keys: t.settings.tryKeys, look: '' }[
      page as string
    ];
    setText(hint, invitation ?? '');
    labelled(surface, invitation || t.hud.well, 'application');
    const turnTo = (chosen: Page): void => {
      page = chosen;
      sheet.render();
    };
    return [
      choices(t.settings.page, t.settings.pages, page, turnTo, 'segments tabs'),
      invitation !== undefined && tryOut,
      h('div', 'page', ...PAGES[page](form, plan)),
    ];
  };
  return new Sheet({
    name: 'settings',
    title: () => t.settings.title,
    body,
    onClose: plan.onClose,
  });
}
