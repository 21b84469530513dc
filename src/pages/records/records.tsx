import './records.css';
import { useState } from 'preact/hooks';
import type { Navigator } from '../../app/navigator';
import { raceRoute, TITLE, type DialogRoute } from '../../app/route';
import { settings } from '../../app/store';
import { withReplay } from '../../app/stored-replays';
import { MODE_IDS, VARIANTS } from '../../core/variants';
import { streak } from '../../data/daily';
import { beats, bestOf, merit, type GameRecord } from '../../data/records';
import { day, moment } from '../../i18n/figures';
import { t } from '../../i18n/language';
import { headline, meritText, verdict } from '../../i18n/results';
import type { Archive } from '../../platform/storage/archive';
import { Button, IconButton } from '../../ui/button';
import { Chart, type Point } from '../../ui/charts';
import type { Dialog } from '../../ui/dialog';
import { Choices } from '../../ui/fields';
import { pasteDialog } from '../../ui/paste';

const PAGE = 20;
const CHARTED = 100;
const RANKED = MODE_IDS.filter((mode) => VARIANTS[mode].ranking);

/** Game after game: each result as a dot, and the best so far as a line. */
function Progress({ games }: { games: GameRecord[] }) {
  const merits = games.map((game) => merit(game)!);
  const [low, high] = [Math.min(...merits), Math.max(...merits)];
  const at = (game: GameRecord, i: number): Point => [
    i / (games.length - 1),
    high > low ? (merit(game)! - low) / (high - low) : 0.5,
  ];
  let best = games[0];
  const line = games.map((game) => (best = beats(game, best) ? game : best)).map(at);
  return (
    <Chart label={t.records.progressChart(games.length)} series={{ line, dots: games.map(at) }}>
      <span>{day(games[0].endedAt)}</span>
      <span>{[low, high].map((value) => meritText(best.mode, value)).join(' – ')}</span>
      <span>{day(games.at(-1)!.endedAt)}</span>
    </Chart>
  );
}

export async function recordsDialog(
  route: DialogRoute & { name: 'records' },
  navigator: Navigator,
  archive: Archive,
): Promise<Dialog> {
  const records = await archive.records();
  const first = RANKED.find((mode) => mode === (route.mode ?? settings.mode)) ?? RANKED[0];
  const race = (game: GameRecord) =>
    withReplay(archive, game, (run) => navigator.go(raceRoute(run)));
  const watch = (game: GameRecord) => {
    const back = { ...TITLE, dialog: { ...route, mode: game.mode } };
    return withReplay(archive, game, (source) => navigator.go({ name: 'replay', source, back }));
  };
  const askForReplay = () => {
    const { open: title, paste: prompt, openLink: accept, openFile: file } = t.records;
    navigator.show(
      pasteDialog({ title, prompt, accept, file }, (source) =>
        navigator.go({ name: 'replay', source }),
      ),
    );
  };

  function View() {
    const [{ mode, listed }, show] = useState({ mode: first, listed: PAGE });
    const games = records.filter((record) => record.mode === mode);
    const charted = games.filter((game) => merit(game) !== null).slice(-CHARTED);
    const best = games.length > 0 && bestOf(games, games.at(-1)!);
    const days = VARIANTS[mode].daily ? streak(records, Date.now()) : 0;
    return (
      <>
        <Choices
          class="chips"
          label={t.title.mode}
          values={RANKED}
          value={mode}
          nameOf={(mode) => t.modes[mode].name}
          onChange={(mode) => show({ mode, listed: PAGE })}
        />
        {best && (
          <div class="summary">
            <p class="headline">{headline(best)}</p>
            <p class="note">
              {[t.records.best, moment(best.endedAt), days && t.streak(days)]
                .filter(Boolean)
                .join(' · ')}
            </p>
            <div class="row" hidden={!best.hasReplay}>
              <Button label={t.result.watch} onClick={() => watch(best)} />
              {VARIANTS[mode].ranking?.lead && (
                <Button label={t.replay.race} onClick={() => race(best)} />
              )}
            </div>
          </div>
        )}
        {charted.length > 1 && [<h3>{t.records.progress}</h3>, <Progress games={charted} />]}
        {games.length > 0 ? (
          <h3>{t.records.history}</h3>
        ) : (
          <p class="note blank">{t.records.none}</p>
        )}
        <ul class="history" hidden={games.length === 0}>
          {games
            .slice(-listed)
            .reverse()
            .map((game) => (
              <li key={game.id}>
                <b>
                  {headline(game)}
                  <small>{`${verdict(game)} · ${moment(game.endedAt)}`}</small>
                </b>
                {game.hasReplay && (
                  <IconButton
                    icon="play"
                    label={t.records.watchGame(headline(game))}
                    onClick={() => watch(game)}
                  />
                )}
              </li>
            ))}
        </ul>
        {games.length > listed && (
          <Button
            class="plain"
            label={t.records.older}
            onClick={() => show({ mode, listed: listed + PAGE })}
          />
        )}
        <Button label={t.records.open} onClick={askForReplay} />
      </>
    );
  }
  return { name: 'records', title: () => t.records.title, View };
}
