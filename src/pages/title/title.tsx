import './title.css';
import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Navigator } from '../../app/navigator';
import { Offer } from '../../app/offers';
import { TITLE, type Route } from '../../app/route';
import { changeSettings, dialogs, keyNames, settings, type Page } from '../../app/store';
import type { Control } from '../../core/controls';
import { MODE_IDS, optionsOf, VARIANTS } from '../../core/variants';
import { streak } from '../../data/daily';
import { bestOf, type GameRecord } from '../../data/records';
import { optionsFor, withOption } from '../../data/settings';
import { t } from '../../i18n/language';
import { headline } from '../../i18n/results';
import type { Archive, Unfinished } from '../../platform/storage/archive';
import { Button, IconButton } from '../../ui/button';
import { Choices, Keycaps, Stepper } from '../../ui/fields';
import { notify } from '../../ui/notices';
import { Emblem, Picture } from './pictures';
import { describe, unfinishedDialog } from './unfinished';

function Standing({ records }: { records: readonly GameRecord[] }) {
  const { mode } = settings;
  const best = bestOf(records, { mode, ...optionsFor(settings, mode) });
  const days = VARIANTS[mode].daily ? streak(records, Date.now()) : 0;
  return (
    <div class="standing">
      {optionsOf(mode).map(([name, { values }]) => (
        <Stepper
          {...t.options[name]}
          values={values}
          value={optionsFor(settings, mode)[name]!}
          onChange={(value) => changeSettings(withOption(settings, mode, name, value))}
        />
      ))}
      <span>
        {[best && t.title.best(headline(best)), days && t.streak(days)].filter(Boolean).join(' · ')}
      </span>
    </div>
  );
}

const KeyHint = ({ controls, label }: { controls: Control[]; label: string }) => (
  <span>
    <Keycaps names={controls.flatMap((control) => keyNames(control).slice(0, 1))} />
    {label}
  </span>
);

export async function titlePage(navigator: Navigator, archive: Archive): Promise<Page> {
  const [records, unfinished] = [signal<GameRecord[]>([]), signal<Unfinished[]>([])];
  const load = async () => {
    [records.value, unfinished.value] = await Promise.all([
      archive.records(),
      archive.unfinished(),
    ]);
  };
  const resume = ({ id, mode }: Unfinished) =>
    navigator.go({ name: 'resume', id, mode, paused: false });
  const giveUp = async ({ id }: Unfinished): Promise<void> => {
    if (!(await archive.giveUp(id))) notify(t.notices.openElsewhere);
    await load();
    if (unfinished.value.length === 0) navigator.dismiss();
  };
  let isTouched = false;
  const play = () => {
    const { mode, touch, lessonOffered } = settings;
    const next: Route = { name: 'play', mode, choices: optionsFor(settings, mode) };
    return navigator.go(
      isTouched && touch === 'gestures' && !lessonOffered
        ? { name: 'lesson', next, back: TITLE }
        : next,
    );
  };

  function View() {
    const main = useRef<HTMLElement>(null);
    const latest = unfinished.value.at(0);
    useLayoutEffect(() => main.current!.querySelector<HTMLElement>('[autofocus]')!.focus(), []);
    // A dialog may have changed what is stored, as an import does.
    useLayoutEffect(() => void load(), [dialogs.value.length === 0]);
    return (
      <main
        class="title"
        ref={main}
        onPointerDown={(event) => (isTouched = event.pointerType === 'touch')}
      >
        <div class="hero">
          <Picture />
          <h1>Bitfall</h1>
          <p class="tagline">{t.tagline}</p>
          <p class="key-hints">
            <KeyHint controls={['left', 'right']} label={t.move} />
            {(['turn', 'drop', 'hold'] as const).map((key) => (
              <KeyHint controls={[key]} label={t.controls[key]} />
            ))}
          </p>
        </div>
        <div class="menu">
          <Choices
            class="modes"
            label={t.title.mode}
            values={MODE_IDS}
            value={settings.mode}
            nameOf={(mode) => [<Emblem mode={mode} />, t.modes[mode].name]}
            onChange={(mode) => changeSettings({ mode })}
          />
          <div class="brief">
            <p>{t.modes[settings.mode].aim}</p>
            <Standing records={records.value} />
          </div>
          <Button primary icon="play" label={t.title.play} onClick={play} />
          {latest && (
            <div class="row">
              <Button class="resume" label={t.title.continue} onClick={() => resume(latest)}>
                <small>{describe(latest)}</small>
              </Button>
              <IconButton
                icon="list"
                label={t.title.unfinished}
                onClick={() => navigator.show(unfinishedDialog(unfinished, resume, giveUp))}
              />
            </div>
          )}
          <Offer navigator={navigator} />
          <div class="row">
            {(['records', 'settings', 'about'] as const).map((name) => (
              <Button
                class="plain"
                icon={name}
                label={t[name].title}
                onClick={() => navigator.open({ name })}
              />
            ))}
          </div>
        </div>
      </main>
    );
  }
  await load();
  return { View, phase: 'title', commands: {} };
}
