import { CONTROLS, type Control, type KeyBindings } from '../core/controls';
import { keyCode } from './key-labels';
import type { Buttons, Unbind } from './ports';

export interface KeyboardOptions {
  bindings(): KeyBindings;
  /** False leaves the key to the page, as in a menu. */
  wants(control: Control, event: KeyboardEvent): boolean;
}

const MODIFIERS = [
  ['ctrlKey', 'Control'],
  ['altKey', 'Alt'],
  ['metaKey', 'Meta'],
] as const;

/** A key that is bound twice stands for the first of its controls. */
export function bindKeyboard(
  target: Window | HTMLElement,
  buttons: Buttons,
  options: KeyboardOptions,
): Unbind {
  /** By code, so a release matches its press even if the bindings have changed between. */
  const held = new Map<string, Control>();

  /** A modifier that the player has bound is a game key, and makes no shortcut. */
  const isShortcut = (event: KeyboardEvent): boolean =>
    MODIFIERS.some(
      ([flag, name]) =>
        event[flag] && ![event.code, ...held.keys()].some((code) => code.startsWith(name)),
    );

  function keyDown(event: KeyboardEvent): void {
    const code = keyCode(event);
    // Even in a menu: the Space that ended a game must not go on to press the result's button.
    if (held.has(code)) return event.preventDefault();
    const bindings = options.bindings();
    const control = CONTROLS.find((control) => bindings[control].includes(code));
    if (!control || isShortcut(event) || !options.wants(control, event)) return;
    event.preventDefault();
    if (event.repeat) return;
    held.set(code, control);
    buttons.press(control, event.timeStamp);
  }

  function keyUp(event: KeyboardEvent): void {
    const code = keyCode(event);
    if (held.has(code)) event.preventDefault();
    // macOS sends no keyup for keys that were let go while Command was down.
    if (code.startsWith('Meta')) releaseAll(event.timeStamp);
    else release(code, event.timeStamp);
  }

  function release(code: string, stamp: number): void {
    const control = held.get(code);
    held.delete(code);
    if (control) buttons.release(control, stamp);
  }

  function releaseAll(stamp: number): void {
    for (const code of held.keys()) release(code, stamp);
  }

  const listening = new AbortController();
  const { signal } = listening;
  target.addEventListener('keydown', keyDown as EventListener, { signal });
  // Captured, so that nothing on the page can swallow a release.
  target.addEventListener('keyup', keyUp as EventListener, { signal, capture: true });
  const leaving = 'tagName' in target ? 'focusout' : 'blur';
  target.addEventListener(leaving, (event) => releaseAll(event.timeStamp), { signal });

  return () => {
    listening.abort();
    releaseAll(performance.now());
  };
}
