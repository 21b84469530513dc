import { h, labelled, type Child } from './dom';
import { icon, type IconName } from './icons';

/** What a control does. A failure is left to the page's fault handler. */
export type Act = () => unknown;

export const button = (label: Child | Child[], onclick: Act, className = ''): HTMLButtonElement =>
  h('button', { type: 'button', className, onclick: () => void onclick() }, ...[label].flat());

/** The one thing that a menu is for. It takes the focus as the menu opens. */
export const primary = (label: Child | Child[], onclick: Act): HTMLButtonElement =>
  Object.assign(button(label, onclick, 'primary'), { autofocus: true });

export function iconButton(name: IconName, label: string, onclick: Act): HTMLButtonElement {
  return Object.assign(labelled(button(icon(name), onclick, 'square'), label), { title: label });
}

/** Buttons side by side, sharing the width. */
export const row = (...children: Child[]): HTMLElement => h('div', 'row', ...children);
