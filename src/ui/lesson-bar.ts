import { t } from '../i18n/language';
import { button, type Act } from './buttons';
import { attributed, fill, h, labelled, setText } from './dom';

export const LESSON_BAR_HEIGHT = 68;

/** What the lesson asks for next, with a fingertip on the well that acts it out. */
export class LessonBar {
  readonly element: HTMLElement;
  readonly fingertip = h('div', 'fingertip');
  private readonly prompt = attributed(h('p'), { 'aria-live': 'polite' });
  private readonly steps = h('div', 'steps');

  constructor(skip: Act) {
    const text = h('div', {}, this.steps, this.prompt);
    const bar = h('div', 'lesson-bar', text, button(t.lesson.skip, skip, 'narrow'));
    this.element = labelled(bar, t.lesson.title, 'group');
  }

  show(gesture: string, prompt: string, done: number, of: number): void {
    setText(this.prompt, prompt);
    fill(this.steps, ...Array.from({ length: of }, (_, i) => h('i', i < done ? 'on' : '')));
    this.fingertip.dataset.gesture = gesture;
  }
}
