import { changeSettings, settings } from '../../app/store';
import { RANGES, type Settings } from '../../data/settings';
import { t } from '../../i18n/language';
import type { Act } from '../../ui/button';
import { Choices, Toggle } from '../../ui/fields';

// Each control finds its label, value and range by the name of its setting.

type Labelled = keyof Settings & keyof typeof t.settings;
type Holding<T> = { [Name in Labelled]: Settings[Name] extends T ? Name : never }[Labelled];

const setterOf = (name: Labelled) => (value: unknown) => changeSettings({ [name]: value });

export const Switch = ({ name }: { name: Holding<boolean> }) => (
  <Toggle label={t.settings[name]} value={settings[name]} onChange={setterOf(name)} />
);

export const Choice = ({
  name,
  names,
}: {
  name: Holding<string>;
  names: Record<string, string>;
}) => (
  <div class="field">
    <span aria-hidden>{t.settings[name]}</span>
    <Choices
      label={t.settings[name]}
      values={Object.keys(names)}
      value={settings[name]}
      nameOf={(value) => names[value]}
      onChange={setterOf(name)}
    />
  </div>
);

interface SliderProps {
  name: Holding<number>;
  describe: (value: number) => string;
  step?: number;
  /** For a setting whose 0 means "instant", and so belongs after its highest value. */
  zeroIsMost?: boolean;
  onChange?: Act;
}

export function Slider({ name, describe, step, zeroIsMost, onChange }: SliderProps) {
  const [min, max] = RANGES[name].map((end) => end + (zeroIsMost ? 1 : 0));
  const value = settings[name] || (zeroIsMost ? max : 0);
  const reading = describe(settings[name]);
  const onInput = ({ currentTarget }: Event): void => {
    const chosen = (currentTarget as HTMLInputElement).valueAsNumber;
    setterOf(name)(zeroIsMost && chosen === max ? 0 : chosen);
    onChange?.();
  };
  return (
    <label class="field">
      <span>
        {t.settings[name]}
        <b aria-hidden>{reading}</b>
      </span>
      <input type="range" {...{ min, max, step, value, onInput }} aria-valuetext={reading} />
    </label>
  );
}
