import { FULL, VISIBLE_ROWS } from '../core/pattern';
import { attributed, h, setText } from './dom';

/** Each row's bitmask in hex, beside the row. */
export class Gutter {
  readonly element: HTMLElement;
  private readonly labels: HTMLElement[];
  private readonly shown: number[] = [];

  constructor(rows = VISIBLE_ROWS) {
    this.labels = Array.from({ length: rows }, () => h('span'));
    this.element = attributed(h('div', 'gutter', ...this.labels), { 'aria-hidden': 'true' });
  }

  paint(masks: Int32Array): void {
    this.labels.forEach((label, y) => {
      const mask = masks[y];
      if (this.shown[y] === mask) return;
      this.shown[y] = mask;

      setText(label, mask.toString(16).toUpperCase().padStart(3, '0'));
      label.className = mask === FULL ? 'full' : mask ? 'filled' : '';
    });
  }
}
