import type { Navigator } from '../../app/navigator';
import { InstallOffer } from '../../app/offers';
import { loadSettings } from '../../app/store';
import { t } from '../../i18n/language';
import { saveFile } from '../../platform/save-file';
import type { Archive } from '../../platform/storage/archive';
import { CannotSave, exportBackup, importBackup } from '../../platform/storage/transfer';
import { Button } from '../../ui/button';
import { FileButton, textOf } from '../../ui/files';
import { notify, problemWith } from '../../ui/notices';

export function Data({ navigator, archive }: { navigator: Navigator; archive: Archive }) {
  async function save(): Promise<void> {
    const name = `bitfall-backup-${new Date().toISOString().slice(0, 10)}.json`;
    await saveFile(new File([await exportBackup(archive)], name, { type: 'application/json' }));
  }
  async function load(file: File): Promise<void> {
    const problem = await problemWith(async () => {
      const { games } = await importBackup(archive, await textOf(file));
      loadSettings(await archive.loadSettings());
      notify(t.settings.imported(games));
    }).catch((error) =>
      error instanceof CannotSave ? t.notices.cannotSave : Promise.reject(error as Error),
    );
    if (problem) notify(problem);
  }
  return (
    <>
      <p class="note">{t.settings.dataNote}</p>
      <Button label={t.settings.export} onClick={save} />
      <FileButton label={t.settings.import} onFile={load} />
      <InstallOffer navigator={navigator} />
    </>
  );
}
