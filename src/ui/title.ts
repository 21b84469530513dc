import { MODE_IDS, MODES, type ModeId } from '../core/modes';
import type { Settings } from '../data/settings';
import { t } from '../i18n/language';
import { button, iconButton, primary, row, type Act } from './buttons';
import { attributed, h, type Child } from './dom';
import { choices, stepper } from './fields';
import { icon } from './icons';
import { keycaps, type KeyNames } from './key-names';
import { describeUnfinished, type UnfinishedGame } from './unfinished';

export interface TitlePlan {
  readonly settings: Settings;
  readonly picture: Child;
  readonly offer: Child;
  /** The best result and the streak of the chosen mode, where there are any. */
  readonly standing: string;
  readonly unfinished: readonly UnfinishedGame[];
  readonly keyNames: KeyNames;
  readonly choose: (patch: Partial<Settings>) => void;
  readonly play: Act;
  readonly resume: (id: string) => unknown;
  readonly open: Readonly<Record<'unfinished' | 'records' | 'settings' | 'about', Act>>;
}

/** A 4x4 bitmap for each mode, read like a Brick's mask. */
const EMBLEMS: Partial<Record<ModeId, number>> = {
  marathon: 0b0001_0011_0111_1111,
  sprint: 0b1100_0110_0110_1100,
  ultra: 0b1111_0110_0110_1111,
  daily: 0b0110_1001_1001_0110,
  versus: 0b1000_1101_1011_0001,
  cascade: 0b1010_0000_0101_1111,
  classic: 0b1111_1001_1001_1111,
  practice: 0b0100_1110_0000_1011,
};

function emblem(mode: ModeId): HTMLElement {
  const mask = EMBLEMS[mode] ?? 0b0000_0110_0110_0000;
  const bits = Array.from({ length: 16 }, (_, i) => h('i', mask & (0x8000 >> i) ? 'on' : ''));
  return attributed(h('span', 'emblem', ...bits), { 'aria-hidden': 'true' });
}

function modeOptions({ settings, choose }: TitlePlan): Child {
  const { startLevels, rivalLevels } = MODES[settings.mode];
  if (startLevels) {
    const set = (startLevel: number) => choose({ startLevel });
    return stepper(t.title.startLevel, settings.startLevel, startLevels, set);
  }
  const set = (rivalLevel: number) => choose({ rivalLevel });
  const name = (level: number) => t.rivals[level - 1];
  return rivalLevels
    ? stepper(t.title.rivalLevel, settings.rivalLevel, rivalLevels, set, name)
    : null;
}

function resumeRow({ unfinished: [latest], resume, open }: TitlePlan): Child {
  if (!latest) return null;
  const label = [t.title.continue, h('small', {}, describeUnfinished(latest))];
  return row(
    button(label, () => resume(latest.id), 'resume'),
    iconButton('list', t.title.unfinished, open.unfinished),
  );
}

function keyHints({ keyNames }: TitlePlan): HTMLElement {
  const first = (...controls: Parameters<KeyNames>[0][]) =>
    keycaps(controls.flatMap((control) => keyNames(control).slice(0, 1)));
  return h(
    'p',
    'key-hints',
    h('span', {}, first('left', 'right'), t.move),
    ...(['turn', 'drop', 'hold'] as const).map((key) => h('span', {}, first(key), t.controls[key])),
  );
}

export function titleContent(plan: TitlePlan): Child[] {
  const { settings, open } = plan;
  const faces = Object.fromEntries(MODE_IDS.map((id) => [id, [emblem(id), t.modes[id].name]]));
  const chooseMode = (mode: ModeId) => plan.choose({ mode });
  const links = (['records', 'settings', 'about'] as const).map((name) =>
    button([icon(name), t[name].title], open[name], 'plain'),
  );
  return [
    h(
      'div',
      'hero',
      plan.picture,
      h('h1', {}, 'Bitfall'),
      h('p', 'tagline', t.tagline),
      keyHints(plan),
    ),
    h(
      'div',
      'menu',
      choices(t.title.mode, faces as Record<ModeId, Child[]>, settings.mode, chooseMode, 'modes'),
      h(
        'div',
        'brief',
        h('p', {}, t.modes[settings.mode].aim),
        h('div', 'standing', modeOptions(plan), h('span', {}, plan.standing)),
      ),
      primary([icon('play'), t.title.play], plan.play),
      resumeRow(plan),
      plan.offer,
      row(...links),
    ),
  ];
}
