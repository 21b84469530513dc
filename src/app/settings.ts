import { ButtonRouter } from '../input/button-router';
import { bindGestures } from '../input/gestures';
import { conflicts, keyCode } from '../input/key-labels';
import { bindKeyboard } from '../input/keyboard';
import { canVibrate } from '../platform/haptics';
import { TryOutScreen } from '../screens/try-out-screen';
import { h } from '../ui/dom';
import { openSettings } from '../ui/settings/settings';
import { THEMES } from '../view/themes';
import type { App } from './app';
import { LOOK_KEYS } from './preferences';

export function showSettings(app: App): void {
  const { preferences, sound } = app;
  const board = new TryOutScreen(preferences);
  const surface = h('div', { className: 'surface', tabIndex: 0 });
  // Gestures take the press that would have given it the focus.
  surface.onpointerdown = () => surface.focus({ preventScroll: true });

  const hush = (): void => sound.sleep();
  addEventListener('blur', hush);
  const ignored = (): void => {};
  const commands = {
    usualTurn: () => 'cw' as const,
    pause: ignored,
    restart: ignored,
    restarting: ignored,
  };
  const bindings = [
    bindGestures(surface, board, { settings: () => preferences.now }),
    bindKeyboard(surface, new ButtonRouter(board, commands), {
      bindings: () => preferences.now.keys,
      wants: (control) => control !== 'pause',
    }),
    preferences.watch(LOOK_KEYS, () => board.refit()),
    preferences.watch(['das', 'arr', 'softFactor'], () => board.adoptHandling()),
    preferences.watch(['effectsVolume'], () => sound.cue('sample')),
    // The tune plays while its volume is being set.
    preferences.watch(['musicVolume'], () => sound.wake()),
    () => removeEventListener('blur', hush),
    hush,
    () => board.stop(),
  ];
  board.start();

  openSettings({
    store: preferences,
    keyboard: { codeOf: keyCode, nameOf: preferences.keyName, conflicts },
    themes: Object.keys(THEMES),
    canVibrate,
    tryOut: { picture: board.element, surface },
    offer: () => app.offers.installStrip(),
    lesson: async () => {
      const paused = app.screen.show && (await app.archive.current());
      await app.go.lesson(() => (paused ? app.go.resume(paused, 'paused') : app.go.title()));
    },
    exportBackup: async () => (await import('./backups')).saveBackup(app),
    importBackup: async (file) => (await import('./backups')).loadBackup(app, file),
    onClose: () => bindings.forEach((unbind) => unbind()),
  });
}
