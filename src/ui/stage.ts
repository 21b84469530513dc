import type { Game } from '../core/game';
import { VISIBLE_ROWS } from '../core/pattern';
import { t } from '../i18n/language';
import { button, type Act } from './buttons';
import { Callouts } from './callouts';
import { attributed, fill, h, labelled } from './dom';
import { Gutter } from './gutter';
import { icon } from './icons';
import { Keypad } from './keypad';
import { Scoreboard } from './scoreboard';

type Box = Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;

/** As much of the view's layout as the page needs. */
interface Placing {
  readonly arrangement: string;
  readonly boxes: Readonly<Record<string, Box | undefined>>;
  readonly canvas: Box;
  readonly board: { readonly cell: number };
}

/** The canvases that the view paints. */
export type Pictures = Readonly<
  Record<'well' | 'glow' | 'hold' | 'next' | 'rival', HTMLCanvasElement>
>;

/** The page during a game: the HUD round the well, as real HTML. */
export class Stage {
  /** Lies over everything but the buttons, so that gestures work anywhere. */
  readonly surface = h('div', 'surface');
  readonly callouts = new Callouts();
  readonly keypad = new Keypad();
  readonly bar = h('div', 'bar');
  readonly element: HTMLElement;

  private readonly safeArea = h('div', 'safe-area');
  private readonly scoreboard = new Scoreboard();
  private readonly gutter = new Gutter();
  private readonly meter = h('i');
  private readonly banner = attributed(h('div', 'banner'), { 'aria-live': 'polite' });
  private readonly parts;
  private waiting = 0;
  private isVacant = false;
  private hasGutter = false;

  constructor(
    private readonly pictures: Pictures,
    onPause: Act,
  ) {
    const framed = (name: keyof Pictures) => h('div', `frame ${name}`, pictures[name]);
    this.parts = {
      bezel: h('div', 'bezel'),
      canvas: pictures.well,
      glow: pictures.glow,
      hold: framed('hold'),
      next: framed('next'),
      rival: framed('rival'),
      meter: h('div', 'meter', this.meter),
      gutter: this.gutter.element,
      stats: this.scoreboard.element,
      callout: this.callouts.element,
      well: this.banner,
      pause: button('', onPause, 'square pause'),
      bar: this.bar,
      leftPad: this.keypad.leftPad,
      rightPad: this.keypad.rightPad,
    };
    const { bezel, canvas, glow, hold, next, rival, meter, gutter, stats, callout, well } =
      this.parts;
    const displays = [bezel, canvas, glow, hold, next, rival, meter, gutter, stats, callout, well];
    const controls = [this.surface, this.keypad.element, this.parts.pause, this.bar];
    const heading = h('h1', 'unseen', 'Bitfall');
    this.element = h('main', 'stage', heading, ...displays, ...controls);
    this.element.hidden = true;
    document.body.prepend(this.element, this.safeArea);
    this.element.oncontextmenu = () => false;
    // A button that kept the focus after a click would be pressed again by the next Space.
    this.element.onmousedown = ({ target }) => !(target as Element).closest('button');
  }

  /** The part of the screen that no notch or system bar covers. */
  measure(): Box {
    const { x, y, width, height } = this.safeArea.getBoundingClientRect();
    return { x, y, width, height };
  }

  /** Calls back when the room to play in changes, or the pixel ratio does. */
  onResize(react: () => void): void {
    let known = '';
    const check = (): void => {
      const room = JSON.stringify([this.measure(), devicePixelRatio]);
      if (room !== known) react();
      known = room;
    };
    new ResizeObserver(check).observe(this.safeArea);
    addEventListener('resize', check);
  }

  get holdArea(): DOMRect | null {
    return this.parts.hold.hidden ? null : this.parts.hold.getBoundingClientRect();
  }

  arrange(layout: Placing, game: Game, racing: boolean, leaves: boolean): void {
    const { parts, element } = this;
    const boxes: Placing['boxes'] = {
      ...layout.boxes,
      canvas: layout.canvas,
      glow: layout.boxes.well,
    };
    for (const [name, part] of Object.entries(parts)) place(part, boxes[name]);
    element.dataset.arrangement = layout.arrangement;
    element.style.setProperty('--cell', `${layout.board.cell}px`);
    this.hasGutter = boxes.gutter !== undefined;
    this.keypad.element.hidden = !boxes.leftPad;
    // A thumb that misses a key must not turn the piece.
    this.surface.hidden = Boolean(boxes.leftPad);

    labelled(this.pictures.well, t.hud.well, 'img');
    parts.hold.dataset.label = t.hud.hold;
    parts.next.dataset.label = t.hud.next;
    parts.rival.dataset.label = racing ? t.hud.race : t.hud.bot;
    labelled(
      fill(parts.pause, icon(leaves ? 'close' : 'pause')),
      leaves ? t.close : t.controls.pause,
    );
    this.scoreboard.arrange(game, racing);
  }

  paint(game: Game, rival: Game | null, running: boolean): void {
    this.scoreboard.paint(game, rival, running);
    if (this.isVacant !== !game.queue.held) {
      this.isVacant = this.parts.hold.classList.toggle('vacant');
    }
    if (this.hasGutter) this.gutter.paint(game.pattern.rows);
    if (game.garbage.waiting === this.waiting) return;
    this.waiting = game.garbage.waiting;
    this.meter.style.transform = `scaleY(${Math.min(1, this.waiting / VISIBLE_ROWS)})`;
  }

  get announcing(): boolean {
    return this.banner.hasChildNodes();
  }

  /** Writes across the well, when nothing there needs watching. No text takes it down. */
  announce(text = '', kind: 'count' | 'words' = 'words'): void {
    fill(this.banner, text && h('p', kind, text));
  }
}

function place(element: HTMLElement, box: Box | undefined): void {
  element.hidden = !box;
  if (!box) return;
  const [left, top, width, height] = [box.x, box.y, box.width, box.height].map((n) => `${n}px`);
  Object.assign(element.style, { left, top, width, height });
}
