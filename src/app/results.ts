import type { Match } from '../core/match';
import { canRace } from '../core/modes';
import type { Replay } from '../core/replay';
import { beats, merit, recordOf, type GameRecord } from '../data/records';
import { t } from '../i18n/language';
import type { Filed } from '../platform/storage/archive';
import type { Act } from '../ui/buttons';
import { notify } from '../ui/notices';
import { openResult } from '../ui/result';
import { headline } from '../ui/stats';
import type { App } from './app';

interface Ending {
  readonly match: Match;
  /** The run that was raced, played to its end. */
  readonly raced: Match | undefined;
  readonly filed: Filed | null;
  readonly again: Act;
}

const UNFILED = { id: '', startedAt: 0, endedAt: 0 };

/** How the game compares: with the run that it raced, or else with the best that still stands. */
function comparison(
  ours: GameRecord,
  raced: Match | undefined,
  best: GameRecord | null,
): string | null {
  if (!raced) return best && best !== ours ? t.title.best(headline(best)) : null;
  const theirs = recordOf(raced, UNFILED);
  return t.result[beats(ours, theirs) ? 'raceWon' : 'raceLost'](headline(theirs));
}

export function showResult(app: App, { match, raced, filed, again }: Ending): void {
  const { replay, game } = match;
  const record = filed?.record ?? recordOf(match, UNFILED);
  const before = filed?.previousBest ?? null;
  const isBest = filed !== null && beats(record, before) && merit(record) !== 0;
  const best = isBest ? record : before;
  const closing = new AbortController();
  const studying = import('./study').then(({ study }) => study(app, replay, closing.signal));

  app.offers.hasPlayed = true;
  if (isBest) app.sound.cue('best');
  openResult({
    record,
    isBest,
    comparison: comparison(record, raced, best),
    studying,
    offer: () => app.offers.strip(),
    again,
    exit: () => app.go.title(),
    watch: () => app.go.watch(replay),
    raceBest:
      best?.hasReplay && canRace(game.mode)
        ? () => withReplay(app, best, (run) => app.go.race(run))
        : null,
    share: async () => {
      const { dailyText, shareReplay } = await import('./sharing');
      await shareReplay(replay, game.mode.daily ? [dailyText(record, await studying)] : []);
    },
    onClose: () => closing.abort(),
  });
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
