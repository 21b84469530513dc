import type { Control } from '../core/controls';
import { h } from './dom';

/** What the player's own keyboard prints on the keys bound to a control. */
export type KeyNames = (control: Control) => string[];

export const keycaps = (names: readonly string[]): HTMLElement =>
  h('span', 'keycaps', ...names.map((name) => h('kbd', {}, name)));
