import './replay.css';
import { clock } from '../../i18n/figures';
import { t } from '../../i18n/language';
import { Button, IconButton } from '../../ui/button';
import type { ReplayPage } from './replay';

export const REPLAY_BAR_HEIGHT = 152;
const STOPS = 500;

type Props = { page: ReplayPage };

/** Ticks at the pieces that wasted presses, and taller ones at those that made holes. */
function Marks({ page: { pieces, replay } }: Props) {
  const ticks = (flaw: 'holes' | 'wasted', top: number) => {
    const flawed = pieces.value.filter((piece) => piece[flaw]);
    const stops = new Set(flawed.map(({ spawnedAt }) => (spawnedAt / replay.duration).toFixed(3)));
    return <path class={flaw} d={[...stops].map((x) => `M${x} ${top}V1`).join('')} />;
  };
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
      {[ticks('wasted', 0.45), ticks('holes', 0)]}
    </svg>
  );
}

/** The only part that renders as the replay plays. */
function Position({ page }: Props) {
  const { terms, duration } = page.replay;
  const [time, pieces] = [page.scene.time.value, page.pieces.value];
  const index = Math.max(
    0,
    pieces.findLastIndex(({ spawnedAt }) => spawnedAt <= time),
  );
  const { holes, wasted } = pieces.at(index) ?? {};
  const caption = [
    pieces.length > 0 ? t.replay.piece(index + 1, pieces.length) : t.modes[terms.mode].name,
    holes && t.replay.holes(holes),
    wasted && t.callouts.wasted(wasted),
  ];
  const position = `${clock(time)} / ${clock(duration)}`;
  return (
    <>
      <p class="note">
        <span>{caption.filter(Boolean).join(' · ')}</span>
        <span>{position}</span>
      </p>
      <div class="scrubber">
        <Marks page={page} />
        <input
          type="range"
          max={STOPS}
          value={Math.round((time / (duration || 1)) * STOPS)}
          aria-label={t.replay.position}
          aria-valuetext={position}
          onInput={({ currentTarget }) =>
            page.scene.seek(Math.round((currentTarget.valueAsNumber / STOPS) * duration))
          }
        />
      </div>
    </>
  );
}

export function ReplayBar({ page }: Props) {
  const { speed, playing, game } = page.scene;
  const does = playing.value ? 'pause' : 'play';
  return (
    <div class="replay-bar" role="group" aria-label={t.replay.title}>
      <Position page={page} />
      <div class="row">
        <Button
          class="square"
          label={`${speed.value}×`}
          aria-label={t.replay.speed(speed.value)}
          onClick={() => page.changeSpeed()}
        />
        <IconButton icon="previous" label={t.replay.previous} onClick={() => page.step(-1)} />
        <IconButton
          class="primary"
          icon={does}
          label={t.replay[does]}
          onClick={() => page.toggle()}
        />
        <IconButton icon="next" label={t.replay.next} onClick={() => page.step(1)} />
        <IconButton icon="flag" label={t.replay.nextSlip} onClick={() => page.nextSlip()} />
      </div>
      <div class="row">
        <Button label={t.replay.fromHere} onClick={() => page.playFromHere()} />
        {game.variant.ranking?.lead && (
          <Button class="narrow" label={t.replay.race} onClick={() => page.race()} />
        )}
        <IconButton icon="share" label={t.result.share} onClick={() => page.share()} />
      </div>
    </div>
  );
}
