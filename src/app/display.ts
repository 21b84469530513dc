import { locale, speak } from '../i18n/language';
import { TetrisScreen } from '../screens/tetris-screen';
import { renderSheets } from '../ui/sheets';
import { Stage } from '../ui/stage';
import { dressPage } from '../view/themes';
import type { WellCanvas } from '../view/well-canvas';
import type { Activity } from './app';
import { LOOK_KEYS, type Preferences } from './preferences';

/** The playing screen and its HUD, kept in step with the device and the player's settings. */
export function createDisplay(
  canvas: WellCanvas,
  preferences: Preferences,
  current: () => Activity | null,
): { screen: TetrisScreen; stage: Stage } {
  const screen: TetrisScreen = new TetrisScreen(canvas, () => ({
    safeArea: stage.measure(),
    pixelRatio: devicePixelRatio,
    look: preferences.look,
    gutter: preferences.now.gutter,
    keypad: preferences.now.touch === 'keypad' && current()?.phase !== 'replay',
    bar: current()?.bar?.height ?? 0,
  }));
  const { hold, next, rival } = screen.sidelines;
  const pictures = {
    well: canvas.element,
    glow: screen.afterglow.element,
    hold: hold.element,
    next: next.element,
    rival: rival.element,
  };
  const stage = new Stage(pictures, () => current()?.escape?.());

  screen.onLayout = (layout, { game, rival }) => {
    const racing = rival !== null && !game.mode.rivalLevels;
    stage.arrange(layout, game, racing, current()?.closes ?? false);
    stage.keypad.arrange(game.rules, preferences.now.keypadHand);
  };
  screen.onPaint = ({ game, rival, running }) => {
    stage.paint(game, rival, running);
    current()?.painted?.();
  };
  stage.onResize(() => screen.refit());

  const redraw = (): void => {
    screen.refit();
    current()?.refresh?.();
  };
  preferences.watch([...LOOK_KEYS, 'gutter', 'touch', 'keypadHand', 'keys'], () => {
    dress(preferences);
    redraw();
  });
  preferences.watch(['language'], async () => {
    await translate(preferences);
    redraw();
    renderSheets();
  });
  dress(preferences);
  return { screen, stage };
}

function dress({ look }: Preferences): void {
  dressPage(look.theme);
  document.documentElement.classList.toggle('still', look.reducedMotion);
}

export async function translate(preferences: Preferences): Promise<void> {
  await speak(preferences.language);
  document.documentElement.lang = locale;
}
