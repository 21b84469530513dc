import type { ModeId } from '../core/modes';
import { t } from '../i18n/language';
import { button, primary, row, type Act } from './buttons';
import { h } from './dom';
import { Sheet } from './sheets';

type Choices = Readonly<Record<'resume' | 'newGame' | 'settings' | 'about' | 'exit', Act>>;

export const openPause = (mode: ModeId, act: Choices): Sheet =>
  new Sheet({
    name: 'pause',
    title: () => t.pause.title,
    noCloseButton: true,
    onDismiss: act.resume,
    body: (sheet) => [
      h('p', 'note', h('b', {}, t.modes[mode].name), ` · ${t.modes[mode].aim}`),
      primary(t.pause.continue, () => sheet.dismiss()),
      row(button(t.settings.title, act.settings), button(t.about.title, act.about)),
      row(button(t.pause.newGame, act.newGame), button(t.pause.exit, act.exit)),
    ],
  });
