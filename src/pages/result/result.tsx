import './result.css';
import { signal } from '@preact/signals';
import type { Navigator } from '../../app/navigator';
import { hasPlayed, Offer } from '../../app/offers';
import { reviewed } from '../../app/reviewed';
import { raceRoute, TITLE, type DialogRoute } from '../../app/route';
import { withReplay } from '../../app/stored-replays';
import type { PieceNote } from '../../bot/review';
import { streak } from '../../data/daily';
import { playThrough } from '../../data/play-through';
import { beats, merit, recordOf } from '../../data/records';
import { t } from '../../i18n/language';
import { headline, verdict } from '../../i18n/results';
import type { Sound } from '../../platform/sound/sound';
import type { Archive } from '../../platform/storage/archive';
import { Button } from '../../ui/button';
import type { Dialog } from '../../ui/dialog';
import { Figures, GameChart } from './details';

const UNFILED = { id: '', startedAt: 0, endedAt: 0 };

export async function resultDialog(
  { match, race, filed, again }: DialogRoute & { name: 'result' },
  navigator: Navigator,
  archive: Archive,
  sound: Sound,
): Promise<Dialog> {
  const { replay } = match;
  const { daily, ranking } = match.game.variant;
  const record = filed?.record ?? recordOf(match, UNFILED);
  const isBest = filed !== null && beats(record, filed.previousBest) && merit(record) !== 0;
  const best = isBest ? record : filed?.previousBest;
  const raced = race && recordOf(await playThrough(race), UNFILED);
  const days = daily ? streak(await archive.records(), Date.now()) : 0;
  const pieces = signal<PieceNote[] | null>(null);
  void reviewed(replay).then((review) => (pieces.value = review.pieces));
  hasPlayed.value = true;
  if (isBest) sound.cue('best');

  /** With the run that it raced, or else with the best that still stands. */
  const comparison = () => {
    if (raced) return t.result[beats(record, raced) ? 'raceWon' : 'raceLost'](headline(raced));
    return best && !isBest && t.title.best(headline(best));
  };
  const exit = () => navigator.go(TITLE);
  const raceBest = () => withReplay(archive, best!, (run) => navigator.go(raceRoute(run)));
  const View = () => (
    <>
      <div class="summary">
        <p class="headline">
          {headline(record)}
          {isBest && <mark>{t.result.newBest}</mark>}
        </p>
        <p class="note">{[comparison(), days && t.streak(days)].filter(Boolean).join(' · ')}</p>
        <Figures record={record} pieces={pieces.value ?? []} />
      </div>
      <div class="summary">
        <div class="chart-slot">
          {pieces.value && (
            <GameChart pieces={pieces.value} by={ranking?.unit === 'score' ? 'score' : 'lines'} />
          )}
        </div>
        <Button primary label={t.result.again} onClick={again} />
        <div class="row">
          <Button
            label={t.result.watch}
            onClick={() => navigator.go({ name: 'replay', source: replay })}
          />
          <Button
            label={t.result.share}
            onClick={() => navigator.open({ name: 'share', replay, record })}
          />
          <Button label={t.pause.exit} onClick={exit} />
        </div>
        {best?.hasReplay && ranking?.lead && (
          <Button class="plain" label={t.result.raceBest} onClick={raceBest} />
        )}
        <Offer navigator={navigator} />
      </div>
    </>
  );
  const title = () => `${t.modes[record.mode].name} · ${verdict(record)}`;
  return {
    name: 'result',
    title,
    View,
    noCloseButton: true,
    commands: { back: exit, restart: again },
  };
}
