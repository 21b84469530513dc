import { topSheet } from '../ui/sheets';
import type { App } from './app';

/** Loads a menu, and opens it unless a second press or another menu has got there first. */
async function lazily<Module>(
  loading: Promise<Module>,
  open: (module: Module) => unknown,
): Promise<void> {
  const under = topSheet();
  const module = await loading;
  if (topSheet() === under) await open(module);
}

/** The menus that are not needed to start playing. */
export const menus = {
  settings: (app: App) => lazily(import('./settings'), ({ showSettings }) => showSettings(app)),
  records: (app: App) => lazily(import('./records'), ({ showRecords }) => showRecords(app)),
  about: (app: App) =>
    lazily(import('../ui/about'), ({ openAbout }) => openAbout(app.preferences.keyNames)),
};
