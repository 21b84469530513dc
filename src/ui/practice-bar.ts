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

export function practiceBar(
  act: Readonly<Record<'undo' | 'redo' | 'edit', Act>>,
  pager: Pager | null,
): HTMLElement {
  const tools = [
    iconButton('undo', t.controls.undo, act.undo),
    iconButton('redo', t.controls.redo, act.redo),
    iconButton('edit', t.practice.edit, act.edit),
  ];
  if (!pager) return labelled(h('div', 'practice-bar', row(...tools)), t.practice.tools, 'group');

  const { page, pages, comment, turnTo } = pager;
  const turner = (to: number, name: 'left' | 'right', label: string) =>
    Object.assign(
      iconButton(name, label, () => turnTo(to)),
      { disabled: to < 0 || to >= pages },
    );
  if (pages > 1) {
    tools.push(
      turner(page - 1, 'left', t.practice.previousPage),
      turner(page + 1, 'right', t.practice.nextPage),
    );
  }
  const note = h(
    'p',
    { className: 'note', tabIndex: 0 },
    pages > 1 && h('b', {}, `${page + 1}/${pages} `),
    comment,
  );
  return labelled(h('div', 'practice-bar', note, row(...tools)), t.practice.tools, 'group');
}
