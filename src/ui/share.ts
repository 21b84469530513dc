import { t } from '../i18n/language';
import { button, row } from './buttons';
import { h, type Child } from './dom';
import { saveFile } from './files';
import { notify } from './notices';
import { Sheet } from './sheets';

export interface Shareable {
  readonly label: string;
  readonly text: string;
  readonly file?: File;
}

/** Chat apps begin to cut links at about this length. */
const LONG_LINK = 4000;

function section({ label, text, file }: Shareable): Child[] {
  const rows = text.split('\n').length;
  const field = h('textarea', { rows, readOnly: true, value: text, onfocus: () => field.select() });
  const isLong = file && text.length > LONG_LINK;

  // Neither the clipboard nor sharing exists over plain http, as on a home network.
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      notify(t.share.copied);
    } catch {
      field.focus();
      notify(t.share.copyByHand);
    }
  };
  const parcel = isLong && navigator.canShare?.({ files: [file] }) ? { files: [file] } : { text };
  // Closing the system's sheet rejects, and is no fault.
  const send = () => navigator.share(parcel).catch(() => {});

  return [
    h('label', 'field', label, field),
    isLong && h('p', 'note', t.share.long),
    row(
      'share' in navigator && button(t.share.send, send),
      button(t.share.copy, copy),
      file && button(t.share.saveFile, () => saveFile(file)),
    ),
  ];
}

export const openShare = (items: readonly Shareable[]): Sheet =>
  new Sheet({ name: 'share', title: () => t.share.title, body: () => items.flatMap(section) });
