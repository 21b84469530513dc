import type { GameRecord } from '../data/records';
import { openRecords } from '../ui/records';
import type { App } from './app';
import { withReplay } from './results';
import { askForReplay } from './sharing';

export async function showRecords(app: App, mode = app.preferences.now.mode): Promise<void> {
  const backHere = (record: GameRecord) => () =>
    app.go.title().then(() => showRecords(app, record.mode));
  openRecords({
    records: await app.archive.records(),
    mode,
    watch: (record) => withReplay(app, record, (replay) => app.go.watch(replay, backHere(record))),
    race: (record) => withReplay(app, record, (replay) => app.go.race(replay)),
    openReplay: () => askForReplay(app),
  });
}
