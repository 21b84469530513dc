import type { Setup } from '../core/replay';
import { FUMEN_ROWS, readFumen, writeFumen } from '../data/fumen';
import { t } from '../i18n/language';
import { notify } from '../ui/notices';
import { openShare } from '../ui/share';
import type { App } from './app';
import { complaintFrom } from './complaints';

export const openFumen = (app: App, text: string): Promise<string | null> =>
  complaintFrom(() => {
    const pages = readFumen(text);
    return app.go.practise(pages[0].setup, { book: { pages, page: 0 } });
  });

export function shareFumen(setup: Setup): void {
  if (setup.rows.length > FUMEN_ROWS) notify(t.practice.tooTall);
  else openShare([{ label: t.share.board, text: writeFumen(setup) }]);
}
