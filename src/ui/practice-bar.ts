import { t } from '../i18n/language';
import { iconButton, row, type Act } from './buttons';
import { h, labelled } from './dom';

export interface Pager {
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly comment: string;
  readonly turnTo: (page: number) => unknown;
}

export const practiceBarHeight = (pager: Pager | null): number => (pager ? 86 : 44);

export interface PracticeBar {
  readonly element: HTMLElement;
  offer(undo: boolean, redo: boolean): void;
}

function pageTurners({ page, pages, turnTo }: Pager): HTMLElement[] {
  const turner = (to: number, name: 'left' | 'right', label: string) =>
    Object.assign(
      iconButton(name, label, () => turnTo(to)),
      { disabled: to < 0 || to >= pages },
    );
  const { previousPage, nextPage } = t.practice;
  return pages > 1
    ? [turner(page - 1, 'left', previousPage), turner(page + 1, 'right', nextPage)]
    : [];
}

const pageNote = ({ page, pages, comment }: Pager): HTMLElement =>
  h(
    'p',
    { className: 'note', tabIndex: 0 },
    pages > 1 && h('b', {}, `${page + 1}/${pages} `),
    comment,
  );

export function practiceBar(
  act: Readonly<Record<'undo' | 'redo' | 'edit', Act>>,
  pager: Pager | null,
): PracticeBar {
  const undo = iconButton('undo', t.controls.undo, act.undo);
  const redo = iconButton('redo', t.controls.redo, act.redo);
  const tools = row(
    undo,
    redo,
    iconButton('edit', t.practice.edit, act.edit),
    ...(pager ? pageTurners(pager) : []),
  );
  return {
    element: labelled(
      h('div', 'practice-bar', pager && pageNote(pager), tools),
      t.practice.tools,
      'group',
    ),
    // Only dimmed, since a disabled button would lose the focus.
    offer(canUndo, canRedo) {
      undo.classList.toggle('spent', !canUndo);
      redo.classList.toggle('spent', !canRedo);
    },
  };
}
