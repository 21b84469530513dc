import { MODES, type ModeId } from '../core/modes';
import { grouped, moment } from '../i18n/figures';
import { t } from '../i18n/language';
import { button, row } from './buttons';
import { h, labelled } from './dom';
import { Sheet } from './sheets';

export interface UnfinishedGame {
  readonly id: string;
  readonly mode: ModeId;
  readonly savedAt: number;
  readonly score: number;
  readonly lines: number;
}

export function describeUnfinished({ mode, score, lines }: UnfinishedGame): string {
  const progress = MODES[mode].rankBy === 'score' ? grouped(score) : t.lines(lines);
  return `${t.modes[mode].name} · ${progress}`;
}

export function openUnfinished(
  games: () => readonly UnfinishedGame[],
  resume: (id: string) => unknown,
  giveUp: (id: string) => Promise<void>,
): void {
  const entry = (game: UnfinishedGame, sheet: Sheet): HTMLElement => {
    const name = describeUnfinished(game);
    const end = async (): Promise<void> => {
      await giveUp(game.id);
      if (games().length > 0) sheet.render();
      else sheet.close();
    };
    return row(
      button([name, h('small', {}, moment(game.savedAt))], () => resume(game.id), 'entry'),
      labelled(button(t.title.giveUp, end, 'narrow'), t.title.giveUpGame(name)),
    );
  };
  new Sheet({
    name: 'unfinished',
    title: () => t.title.unfinished,
    body: (sheet) => [
      ...games().map((game) => entry(game, sheet)),
      h('p', 'note', t.title.giveUpNote),
    ],
  });
}
