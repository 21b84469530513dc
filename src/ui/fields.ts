import { t } from '../i18n/language';
import { iconButton } from './buttons';
import { attributed, h, labelled, type Child } from './dom';

let groups = 0;

/** One of several, as radio buttons dressed as a row of segments. */
export function choices<T extends string>(
  label: string,
  options: Readonly<Record<T, Child | Child[]>>,
  chosen: T,
  choose: (value: T) => void,
  className = 'segments',
): HTMLElement {
  const name = `choice-${++groups}`;
  const entries = Object.entries(options) as [T, Child | Child[]][];
  const radios = entries.map(([value, face]) => {
    const checked = value === chosen;
    const radio = h('input', {
      type: 'radio',
      name,
      value,
      checked,
      onchange: () => choose(value),
    });
    return h('label', {}, radio, h('span', {}, ...[face].flat()));
  });
  return labelled(h('div', className, ...radios), label, 'radiogroup');
}

/** A number in a short range, with a button for each way. */
export function stepper(
  label: string,
  value: number,
  most: number,
  set: (value: number) => void,
  describe: (value: number) => string = String,
): HTMLElement {
  const id = `choice-${++groups}`;
  // The menu is rebuilt at each step and the button focused anew, which reads out its description.
  const step = (by: number, face: 'minus' | 'plus', name: string) =>
    attributed(
      iconButton(face, name, () => set(Math.max(1, Math.min(most, value + by)))),
      { 'aria-describedby': id },
    );
  const parts = [
    h('span', {}, label),
    step(-1, 'minus', t.title.less),
    h('b', { id }, describe(value)),
    step(1, 'plus', t.title.more),
  ];
  return labelled(h('div', 'stepper', ...parts), label, 'group');
}
