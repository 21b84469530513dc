import type { Setup } from '../core/replay';
import { readFumen, writeFumen } from '../data/fumen';
import { t } from '../i18n/language';
import { openShare } from '../ui/share';
import type { App } from './app';
import { complaintFrom } from './complaints';

export const openFumen = (app: App, text: string): Promise<string | null> =>
  complaintFrom(() => {
    const pages = readFumen(text);
    return app.go.practise(pages[0].setup, { book: { pages, page: 0 } });
  });

export function shareFumen(setup: Setup): Promise<string | null> {
  return complaintFrom(() => openShare([{ label: t.share.board, text: writeFumen(setup) }]));
}
