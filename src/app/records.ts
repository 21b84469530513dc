import { openRecords } from '../ui/records';
import type { App } from './app';
import { withReplay } from './results';
import { askForReplay } from './sharing';

export async function showRecords(app: App): Promise<void> {
  openRecords({
    records: await app.archive.records(),
    mode: app.preferences.now.mode,
    watch: (record) => withReplay(app, record, (replay) => app.go.watch(replay)),
    race: (record) => withReplay(app, record, (replay) => app.go.race(replay)),
    openReplay: () => askForReplay(app),
  });
}
