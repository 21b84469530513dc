import { VISIBLE_ROWS, WIDTH } from '../core/pattern';
import { t } from '../i18n/language';
import { attributed, h, labelled } from './dom';

const EMPTY = '.';
const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WIDTH,
  ArrowDown: WIDTH,
};

export const paintName = (paint: string): string => (paint === 'X' ? t.practice.garbage : paint);

/** Gives an element the theme's colour for a letter. */
export function daubed(element: HTMLElement, paint: string): HTMLElement {
  element.style.background = paint === EMPTY ? '' : `var(--${paint})`;
  return attributed(element, { 'data-paint': paint });
}

/** A well whose cells can be painted: by dragging, or with the arrow keys and Space. */
export class PaintGrid {
  readonly element: HTMLElement;
  paint = 'X';
  private readonly cells: HTMLElement[];
  /** What the stroke under way lays down. One that starts on its own colour rubs out. */
  private stroke: string | null = null;

  constructor(rows: readonly string[]) {
    const height = Math.max(VISIBLE_ROWS, rows.length);
    const letters = rows.join('').padStart(height * WIDTH, EMPTY);
    this.cells = [...letters].map(() => h('button', { type: 'button', tabIndex: -1 }));
    this.cells.forEach((cell, i) => this.set(cell, letters[i]));
    this.cells[this.cells.length - WIDTH].tabIndex = 0;
    this.element = labelled(h('div', 'paint-grid', ...this.cells), t.hud.well, 'group');
    this.element.style.aspectRatio = `${WIDTH} / ${height}`;
    this.listen(this.element);
  }

  /** Top first, without the empty rows above the stack. */
  get rows(): string[] {
    const letters = this.cells.map((cell) => cell.dataset.paint).join('');
    const rows = letters.match(new RegExp(`.{${WIDTH}}`, 'g')) ?? [];
    const top = rows.findIndex((line) => line !== EMPTY.repeat(WIDTH));
    return top < 0 ? [] : rows.slice(top);
  }

  wipe(): void {
    for (const cell of this.cells) this.set(cell, EMPTY);
  }

  private listen(grid: HTMLElement): void {
    const daub = (target: unknown): void => {
      const cell = this.cells.find((candidate) => candidate === target);
      if (cell)
        this.set(cell, (this.stroke ??= cell.dataset.paint === this.paint ? EMPTY : this.paint));
    };
    grid.onpointerdown = grid.onpointermove = ({ type, buttons, clientX, clientY }) => {
      if (type === 'pointerdown') this.stroke = null;
      if (buttons) daub(document.elementFromPoint(clientX, clientY));
    };
    grid.onclick = ({ detail, target }) => {
      this.stroke = null;
      // A click that no pointer made came from a key, a gamepad or a screen reader.
      if (detail === 0) daub(target);
    };
    grid.onkeydown = (event) => {
      const from = this.cells.indexOf(event.target as HTMLElement);
      const to = this.cells[from + (STEPS[event.code] ?? NaN)];
      if (!to) return;
      event.preventDefault();
      for (const cell of this.cells) cell.tabIndex = cell === to ? 0 : -1;
      to.focus();
    };
  }

  private set(cell: HTMLElement, paint: string): void {
    const i = this.cells.indexOf(cell);
    const rowNumber = Math.ceil((this.cells.length - i) / WIDTH);
    const name = paint === EMPTY ? t.practice.empty : paintName(paint);
    daubed(labelled(cell, t.practice.cell((i % WIDTH) + 1, rowNumber, name)), paint);
  }
}
