import { t } from '../i18n/language';
import { primary } from './buttons';
import { h } from './dom';
import { Sheet } from './sheets';

export function openFault(gameSaved: boolean): void {
  new Sheet({
    name: 'fault',
    title: () => t.fault.title,
    body: () => [
      h('p', {}, gameSaved ? t.fault.saved : t.fault.unsaved),
      primary(t.fault.reload, () => location.reload()),
    ],
  });
}
