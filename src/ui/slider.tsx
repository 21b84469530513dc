import type { InputHTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';

/** A finger that has gone this far sideways is dragging the slider, not scrolling past it. */
const DRAG_PX = 8;

interface Props extends Pick<InputHTMLAttributes, 'min' | 'max' | 'step' | 'aria-valuetext'> {
  value: number;
  onChange: (value: number) => void;
}

/** Browsers move a slider as soon as it is touched. This one waits to see what the touch is. */
export function Slider({ value, onChange, ...more }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const touch = useRef<{ x: number; y: number; wanted: number | null; isScroll: boolean } | null>(
    null,
  );

  function onInput(): void {
    const wanted = input.current!.valueAsNumber;
    if (!touch.current) return onChange(wanted);
    touch.current.wanted = wanted;
    input.current!.valueAsNumber = value;
  }
  function accept(): void {
    const { wanted = null, isScroll } = touch.current ?? {};
    if (isScroll) return;
    touch.current = null;
    if (wanted !== null) onChange(wanted);
  }
  function onPointerMove({ clientX, clientY }: PointerEvent): void {
    const { x = clientX, y = clientY } = touch.current ?? {};
    if (Math.abs(clientX - x) > Math.max(DRAG_PX, Math.abs(clientY - y))) accept();
  }
  return (
    <input
      ref={input}
      type="range"
      {...more}
      value={value}
      onInput={onInput}
      onPointerDown={({ pointerType, clientX: x, clientY: y }) =>
        (touch.current = pointerType === 'mouse' ? null : { x, y, wanted: null, isScroll: false })
      }
      onPointerMove={onPointerMove}
      onPointerUp={accept}
      onPointerCancel={() => touch.current && (touch.current.isScroll = true)}
      onTouchEnd={() => (touch.current = null)}
    />
  );
}
