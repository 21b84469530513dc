import type { ReadonlySignal } from '@preact/signals';
import { VARIANTS } from '../../core/variants';
import { grouped, moment } from '../../i18n/figures';
import { t } from '../../i18n/language';
import type { Unfinished } from '../../platform/storage/archive';
import { Button } from '../../ui/button';
import type { Dialog } from '../../ui/dialog';

type Act = (game: Unfinished) => unknown;

export function describe({ mode, score, lines }: Unfinished): string {
  const progress = VARIANTS[mode].ranking?.unit === 'score' ? grouped(score) : t.lines(lines);
  return `${t.modes[mode].name} · ${progress}`;
}

export const unfinishedDialog = (
  games: ReadonlySignal<Unfinished[]>,
  resume: Act,
  giveUp: Act,
): Dialog => ({
  name: 'unfinished',
  title: () => t.title.unfinished,
  View: () => (
    <>
      {games.value.map((game) => (
        <div class="row" key={game.id}>
          <Button class="entry" label={describe(game)} onClick={() => resume(game)}>
            <small>{moment(game.savedAt)}</small>
          </Button>
          <Button
            class="narrow"
            label={t.title.giveUp}
            aria-label={t.title.giveUpGame(describe(game))}
            onClick={() => giveUp(game)}
          />
        </div>
      ))}
      <p class="note">{t.title.giveUpNote}</p>
    </>
  ),
});
