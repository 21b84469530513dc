import { homeAddress } from '../../app/address';
import { reviewed } from '../../app/reviewed';
import type { DialogRoute } from '../../app/route';
import type { Replay } from '../../core/replay';
import { VARIANTS } from '../../core/variants';
import { dailyDate, streak } from '../../data/daily';
import type { GameRecord } from '../../data/records';
import { REPLAY_FILE, replayToFile, replayToLink } from '../../data/replay-link';
import { t } from '../../i18n/language';
import { headline } from '../../i18n/results';
import type { Archive } from '../../platform/storage/archive';
import type { Dialog } from '../../ui/dialog';
import { shareDialog, type Shareable } from '../../ui/share';

const BARS = '▁▂▃▄▅▆▇█';
const SLICES = 12;

/** A bar for each slice of the game, as tall as what was scored in it. */
async function sparkline(replay: Replay): Promise<string> {
  const { match, pieces } = await reviewed(replay);
  const scoreBy = (slice: number): number =>
    pieces.findLast(({ lockedAt }) => lockedAt <= (match.game.rules.timeLimit * slice) / SLICES)
      ?.score ?? 0;
  const gains = Array.from({ length: SLICES }, (_, i) => scoreBy(i + 1) - (i && scoreBy(i)));
  const most = Math.max(1, ...gains);
  return gains.map((gain) => BARS[Math.round((gain / most) * (BARS.length - 1))]).join('');
}

/** A Daily result as a few lines for a chat. It gives away nothing of the pieces. */
async function dailyText(record: GameRecord, replay: Replay, archive: Archive): Promise<Shareable> {
  const { mode, seed, result } = record;
  const days = streak(await archive.records(), Date.now());
  const lines = [
    `Bitfall ${t.modes[mode].name} ${dailyDate(seed) ?? seed}`,
    [headline(record), t.lines(result.lines), ...(days ? [t.streak(days)] : [])].join(' · '),
    await sparkline(replay),
    `${homeAddress()}?mode=${mode}`,
  ];
  return { label: t.share.text, text: lines.join('\n') };
}

export async function shareReplayDialog(
  { replay, record }: DialogRoute & { name: 'share' },
  archive: Archive,
): Promise<Dialog> {
  const { mode, seed } = replay.terms;
  const name = `bitfall-${mode}-${seed}${REPLAY_FILE.extension}`;
  const file = new File([await replayToFile(replay)], name, { type: REPLAY_FILE.type });
  const link = { label: t.share.link, text: await replayToLink(replay, homeAddress()), file };
  const first = record && VARIANTS[mode].daily ? [await dailyText(record, replay, archive)] : [];
  return shareDialog(...first, link);
}
