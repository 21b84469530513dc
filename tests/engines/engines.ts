import { openDisplay } from './display';
import { chromium, firefox } from './puppets';
import { webkit } from './webkit';

export const ENGINES = { Chromium: chromium, Firefox: firefox, WebKit: webkit };

/** Starts a browser with an empty profile on a screen of its own, and always closes both. */
export async function withTab(engine, gate, use) {
  const display = await openDisplay();
  try {
    const tab = await ENGINES[engine]({ gatePort: gate.port, display: display.env });
    try {
      await use(tab);
    } finally {
      await tab.close();
    }
  } finally {
    display.close();
  }
}
