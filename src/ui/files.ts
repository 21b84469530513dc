import { button } from './buttons';
import { h } from './dom';

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  h('a', { href, download: file.name }).click();
  // Safari asks before it downloads, and reads the address only afterwards.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that opens the device's file picker. */
export function fileButton(label: string, chosen: (file: File) => unknown): HTMLElement {
  const picker = h('input', { type: 'file', hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    // So that the same file can be chosen again.
    picker.value = '';
    if (file) chosen(file);
  };
  return h(
    'div',
    'row',
    button(label, () => picker.click()),
    picker,
  );
}
