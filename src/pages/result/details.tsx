import type { PieceNote } from '../../bot/review';
import { VISIBLE_ROWS } from '../../core/pattern';
import { figureOf } from '../../core/result';
import { VARIANTS } from '../../core/variants';
import type { GameRecord } from '../../data/records';
import { figureText, grouped } from '../../i18n/figures';
import { t } from '../../i18n/language';
import { Chart, type Point } from '../../ui/charts';

const Entry = ({ name, text }: { name: keyof typeof t.stats; text: string }) => (
  <div>
    <dt>{t.stats[name]}</dt>
    <dd>{text}</dd>
  </div>
);

export function Figures({
  record: { mode, result },
  pieces,
}: {
  record: GameRecord;
  pieces: PieceNote[];
}) {
  const judged = pieces.flatMap(({ wasted }) => wasted ?? []);
  const wasted = judged.reduce((sum, presses) => sum + presses, 0);
  return (
    <dl class="figures">
      {VARIANTS[mode].summary?.map((name) => (
        <Entry name={name} text={figureText(...figureOf(result, name))} />
      ))}
      {result.perfects > 0 && <Entry name="perfects" text={grouped(result.perfects)} />}
      {judged.length > pieces.length / 2 && <Entry name="wasted" text={grouped(wasted)} />}
    </dl>
  );
}

/** How a game's score or lines grew, over how high the stack stood. */
export function GameChart({ pieces, by }: { pieces: PieceNote[]; by: 'score' | 'lines' }) {
  const last = pieces.at(-1);
  const through = (figure: 'height' | typeof by, most: number): Point[] => [
    [0, 0],
    ...pieces.map((note): Point => [
      note.lockedAt / (last?.lockedAt || 1),
      Math.min(1, note[figure] / most),
    ]),
  ];
  const area: Point[] = [...through('height', VISIBLE_ROWS), [1, 0]];
  return (
    <Chart
      label={t.result.chart(t.stats[by])}
      series={{ area, line: through(by, last?.[by] || 1) }}
    >
      <span class="line">{t.stats[by]}</span>
      <span class="area">{t.result.stack}</span>
    </Chart>
  );
}
