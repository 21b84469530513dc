import type { Rules } from '../core/rules';
import { t } from '../i18n/language';
import { attributed, fill, h, labelled } from './dom';
import { icon } from './icons';

type Key = 'left' | 'right' | 'down' | 'ccw' | 'cw' | 'hold' | 'drop';

/** The on-screen keys: one pad that moves and one that acts, so that each thumb has its own. */
export class Keypad {
  readonly leftPad = h('div', 'pad');
  readonly rightPad = h('div', 'pad');
  readonly element = h('div', 'keypad', this.leftPad, this.rightPad);

  arrange(rules: Rules, hand: 'right' | 'left'): void {
    const moving: Key[] = ['left', 'right', 'down'];
    const acting: Key[] = rules.hold ? ['ccw', 'cw', 'hold', 'drop'] : ['ccw', 'cw', 'drop'];
    const [left, right] = hand === 'right' ? [moving, acting] : [acting, moving];
    fill(this.leftPad, ...left.map(key));
    fill(this.rightPad, ...right.map(key));
    labelled(this.element, t.hud.keypad, 'group');
  }
}

function key(control: Key): HTMLElement {
  const face = control === 'hold' ? t.controls.hold : icon(control);
  const element = labelled(h('div', 'key', face), t.controls[control], 'button');
  return attributed(element, { 'data-control': control });
}
