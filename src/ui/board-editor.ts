import type { Setup } from '../core/replay';
import { isShape, SHAPES, type Shape } from '../core/shape';
import { t } from '../i18n/language';
import { button, row, type Act } from './buttons';
import { attributed, h, setText } from './dom';
import { choices } from './fields';
import { daubed, PaintGrid, paintName } from './paint-grid';
import { Sheet } from './sheets';

interface EditorPlan {
  readonly setup: Setup;
  readonly longestQueue: number;
  readonly apply: (setup: Setup) => unknown;
  readonly export: (setup: Setup) => unknown;
  readonly import: Act;
  readonly onDismiss: () => void;
}

const letters = (field: HTMLInputElement): string =>
  field.value.toUpperCase().replace(/[\s,]/g, '');

export function openBoardEditor(plan: EditorPlan): void {
  const { practice } = t;
  const grid = new PaintGrid(plan.setup.rows);
  const field = (value: string, maxLength: number) =>
    h('input', { type: 'text', value, maxLength, spellcheck: false, autocomplete: 'off' });
  const queue = field(plan.setup.queue, plan.longestQueue);
  const hold = field(plan.setup.hold ?? '', 1);
  const complaint = attributed(h('p', 'complaint'), { role: 'alert' });

  const withSetup = (use: (setup: Setup) => unknown) => (): unknown => {
    const stray = [...letters(queue), ...letters(hold)].find((letter) => !isShape(letter));
    setText(complaint, stray ? practice.badQueue(stray) : '');
    if (stray) return;
    return use({ rows: grid.rows, queue: letters(queue), hold: (letters(hold) as Shape) || null });
  };

  // Going on with the same game keeps its undo.
  const isUnchanged = (setup: Setup) => JSON.stringify(setup) === JSON.stringify(plan.setup);
  const swatch = (paint: string) => [daubed(h('i'), paint), paintName(paint)];
  const swatches = Object.fromEntries(['X', ...SHAPES].map((paint) => [paint, swatch(paint)]));
  new Sheet({
    name: 'editor',
    title: () => practice.edit,
    onDismiss: plan.onDismiss,
    body: (sheet) => [
      h(
        'div',
        'easel',
        grid.element,
        choices(practice.paint, swatches, grid.paint, (paint) => (grid.paint = paint), 'swatches'),
      ),
      h(
        'div',
        'tools',
        row(
          h('label', 'field', practice.queue, queue),
          h('label', 'field narrow', practice.hold, hold),
        ),
        complaint,
        row(
          button(practice.wipe, () => grid.wipe()),
          button(practice.import, plan.import),
          button(practice.export, withSetup(plan.export)),
        ),
        button(
          practice.apply,
          withSetup((setup) => (isUnchanged(setup) ? sheet.dismiss() : plan.apply(setup))),
          'primary',
        ),
      ),
    ],
  });
}
