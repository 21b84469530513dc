import { CONTROLS, DEFAULT_KEYS, type Control, type KeyBindings } from '../../core/controls';
import { defaultSettings } from '../../data/settings';
import { t } from '../../i18n/language';
import { button } from '../buttons';
import { attributed, fill, h, labelled, refill, type Child } from '../dom';
import type { SettingsStore } from './form';

/** What the page needs to know of the player's keyboard. */
export interface Keyboard {
  codeOf(event: KeyboardEvent): string;
  nameOf(code: string): string;
  conflicts(keys: KeyBindings): Set<string>;
}

const SLOTS = [0, 1];

/** The table of keys. A key set for two controls is allowed, and pointed out. */
export function bindingsTable(store: SettingsStore, keyboard: Keyboard): HTMLElement {
  const table = h('div', 'bindings');
  const warnings = attributed(h('div', 'complaint'), { role: 'alert' });
  const usersOf = (code: string) =>
    CONTROLS.filter((control) => store.now.keys[control].includes(code));

  const bind = (control: Control, slot: number, event: KeyboardEvent): void => {
    const code = keyboard.codeOf(event);
    const codes = [...store.now.keys[control]];
    codes.splice(slot, 1, ...(code === codes[slot] ? [] : [code]));
    const printed = /^\S$/u.test(event.key) &&
      !event.shiftKey && { [code]: event.key.toUpperCase() };
    store.set({
      keys: { ...store.now.keys, [control]: [...new Set(codes)] },
      keyLabels: { ...store.now.keyLabels, ...printed },
    });
  };

  const slotButton = (control: Control, slot: number): HTMLElement => {
    const code = store.now.keys[control].at(slot);
    const name = code && keyboard.nameOf(code);
    const clash = code && keyboard.conflicts(store.now.keys).has(code);
    const element = button(name ?? '–', listen, clash ? 'clash' : '');
    const rest = (): void => {
      element.onkeydown = element.onblur = null;
      element.classList.remove('listening');
      fill(element, name ?? '–');
    };
    function listen(): void {
      fill(element, t.settings.pressKey).classList.add('listening');
      // Safari does not focus a button on a click.
      element.focus();
      element.onblur = rest;
      element.onkeydown = (event) => {
        if (event.code === 'Tab') return;
        event.preventDefault();
        if (event.repeat) return;
        rest();
        const cancels = event.code === 'Escape' && !DEFAULT_KEYS[control].includes('Escape');
        if (cancels || !event.code) return;
        bind(control, slot, event);
        render();
      };
    }
    return labelled(element, t.settings.binding(t.controls[control], name ?? t.settings.noKey));
  };

  const render = (): void => {
    const rows = CONTROLS.flatMap((control): Child[] => [
      h('span', {}, t.controls[control]),
      ...SLOTS.map((slot) => slotButton(control, slot)),
    ]);
    refill(table, ...rows);
    const clashes = [...keyboard.conflicts(store.now.keys)];
    const warn = (code: string) =>
      t.settings.conflict(
        keyboard.nameOf(code),
        usersOf(code).map((control) => t.controls[control]),
      );
    fill(warnings, ...clashes.map((code) => h('p', {}, warn(code))));
  };

  const reset = (): void => {
    store.set({ keys: defaultSettings().keys });
    render();
  };
  render();
  const { bindings, bindingHelp, resetKeys } = t.settings;
  return h(
    'div',
    'group',
    h('h3', {}, bindings),
    h('p', 'note', bindingHelp),
    table,
    warnings,
    button(resetKeys, reset),
  );
}
