import { useState } from 'preact/hooks';
import { changeSettings, keyName, settings } from '../../app/store';
import { CONTROLS, DEFAULT_KEYS, type Control } from '../../core/controls';
import { defaultSettings } from '../../data/settings';
import { t } from '../../i18n/language';
import { conflicts, keyCode } from '../../input/key-labels';
import { Button } from '../../ui/button';
import { Complaint } from '../../ui/fields';

function bind(control: Control, slot: number, event: KeyboardEvent): void {
  const code = keyCode(event);
  const codes = [...settings.keys[control]];
  codes.splice(slot, 1, ...(code === codes[slot] ? [] : [code]));
  const printed = /^\S$/u.test(event.key) && !event.shiftKey && { [code]: event.key.toUpperCase() };
  changeSettings({
    keys: { ...settings.keys, [control]: [...new Set(codes)] },
    keyLabels: { ...settings.keyLabels, ...printed },
  });
}

function Slot({ control, slot }: { control: Control; slot: number }) {
  const [isListening, listen] = useState(false);
  const code = settings.keys[control].at(slot);
  const name = code && keyName(code);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isListening || event.code === 'Tab') return;
    event.preventDefault();
    if (event.repeat) return;
    listen(false);
    const cancels = event.code === 'Escape' && !DEFAULT_KEYS[control].includes('Escape');
    if (event.code && !cancels) bind(control, slot, event);
  };
  return (
    <button
      type="button"
      class={isListening ? 'listening' : conflicts(settings.keys).has(code!) ? 'clash' : ''}
      aria-label={t.settings.binding(t.controls[control], name ?? t.settings.noKey)}
      // Safari does not focus a button on a click.
      onClick={({ currentTarget }) => (currentTarget.focus(), listen(true))}
      onBlur={() => listen(false)}
      onKeyDown={onKeyDown}
    >
      {isListening ? t.settings.pressKey : (name ?? '–')}
    </button>
  );
}

/** The table of keys. A key set for two controls is allowed, and pointed out. */
export function Bindings() {
  const usersOf = (code: string) =>
    CONTROLS.filter((control) => settings.keys[control].includes(code)).map(
      (key) => t.controls[key],
    );
  return (
    <div class="summary">
      <h3>{t.settings.bindings}</h3>
      <p class="note">{t.settings.bindingHelp}</p>
      <div class="bindings">
        {CONTROLS.map((control) => [
          <span>{t.controls[control]}</span>,
          [0, 1].map((slot) => <Slot control={control} slot={slot} />),
        ])}
      </div>
      <Complaint>
        {[...conflicts(settings.keys)].map((code) => (
          <p>{t.settings.conflict(keyName(code), usersOf(code))}</p>
        ))}
      </Complaint>
      <Button
        label={t.settings.resetKeys}
        onClick={() => changeSettings({ keys: defaultSettings().keys })}
      />
    </div>
  );
}
