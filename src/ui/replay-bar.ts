import { clock } from '../i18n/figures';
import { t } from '../i18n/language';
import { button, iconButton, row, type Act } from './buttons';
import { attributed, fill, h, labelled, setText, svg } from './dom';
import { icon } from './icons';

type Buttons = 'toggle' | 'speed' | 'previous' | 'next' | 'nextSlip' | 'fromHere' | 'share';

export interface ReplayControls extends Readonly<Record<Buttons, Act>> {
  readonly seek: (time: number) => void;
  readonly race: Act | null;
}

export const REPLAY_BAR_HEIGHT = 152;
/** The scrubber has this many stops, so that an arrow key moves it a useful way. */
const STOPS = 500;

/** The replay viewer's controls. */
export class ReplayBar {
  readonly element: HTMLElement;
  private readonly caption = h('span');
  private readonly time = h('span');
  private readonly scrubber = h('input', { type: 'range', min: '0', max: String(STOPS) });
  private readonly marks = svg('svg', {
    viewBox: '0 0 1 1',
    preserveAspectRatio: 'none',
    'aria-hidden': 'true',
  });
  private readonly toggle: HTMLButtonElement;
  private readonly speed: HTMLButtonElement;
  private running: boolean | null = null;

  constructor(
    private readonly duration: number,
    act: ReplayControls,
  ) {
    const { replay } = t;
    this.scrubber.oninput = () =>
      act.seek(Math.round((this.scrubber.valueAsNumber / STOPS) * duration));
    this.toggle = button('', act.toggle, 'primary');
    this.speed = button('', act.speed, 'square');
    this.element = labelled(
      h(
        'div',
        'replay-bar',
        h('p', 'note', this.caption, this.time),
        h('div', 'scrubber', this.marks, labelled(this.scrubber, replay.position)),
        row(
          this.speed,
          iconButton('previous', replay.previous, act.previous),
          this.toggle,
          iconButton('next', replay.next, act.next),
          iconButton('flag', replay.nextSlip, act.nextSlip),
        ),
        row(
          button(replay.fromHere, act.fromHere),
          act.race && button(replay.race, act.race, 'narrow'),
          iconButton('share', t.result.share, act.share),
        ),
      ),
      replay.title,
      'group',
    );
  }

  /** Ticks the scrubber at the pieces that made holes, and at those that wasted presses. */
  mark(holes: readonly number[], wasted: readonly number[]): void {
    const ticks = (times: readonly number[], name: string, top: number): SVGElement => {
      const stops = new Set(times.map((time) => (time / this.duration).toFixed(3)));
      return svg('path', { class: name, d: [...stops].map((x) => `M${x} ${top}V1`).join('') });
    };
    fill(this.marks, ticks(wasted, 'wasted', 0.45), ticks(holes, 'holes', 0));
  }

  paint(time: number, running: boolean, speed: number, caption: string): void {
    const position = `${clock(time)} / ${clock(this.duration)}`;
    this.scrubber.valueAsNumber = Math.round((time / (this.duration || 1)) * STOPS);
    attributed(this.scrubber, { 'aria-valuetext': position });
    setText(this.time, position);
    setText(this.caption, caption);
    setText(labelled(this.speed, t.replay.speed(speed)), `${speed}×`);
    if (running === this.running) return;
    this.running = running;
    const does = running ? 'pause' : 'play';
    labelled(fill(this.toggle, icon(does)), t.replay[does]);
  }
}
