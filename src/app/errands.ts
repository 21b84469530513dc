import { notify } from '../ui/notices';
import type { Errand } from './address';
import type { App } from './app';

/** Does what an address asks. If it cannot, it says why and leaves all as it was. */
export async function runErrand(app: App, errand: Errand): Promise<void> {
  const complaint = await attempt(app, errand);
  if (complaint) notify(complaint);
}

async function attempt(app: App, errand: Errand): Promise<string | null> {
  switch (errand.kind) {
    case 'refuse':
      return errand.complaint();
    case 'play':
      await app.go.play(errand.mode, errand.seed === undefined ? {} : { seed: errand.seed });
      return null;
    case 'fumen':
      return (await import('./fumen')).openFumen(app, errand.text);
    case 'replay':
      return (await import('./sharing')).openReplay(app, errand.text);
  }
}
