import type { ModeId } from '../core/variants';
import { t } from '../i18n/language';
import { Button, type Act } from '../ui/button';
import type { Dialog } from '../ui/dialog';

interface Choices extends Record<'resume' | 'dismiss' | 'restart' | 'exit', Act> {
  open: (dialog: 'settings' | 'about') => unknown;
}

export const pauseDialog = (
  mode: ModeId,
  { resume, dismiss, restart, open, exit }: Choices,
): Dialog => ({
  name: 'pause',
  title: () => t.pause.title,
  noCloseButton: true,
  commands: { back: resume, pause: dismiss },
  View: () => (
    <>
      <p class="note">
        <b>{t.modes[mode].name}</b> · {t.modes[mode].aim}
      </p>
      <Button primary label={t.pause.continue} onClick={dismiss} />
      <div class="row">
        <Button label={t.settings.title} onClick={() => open('settings')} />
        <Button label={t.about.title} onClick={() => open('about')} />
      </div>
      <div class="row">
        <Button label={t.pause.newGame} onClick={restart} />
        <Button label={t.pause.exit} onClick={exit} />
      </div>
    </>
  ),
});
