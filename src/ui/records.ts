import { canRace, MODE_IDS, MODES, type ModeId } from '../core/modes';
import { streak } from '../data/daily';
import { bestOf, merit, type GameRecord } from '../data/records';
import { clock, grouped, moment } from '../i18n/figures';
import { t } from '../i18n/language';
import { button, iconButton, row, type Act } from './buttons';
import { progressChart } from './charts';
import { h, type Child } from './dom';
import { choices } from './fields';
import { Sheet } from './sheets';
import { headline, verdict } from './stats';

interface RecordsPlan {
  readonly records: readonly GameRecord[];
  readonly mode: ModeId;
  readonly watch: (record: GameRecord) => unknown;
  readonly race: (record: GameRecord) => unknown;
  readonly openReplay: Act;
}

const PAGE = 20;
const CHARTED = 100;

function progress(games: readonly GameRecord[], mode: ModeId): Child[] {
  const points = games.flatMap((game) => {
    const value = merit(game);
    return value === null ? [] : [{ when: game.endedAt, merit: value }];
  });
  if (points.length < 2) return [];
  const rankBy = MODES[mode].rankBy ?? 'score';
  const describe = { score: grouped, time: clock, win: (level: number) => t.rivals[level - 1] };
  const better = rankBy === 'time' ? Math.min : Math.max;
  return [
    h('h3', {}, t.records.progress),
    progressChart(points.slice(-CHARTED), better, describe[rankBy]),
  ];
}

export function openRecords(plan: RecordsPlan): void {
  const ranked = MODE_IDS.filter((id) => MODES[id].rankBy);
  let mode = ranked.includes(plan.mode) ? plan.mode : ranked[0];
  let listed = PAGE;

  const entry = (game: GameRecord): HTMLElement => {
    const detail = `${verdict(mode, game.result)} · ${moment(game.endedAt)}`;
    const watch = () => plan.watch(game);
    return h(
      'li',
      {},
      h('div', {}, h('b', {}, headline(game)), h('small', {}, detail)),
      game.hasReplay && iconButton('play', t.records.watchGame(headline(game)), watch),
    );
  };

  const bestPanel = (best: GameRecord): HTMLElement => {
    const days = MODES[mode].daily ? streak(plan.records, Date.now()) : 0;
    const notes = [t.records.best, moment(best.endedAt), ...(days ? [t.streak(days)] : [])];
    return h(
      'div',
      'best',
      h('p', 'headline', headline(best)),
      h('p', 'note', notes.join(' · ')),
      best.hasReplay &&
        row(
          button(t.result.watch, () => plan.watch(best)),
          canRace(MODES[mode]) && button(t.replay.race, () => plan.race(best)),
        ),
    );
  };

  const body = (sheet: Sheet): Child[] => {
    const games = plan.records.filter((record) => record.mode === mode);
    const best = bestOf(plan.records, mode);
    const names = Object.fromEntries(ranked.map((id) => [id, t.modes[id].name]));
    const show = (chosen: ModeId, count: number): void => {
      [mode, listed] = [chosen, count];
      sheet.render();
    };
    return [
      choices(t.title.mode, names as Record<ModeId, string>, mode, (id) => show(id, PAGE), 'chips'),
      best && bestPanel(best),
      ...progress(games, mode),
      games.length > 0 ? h('h3', {}, t.records.history) : h('p', 'note blank', t.records.none),
      games.length > 0 && h('ul', 'history', ...games.slice(-listed).reverse().map(entry)),
      games.length > listed && button(t.records.older, () => show(mode, listed + PAGE), 'plain'),
      button(t.records.open, plan.openReplay),
    ];
  };
  new Sheet({ name: 'records', title: () => t.records.title, body });
}
