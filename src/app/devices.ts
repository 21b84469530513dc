import type { Control } from '../core/controls';
import { t } from '../i18n/language';
import { ButtonRouter, RESTART_HOLD_MS } from '../input/button-router';
import { bindGamepads } from '../input/gamepad';
import { bindGestures } from '../input/gestures';
import { bindKeyboard } from '../input/keyboard';
import { bindKeypad } from '../input/keypad';
import type { Buttons, Player } from '../input/ports';
import { trapBackGesture } from '../ui/back-gesture';
import { bindMenuKeys, navigate } from '../ui/menu-navigation';
import { stir } from '../ui/quiet';
import { topSheet } from '../ui/sheets';
import type { Stage } from '../ui/stage';
import type { Activity } from './app';
import type { Preferences } from './preferences';

/** The one menu in which a game key still works. */
const MENU_FOR: Partial<Record<Control, string>> = { pause: 'pause', restart: 'result' };

/** Sends every device to the current activity, or to the menu that is over it. */
export function bindDevices(
  current: () => Activity | null,
  stage: Stage,
  preferences: Preferences,
): ButtonRouter {
  const player: Player = {
    act: (kind, stamp) => current()?.player?.act(kind, stamp) ?? false,
    brickAt: (stamp) => current()?.player?.brickAt(stamp) ?? null,
  };
  const topMenu = (): string | undefined => topSheet()?.plan.name;
  const openMenu = (): Element | null => topSheet()?.dialog ?? document.querySelector('main.title');

  const goBack = (): boolean => {
    const [sheet, activity] = [topSheet(), current()];
    if (sheet) sheet.dismiss();
    else activity?.escape?.();
    return sheet !== undefined || activity?.phase !== 'title';
  };

  const buttons = new ButtonRouter(player, {
    usualTurn: () => current()?.show?.game.rules.usualTurn ?? 'cw',
    pause: () => (topMenu() ?? 'pause') === 'pause' && current()?.togglePause?.(),
    restart: () => current()?.restart?.(),
    restarting: (held) => {
      if (held && current()?.restart) stage.callouts.say([t.hud.restarting], RESTART_HOLD_MS);
    },
  });

  const wants = (control: Control, { target, code }: KeyboardEvent): boolean => {
    const [menu, activity] = [topMenu(), current()];
    if (menu) return menu === MENU_FOR[control];
    // A toolbar's control that was tabbed to keeps the keys that work it, and no others.
    const keeper = code === 'Space' ? '.bar button' : code.startsWith('Arrow') && '.bar input';
    if (keeper && (target as Element).matches(keeper)) return false;
    return Boolean(activity?.show) && !(activity?.closes && code === 'Escape');
  };

  bindKeyboard(window, buttons, { bindings: () => preferences.now.keys, wants });
  bindMenuKeys(openMenu, () => current()?.closes && goBack());
  bindKeypad(stage.keypad.element, buttons);
  bindGestures(stage.surface, player, {
    settings: () => preferences.now,
    holdArea: () => stage.holdArea,
    onStroke: (stroke) => current()?.stroked?.(stroke),
  });
  // The replay viewer has no menu, but its toolbar is worked like one.
  const padMenu = () => openMenu() ?? (current()?.phase === 'replay' ? stage.bar : null);
  const padButtons: Buttons = {
    press(control, stamp) {
      stir();
      buttons.press(control, stamp);
    },
    release: (control, stamp) => buttons.release(control, stamp),
  };
  bindGamepads(padButtons, {
    open: () => padMenu() !== null,
    navigate: (step) => (step === 'back' ? void goBack() : navigate(padMenu() ?? stage.bar, step)),
  });
  trapBackGesture(goBack);

  const interrupt = (): void => current()?.interrupt?.();
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) addEventListener(type, interrupt);
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  return buttons;
}
