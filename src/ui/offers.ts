import { t } from '../i18n/language';
import { button, iconButton, type Act } from './buttons';
import { h } from './dom';
import { Sheet } from './sheets';

/** A quiet strip in a menu: an update, or installing. */
export const offerStrip = (text: string, label: string, accept: Act, dismiss?: Act): HTMLElement =>
  h(
    'div',
    'offer',
    h('span', {}, text),
    button(label, accept, 'narrow'),
    dismiss && iconButton('close', t.offers.dismiss, dismiss),
  );

/** iOS has no install prompt, so the steps are spelled out. */
export const openHomeScreenSteps = (): Sheet =>
  new Sheet({
    name: 'steps',
    title: () => t.offers.iosTitle,
    body: () => [
      h('ol', {}, ...t.offers.iosSteps.map((step) => h('li', {}, step))),
      h('p', 'note', t.offers.iosNote),
    ],
  });
