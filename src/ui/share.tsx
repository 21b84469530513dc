import { useRef } from 'preact/hooks';
import { t } from '../i18n/language';
import { saveFile } from '../platform/save-file';
import { Button } from './button';
import type { Dialog } from './dialog';

import { notify } from './notices';

export interface Shareable {
  readonly label: string;
  readonly text: string;
  readonly file?: File;
}

/** Chat apps begin to cut links at about this length. */
const LONG_LINK = 4000;

export function Share({ label, text, file }: Shareable) {
  const field = useRef<HTMLTextAreaElement>(null);
  const isLong = file && text.length > LONG_LINK;
  // Neither the clipboard nor sharing exists over plain http, as on a home network.
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      notify(t.share.copied);
    } catch {
      field.current!.focus();
      notify(t.share.copyByHand);
    }
  };
  const data = isLong && navigator.canShare?.({ files: [file] }) ? { files: [file] } : { text };
  // Closing the system's sheet rejects, and is no fault.
  const send = () => navigator.share(data).catch(() => {});
  const select = () => field.current!.select();
  return (
    <>
      <label class="field">
        {label}
        <textarea
          ref={field}
          rows={text.split('\n').length}
          readOnly
          value={text}
          onFocus={select}
        />
      </label>
      {isLong && <p class="note">{t.share.long}</p>}
      <div class="row">
        {'share' in navigator && <Button label={t.share.send} onClick={send} />}
        <Button label={t.share.copy} onClick={copy} />
        {file && <Button label={t.share.saveFile} onClick={() => saveFile(file)} />}
      </div>
    </>
  );
}

export const shareDialog = (...items: Shareable[]): Dialog => ({
  name: 'share',
  title: () => t.share.title,
  View: () => items.map((item) => <Share {...item} />),
});
