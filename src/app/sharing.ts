import { MODES } from '../core/modes';
import type { Replay } from '../core/replay';
import { dailyDate } from '../data/daily';
import type { GameRecord } from '../data/records';
import { readReplay, REPLAY_FILE, replayToFile, replayToLink } from '../data/replay-link';
import { t } from '../i18n/language';
import { openPaste } from '../ui/paste';
import { openShare, type Shareable } from '../ui/share';
import { headline } from '../ui/stats';
import { homeAddress } from './address';
import type { App } from './app';
import { complaintFrom, textOf } from './complaints';
import type { Study } from './study';

export const openReplay = (app: App, source: string | File): Promise<string | null> =>
  complaintFrom(async () => app.go.watch(await readReplay(await textOf(source))));

export function askForReplay(app: App): void {
  const { open: title, paste: prompt, openLink: accept, openFile: file } = t.records;
  openPaste({ title, prompt, accept, file, open: (source) => openReplay(app, source) });
}

export async function shareReplay(replay: Replay, first: Shareable[] = []): Promise<void> {
  const { mode, seed } = replay.terms;
  const name = `bitfall-${mode}-${seed}${REPLAY_FILE.extension}`;
  const file = new File([await replayToFile(replay)], name, { type: REPLAY_FILE.type });
  const text = await replayToLink(replay, homeAddress());
  openShare([...first, { label: t.share.link, text, file }]);
}

const BARS = '▁▂▃▄▅▆▇█';
const SLICES = 12;

/** A bar for each slice of the game, as tall as what was scored in it. */
function sparkline(pieces: Study['pieces'], duration: number): string {
  const scoreBy = (slice: number): number =>
    pieces.findLast(({ lockedAt }) => lockedAt <= (duration * slice) / SLICES)?.score ?? 0;
  const gains = Array.from({ length: SLICES }, (_, i) => scoreBy(i + 1) - (i && scoreBy(i)));
  const most = Math.max(1, ...gains);
  return gains.map((gain) => BARS[Math.round((gain / most) * (BARS.length - 1))]).join('');
}

/** A Daily result as a few lines for a chat. It gives away nothing of the pieces. */
export function dailyText(record: GameRecord, { pieces, streak }: Study): Shareable {
  const { mode, seed, result } = record;
  const figures = [headline(record), t.lines(result.lines), ...(streak ? [t.streak(streak)] : [])];
  const lines = [
    `Bitfall ${t.modes[mode].name} ${dailyDate(seed) ?? seed}`,
    figures.join(' · '),
    sparkline(pieces, MODES[mode].timeLimit ?? result.time),
    `${homeAddress()}?mode=${mode}`,
  ];
  return { label: t.share.text, text: lines.join('\n') };
}
