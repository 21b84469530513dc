import type { PieceNote } from '../bot/review';
import type { Match } from '../core/match';
import type { Replay } from '../core/replay';
import { streak } from '../data/daily';
import { playThrough } from '../data/play-through';
import { beats, merit, recordOf, type GameRecord } from '../data/records';
import { t } from '../i18n/language';
import type { Filed } from '../platform/storage/archive';
import type { Act } from '../ui/buttons';
import type { Child } from '../ui/dom';
import { notify } from '../ui/notices';
import { openResult } from '../ui/result';
import { headline } from '../ui/stats';
import type { App } from './app';

interface Ending {
  readonly match: Match;
  readonly race: Replay | undefined;
  readonly filed: Filed | null;
  readonly again: Act;
}

const UNFILED = { id: '', startedAt: 0, endedAt: 0 };

const raceRemark = (ours: GameRecord, theirs: GameRecord): string =>
  t.result[beats(ours, theirs) ? 'raceWon' : 'raceLost'](headline(theirs));

/** The extra presses of a whole game; null if none of it was played by keys. */
function totalWasted(pieces: readonly PieceNote[]): number | null {
  const judged = pieces.flatMap(({ wasted }) => wasted ?? []);
  return judged.length > pieces.length / 2 ? judged.reduce((sum, wasted) => sum + wasted) : null;
}

export async function showResult(app: App, { match, race, filed, again }: Ending): Promise<void> {
  const { replay, game } = match;
  const record = filed?.record ?? recordOf(match, UNFILED);
  const before = filed?.previousBest ?? null;
  const isBest = filed !== null && beats(record, before) && merit(record) !== 0;
  const best = isBest ? record : before;
  const canRace = best?.hasReplay && game.mode.rankBy !== 'win';

  app.offers.hasPlayed = true;
  let days = 0;
  let pieces: PieceNote[] = [];
  let chart = (): Child => null;
  const raced = race && recordOf(await playThrough(race), UNFILED);
  const sheet = openResult({
    record,
    isBest,
    remarks: () => [
      ...(raced ? [raceRemark(record, raced)] : []),
      ...(before && !isBest ? [t.title.best(headline(before))] : []),
      ...(days > 0 ? [t.streak(days)] : []),
    ],
    chart: () => chart(),
    wasted: () => totalWasted(pieces),
    offer: () => app.offers.strip(),
    again,
    exit: () => app.go.title(),
    watch: () => app.go.watch(replay),
    raceBest: canRace ? () => withReplay(app, best, (run) => app.go.race(run)) : null,
    share: async () => {
      const { dailyText, shareReplay } = await import('./sharing');
      await shareReplay(replay, game.mode.daily ? [dailyText(record, pieces, days)] : []);
    },
  });
  if (isBest) app.sound.cue('best');

  const [{ review }, { gameChart }] = await Promise.all([
    import('../bot/review'),
    import('../ui/charts'),
  ]);
  if (game.mode.daily) days = streak(await app.archive.records(), Date.now());
  pieces = await review(replay);
  chart = () => gameChart(pieces, game.mode.rankBy === 'score' ? 'score' : 'lines');
  if (sheet.isOpen) sheet.render();
}

export async function withReplay(
  app: App,
  { id }: GameRecord,
  use: (replay: Replay) => Promise<void>,
): Promise<void> {
  const replay = await app.archive.replay(id);
  if (replay) await use(replay);
  else notify(t.records.gone);
}
