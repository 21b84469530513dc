import { CONTROLS } from '../core/controls';
import { t } from '../i18n/language';
import { h, labelled, type Child } from './dom';
import { keycaps, type KeyNames } from './key-names';
import { Sheet } from './sheets';

const table = (pairs: Child[][]): HTMLElement =>
  h(
    'dl',
    'table',
    ...pairs.map(([term, sense]) => h('div', {}, h('dt', {}, term), h('dd', {}, sense))),
  );

function manual(keyNames: KeyNames): Child[] {
  const { about } = t;
  return [
    h('h3', {}, about.touch),
    table(about.gestures.map(([gesture, effect]) => [effect, gesture])),
    h('h3', {}, about.keys),
    table(CONTROLS.map((control) => [t.controls[control], keycaps(keyNames(control))])),
    h('h3', {}, about.gamepad),
    h('p', {}, about.pad),
    h('h3', {}, about.credits),
    h('p', {}, about.credit),
    h('p', 'note', about.privacy),
  ];
}

export const openAbout = (keyNames: KeyNames): Sheet =>
  new Sheet({
    name: 'about',
    title: () => t.about.title,
    // It takes the focus so that keys can scroll it.
    body: () => [
      labelled(
        h('div', { className: 'prose', tabIndex: 0 }, ...manual(keyNames)),
        'Bitfall',
        'group',
      ),
    ],
  });
