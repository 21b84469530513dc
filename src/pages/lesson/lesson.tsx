import './lesson.css';
import { signal } from '@preact/signals';
import type { Navigator } from '../../app/navigator';
import type { Route } from '../../app/route';
import { changeSettings, settings, type Page } from '../../app/store';
import { Match } from '../../core/match';
import { termsFor } from '../../core/replay';
import { RANGES } from '../../data/settings';
import type { Display } from '../../hud/display';
import { Hud } from '../../hud/hud';
import { t } from '../../i18n/language';
import { flickSpeedFor } from '../../input/calibration';
import type { GestureSettings, StrokeReport } from '../../input/gestures';
import { LiveGame } from '../../screens/live-game';
import { Button } from '../../ui/button';

type Gesture = 'drag' | 'turn' | 'lower' | 'flick' | 'hold';

const STEPS: Gesture[] = ['drag', 'turn', 'lower', 'flick', 'flick', 'flick', 'hold'];
const SHOWN: Record<Gesture, (stroke: StrokeReport) => boolean> = {
  drag: ({ columns }) => columns !== 0,
  turn: ({ turns }) => turns > 0,
  lower: ({ soft, hard }) => soft && !hard,
  flick: ({ hard }) => hard,
  hold: ({ hold }) => hold,
};
const TOOLBAR_HEIGHT = 68;
const FAREWELL_MS = 1600;

/** Teaches the gestures on a weightless well, and measures the player's flick on the way. */
export class LessonPage implements Page {
  readonly phase = 'playing';
  readonly player: LiveGame;
  readonly commands = {
    back: () => this.navigator.go(this.next),
    interrupt: () => this.display.setActive(false),
  };
  private readonly step = signal(0);
  private readonly speeds = { flick: [] as number[], lower: [] as number[] };
  private timer = 0;

  constructor(
    private readonly next: Route,
    private readonly navigator: Navigator,
    private readonly display: Display,
  ) {
    const terms = termsFor('practice', 1, { setup: { rows: [], queue: 'TLJSZ', hold: null } });
    this.player = new LiveGame(new Match(terms), display.screen);
    this.player.onEvent = (event) => {
      display.onEvent(event);
      if (event.type === 'over') void this.commands.back();
    };
  }

  readonly View = () => {
    const step = this.step.value;
    const gesture = STEPS.at(step) ?? 'done';
    const flicksLeft = STEPS.slice(step).filter((step) => step === 'flick').length;
    const toolbar = (
      <div class="lesson-bar" role="group" aria-label={t.lesson.title}>
        <div>
          <div class="steps">
            {STEPS.map((_, i) => (
              <i class={i < step ? 'on' : ''} />
            ))}
          </div>
          <p aria-live="polite">
            {gesture === 'flick' ? t.lesson.flick(flicksLeft) : t.lesson[gesture]}
          </p>
        </div>
        <Button class="narrow" label={t.lesson.skip} onClick={this.commands.back} />
      </div>
    );
    const gestures = { settings: () => this.gestureSettings, onStroke: this.onStroke };
    return (
      <Hud display={this.display} closes toolbar={toolbar} gestures={gestures}>
        <div class="fingertip" data-gesture={gesture} />
      </Hud>
    );
  };

  enter(): void {
    changeSettings({ lessonOffered: true });
    this.display.present(this.player, { toolbarHeight: TOOLBAR_HEIGHT, noKeypad: true });
    this.display.setActive(true);
    this.player.resume(performance.now(), false);
  }

  leave(): void {
    clearTimeout(this.timer);
    this.display.setActive(false);
    this.display.present(null);
  }

  /** While the threshold is being measured, it must not get in the way of either kind of stroke. */
  private get gestureSettings(): GestureSettings {
    const flickSpeed = RANGES.flickSpeed[this.speeds.lower.length === 0 ? 1 : 0];
    return { columnPx: settings.columnPx, tapTurn: settings.tapTurn, flickUp: 'hold', flickSpeed };
  }

  private readonly onStroke = (stroke: StrokeReport): void => {
    this.display.setActive(true);
    const gesture = STEPS.at(this.step.value);
    if (!gesture || !SHOWN[gesture](stroke)) return;
    if (gesture === 'flick' || gesture === 'lower') this.speeds[gesture].push(stroke.downSpeed);
    if (++this.step.value < STEPS.length) return;
    changeSettings({ flickSpeed: flickSpeedFor(this.speeds.flick, this.speeds.lower) });
    this.timer = window.setTimeout(() => void this.commands.back(), FAREWELL_MS);
  };
}
