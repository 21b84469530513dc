import * as v from 'valibot';
import { DEFAULT_HANDLING, MAX_HANDLING } from '../core/action';
import { CONTROLS, DEFAULT_KEYS, type Control } from '../core/controls';
import { FASTEST_LEVEL } from '../core/gravity';
import { MODE_IDS } from '../core/variants';
import { RIVAL_LEVELS } from '../core/variants/versus';

/** The least and the most of each number that a player can set. */
export const RANGES = {
  das: [0, MAX_HANDLING.das],
  arr: [0, MAX_HANDLING.arr],
  softFactor: [0, MAX_HANDLING.softFactor],
  dasCut: [0, MAX_HANDLING.dasCut],
  columnPx: [12, 48],
  flickSpeed: [400, 2000],
  effectsVolume: [0, 100],
  musicVolume: [0, 100],
  startLevel: [1, FASTEST_LEVEL],
  rivalLevel: [1, RIVAL_LEVELS],
} as const;

function whole(name: keyof typeof RANGES, usual: number) {
  const [least, most] = RANGES[name];
  return v.optional(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), usual);
}
const flag = (usual: boolean) => v.optional(v.boolean(), usual);
/** The first option is the default. */
const choice = <const T extends string>(...options: [T, ...T[]]) =>
  v.optional(v.picklist(options), options[0]);
const name = v.pipe(v.string(), v.maxLength(40));

const keysOf = (control: Control) =>
  v.optional(v.pipe(v.array(name), v.maxLength(2)), () => [...DEFAULT_KEYS[control]]);
const keys = Object.fromEntries(CONTROLS.map((control) => [control, keysOf(control)]));

/** Every setting has a default, so adding one needs no migration. */
export const SettingsSchema = v.object({
  mode: v.optional(v.picklist(MODE_IDS), 'marathon'),
  startLevel: whole('startLevel', 1),
  rivalLevel: whole('rivalLevel', 1),

  touch: choice('gestures', 'keypad'),
  keypadHand: choice('right', 'left'),
  columnPx: whole('columnPx', 24),
  /** CSS pixels a second. */
  flickSpeed: whole('flickSpeed', 900),
  tapTurn: choice('sides', 'swapped', 'cw', 'ccw'),
  flickUp: choice('hold', 'drop', 'half', 'nothing'),

  keys: v.optional(v.object(keys as Record<Control, ReturnType<typeof keysOf>>), {}),
  /** What the player's keyboard prints on each key code, learned as keys are bound. */
  keyLabels: v.optional(v.record(name, name), {}),
  das: whole('das', DEFAULT_HANDLING.das),
  arr: whole('arr', DEFAULT_HANDLING.arr),
  softFactor: whole('softFactor', DEFAULT_HANDLING.softFactor),
  dasCut: whole('dasCut', DEFAULT_HANDLING.dasCut),

  /** Themes and languages are named freely, so a new one changes no format. */
  theme: v.optional(name, 'night'),
  language: v.optional(name, 'auto'),
  motion: choice('auto', 'full', 'reduced'),
  ghost: flag(true),
  marks: flag(false),
  gutter: flag(false),
  finesseTips: flag(false),

  effectsVolume: whole('effectsVolume', 60),
  musicVolume: whole('musicVolume', 0),
  haptics: flag(true),

  lessonOffered: flag(false),
  installOffered: flag(false),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const defaultSettings = (): Settings => v.parse(SettingsSchema, {});
