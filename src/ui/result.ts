import { MODES, type Mode } from '../core/modes';
import type { GameRecord } from '../data/records';
import { t } from '../i18n/language';
import { button, primary, row, type Act } from './buttons';
import { h, type Child } from './dom';
import { Sheet } from './sheets';
import { figureText, headline, verdict, type Figure } from './stats';

/** What is known only once the game has been reviewed. */
export interface Findings {
  readonly chart: Child;
  readonly wasted: number | null;
  /** Days in a row; 0 outside Daily. */
  readonly streak: number;
}

export interface ResultPlan {
  readonly record: Pick<GameRecord, 'mode' | 'rivalLevel' | 'result'>;
  readonly isBest: boolean;
  readonly comparison: string | null;
  readonly studying: Promise<Findings>;
  readonly onClose: () => void;
  readonly offer: () => Child;
  readonly again: Act;
  readonly watch: Act;
  readonly share: Act;
  readonly raceBest: Act | null;
  readonly exit: Act;
}

/** What players of this mode care about, leaving out what the headline has said. */
function figuresFor({ rankBy, rules, cascade, timeLimit, startLevels }: Mode): Figure[] {
  const wanted: (Figure | false | undefined | 0)[] = [
    rankBy === 'win' && 'sent',
    'lines',
    startLevels && 'level',
    cascade && 'stage',
    rankBy === 'score' && !timeLimit && 'time',
    'pieces',
    'pace',
    ...((cascade ? ['bestChain'] : rules.feats ? ['quads', 'spins', 'bestCombo'] : []) as Figure[]),
  ];
  return wanted.filter((figure): figure is Figure => Boolean(figure));
}

export function openResult(plan: ResultPlan): void {
  let found: Findings = { chart: null, wasted: null, streak: 0 };
  const { record } = plan;
  const mode = MODES[record.mode];
  const entry = (name: string, value: string) =>
    h('div', {}, h('dt', {}, name), h('dd', {}, value));
  const figures = (): Child[] => [
    ...figuresFor(mode).map((figure) =>
      entry(t.stats[figure], figureText(figure, record.result, mode)),
    ),
    record.result.perfects > 0 && entry(t.stats.perfects, String(record.result.perfects)),
    found.wasted !== null && entry(t.stats.wasted, String(found.wasted)),
  ];
  const remarks = () => [plan.comparison, found.streak && t.streak(found.streak)].filter(Boolean);
  const sheet = new Sheet({
    name: 'result',
    title: () => `${t.modes[record.mode].name} · ${verdict(record.mode, record.result)}`,
    noCloseButton: true,
    onDismiss: plan.exit,
    onClose: plan.onClose,
    body: () => [
      h(
        'div',
        'summary',
        h('p', 'headline', headline(record), plan.isBest && h('mark', {}, t.result.newBest)),
        h('p', 'note', remarks().join(' · ')),
        h('dl', 'figures', ...figures()),
      ),
      h(
        'div',
        'onward',
        h('div', 'chart-slot', found.chart),
        primary(t.result.again, plan.again),
        row(
          button(t.result.watch, plan.watch),
          button(t.result.share, plan.share),
          button(t.pause.exit, plan.exit),
        ),
        plan.raceBest && button(t.result.raceBest, plan.raceBest, 'plain'),
        plan.offer(),
      ),
    ],
  });
  void plan.studying.then((findings) => {
    found = findings;
    if (sheet.isOpen) sheet.render();
  });
}
