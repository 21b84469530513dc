import { Match } from '../core/match';
import { termsFor } from '../core/replay';
import { RANGES } from '../data/settings';
import { t } from '../i18n/language';
import { flickSpeedFor } from '../input/calibration';
import type { StrokeReport } from '../input/gestures';
import { LiveGame } from '../screens/live-game';
import { LESSON_BAR_HEIGHT, LessonBar } from '../ui/lesson-bar';
import type { Activity, App } from './app';
import { convey, setLively } from './feedback';

type Gesture = 'drag' | 'turn' | 'lower' | 'flick' | 'hold';

const STEPS: Gesture[] = ['drag', 'turn', 'lower', 'flick', 'flick', 'flick', 'hold'];
const SHOWN: Record<Gesture, (stroke: StrokeReport) => boolean> = {
  drag: ({ columns }) => columns !== 0,
  turn: ({ turns }) => turns > 0,
  lower: ({ soft, hard }) => soft && !hard,
  flick: ({ hard }) => hard,
  hold: ({ hold }) => hold,
};
const FAREWELL_MS = 1600;
const [SOFTEST_FLICK, HARDEST_FLICK] = RANGES.flickSpeed;

/** Teaches the gestures on a weightless well, and measures the player's flick on the way. */
export class Lesson implements Activity {
  readonly phase = 'playing';
  readonly closes = true;
  readonly show: LiveGame;
  readonly player: LiveGame;
  readonly bar: { element: HTMLElement; height: number };
  private readonly prompter = new LessonBar(() => this.escape());
  private readonly speeds = { flick: [] as number[], lower: [] as number[] };
  private step = 0;
  private timer = 0;

  constructor(
    private readonly app: App,
    private readonly after: () => Promise<void>,
  ) {
    const terms = termsFor('practice', 1, { setup: { rows: [], queue: 'TLJSZ', hold: null } });
    this.player = this.show = new LiveGame(new Match(terms), null, app.screen);
    this.show.onEvent = (event) => {
      convey(app, event);
      if (event.type === 'over') queueMicrotask(() => this.escape());
    };
    this.bar = { element: this.prompter.element, height: LESSON_BAR_HEIGHT };
  }

  enter(): void {
    this.app.preferences.set({ lessonOffered: true });
    this.app.stage.surface.before(this.prompter.fingertip);
    this.show.resume(performance.now(), false);
    setLively(this.app, true);
    this.prompt();
    this.app.screen.refit();
  }

  leave(): void {
    clearTimeout(this.timer);
    this.prompter.fingertip.remove();
    this.app.preferences.takeBack('touch', 'flickUp', 'flickSpeed');
    setLively(this.app, false);
  }

  escape(): void {
    void this.after();
  }

  interrupt(): void {
    setLively(this.app, false);
  }

  stroked(stroke: StrokeReport): void {
    setLively(this.app, true);
    const gesture = STEPS.at(this.step);
    if (!gesture || !SHOWN[gesture](stroke)) return;
    if (gesture === 'flick' || gesture === 'lower') this.speeds[gesture].push(stroke.downSpeed);
    if (++this.step === STEPS.length) {
      this.app.preferences.set({ flickSpeed: flickSpeedFor(this.speeds.flick, this.speeds.lower) });
      this.timer = window.setTimeout(() => this.escape(), FAREWELL_MS);
    }
    this.prompt();
  }

  private prompt(): void {
    const gesture = STEPS.at(this.step) ?? 'done';
    const flicksLeft = STEPS.slice(this.step).filter((step) => step === 'flick').length;
    const words = gesture === 'flick' ? t.lesson.flick(flicksLeft) : t.lesson[gesture];
    this.prompter.show(gesture, words, this.step, STEPS.length);
    // While the threshold is being measured, it must not get in the way of either kind of stroke.
    const flickSpeed = this.speeds.lower.length === 0 ? HARDEST_FLICK : SOFTEST_FLICK;
    this.app.preferences.lend({ touch: 'gestures', flickUp: 'hold', flickSpeed });
  }
}
