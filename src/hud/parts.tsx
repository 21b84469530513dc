import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { FULL } from '../core/pattern';
import { t } from '../i18n/language';
import { holding } from '../ui/fields';
import type { Box } from '../view/layout';
import type { Scoreboard } from './scoreboard';

// Each part reads its own signal, so that a change in play renders nothing else.

type Part<T> = { box?: Box } & T;

export const placed = (box?: Box) =>
  box && `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;

type FrameProps = {
  name: string;
  label: string;
  canvas: Element;
  isEmpty?: ReadonlySignal<boolean>;
};

export const Frame = ({ box, name, label, canvas, isEmpty }: Part<FrameProps>) => (
  <div
    class={`frame ${name} ${isEmpty?.value ? 'empty' : ''}`}
    style={placed(box)}
    data-label={label}
    ref={holding(canvas)}
  />
);

export const Figures = ({ box, figures }: Part<Pick<Scoreboard, 'figures'>>) => (
  <dl class="stats" style={placed(box)}>
    {figures.map(({ name, text }) => (
      <div key={text} class={`stat-${name}`}>
        <dt>{t.stats[name]}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
);

export const Meter = ({ box, share }: Part<{ share: ReadonlySignal<number> }>) => (
  <div class="meter" style={placed(box)}>
    <i style={{ transform: `scaleY(${share.value})` }} />
  </div>
);

/** Each row's bitmask in hex, beside the row. */
export const Gutter = ({ box, masks }: Part<{ masks: { value: number[] } }>) => (
  <div class="gutter" style={placed(box)} aria-hidden>
    {masks.value.toReversed().map((mask) => (
      <span class={mask === FULL ? 'full' : mask ? 'filled' : ''}>
        {mask.toString(16).toUpperCase().padStart(3, '0')}
      </span>
    ))}
  </div>
);

export const CalloutText = ({ box, lines }: Part<{ lines: ReadonlySignal<readonly string[]> }>) => (
  <div class="callout" style={placed(box)} aria-live="polite">
    {lines.value.length > 0 && (
      <p key={lines.value}>
        {lines.value.map((line, i) => (i ? <span>{line}</span> : <b>{line}</b>))}
      </p>
    )}
  </div>
);

export const Banner = ({
  box,
  text: { value },
}: Part<{ text: ReadonlySignal<string | number | null> }>) => (
  <div class="banner" style={placed(box)} aria-live="polite">
    {value && (
      <p key={value} class={typeof value === 'number' ? 'count' : 'words'}>
        {value}
      </p>
    )}
  </div>
);

/** Space is the game's, except on a button that has just been tabbed to. */
export function Toolbar({ box, children }: Part<{ children: ComponentChildren }>) {
  const wasTabbedTo = useRef(false);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code !== 'Space') wasTabbedTo.current = false;
    else if (wasTabbedTo.current && event.target instanceof HTMLButtonElement)
      event.stopPropagation();
  };
  return (
    <div
      class="bar"
      style={placed(box)}
      onKeyDown={onKeyDown}
      onKeyUp={({ code }) => (wasTabbedTo.current ||= code === 'Tab')}
      onFocusOut={() => (wasTabbedTo.current = false)}
    >
      {children}
    </div>
  );
}
