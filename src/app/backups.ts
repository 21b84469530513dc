import { t } from '../i18n/language';
import { CannotSave, exportBackup, importBackup } from '../platform/storage/transfer';
import { saveFile } from '../ui/files';
import { notify } from '../ui/notices';
import type { App } from './app';
import { complaintFrom, textOf } from './complaints';

export async function saveBackup({ archive }: App): Promise<void> {
  const name = `bitfall-backup-${new Date().toISOString().slice(0, 10)}.json`;
  saveFile(new File([await exportBackup(archive)], name, { type: 'application/json' }));
}

export async function loadBackup(
  { archive, preferences, refresh }: App,
  file: File,
): Promise<void> {
  try {
    const complaint = await complaintFrom(async () => {
      const { games } = await importBackup(archive, await textOf(file));
      preferences.take(await archive.loadSettings());
      refresh();
      notify(t.settings.imported(games));
    });
    if (complaint) notify(complaint);
  } catch (error) {
    if (!(error instanceof CannotSave)) throw error;
    notify(t.notices.cannotSave);
  }
}
