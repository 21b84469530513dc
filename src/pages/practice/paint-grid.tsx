import type { Signal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { VISIBLE_ROWS, WIDTH } from '../../core/pattern';
import { t } from '../../i18n/language';

const EMPTY = '.';

/** A board as one letter a cell, from the top left. */
export const cellsOf = (rows: readonly string[]): string =>
  rows.join('').padStart(VISIBLE_ROWS * WIDTH, EMPTY);

/** Top first, without the empty rows above the stack. */
export const rowsOf = (cells: string): string[] =>
  cells.replace(/^(\.{10})+/, '').match(/.{10}/g) ?? [];

export const paintName = (paint: string): string =>
  ({ X: t.practice.garbage, [EMPTY]: t.practice.empty })[paint] ?? paint;
export const colourOf = (paint: string) => (paint === EMPTY ? '' : `background: var(--${paint})`);

/** A well whose cells can be painted: by dragging, or with the arrow keys and Space. */
export function PaintGrid({ cells, paint }: { cells: Signal<string>; paint: string }) {
  const height = cells.value.length / WIDTH;
  const [focused, setFocused] = useState((height - 1) * WIDTH);
  /** What the stroke under way lays down. One that starts on its own colour rubs out. */
  const stroke = useRef<string | null>(null);
  const paintAt = (i: number): void => {
    stroke.current ??= cells.value[i] === paint ? EMPTY : paint;
    cells.value = cells.value.slice(0, i) + stroke.current + cells.value.slice(i + 1);
  };
  const onPointer = ({ type, buttons, clientX, clientY, currentTarget }: PointerEvent): void => {
    if (type === 'pointerdown') stroke.current = null;
    const i = [...(currentTarget as Element).children].indexOf(
      document.elementFromPoint(clientX, clientY)!,
    );
    if (buttons && i >= 0) paintAt(i);
  };
  const onClick = (i: number, { detail }: MouseEvent): void => {
    stroke.current = null;
    // A click that no pointer made came from a key, a gamepad or a screen reader.
    if (detail === 0) paintAt(i);
  };
  return (
    <div
      class="paint-grid"
      role="group"
      aria-label={t.hud.well}
      style={{ aspectRatio: `${WIDTH} / ${height}` }}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
    >
      {[...cells.value].map((cell, i) => (
        <button
          type="button"
          tabIndex={i === focused ? 0 : -1}
          aria-label={t.practice.cell(
            (i % WIDTH) + 1,
            height - Math.floor(i / WIDTH),
            paintName(cell),
          )}
          data-paint={cell}
          style={colourOf(cell)}
          onFocus={() => setFocused(i)}
          onClick={(event) => onClick(i, event)}
        />
      ))}
    </div>
  );
}
