import { isInstalled, onIos } from './install';

/**
 * Hands a file to the player. A download from an installed iOS app can do nothing, or open a
 * preview with no way back, so there it goes to the share sheet. That opens only within a few
 * seconds of a tap: on `refused`, keep the file and offer a button that calls this again.
 */
export async function saveFile(file: File): Promise<'saved' | 'cancelled' | 'refused'> {
  const files = [file];
  if (onIos() && isInstalled() && navigator.canShare?.({ files })) {
    return navigator.share({ files }).then(
      () => 'saved',
      ({ name }: DOMException) => (name === 'AbortError' ? 'cancelled' : 'refused'),
    );
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari asks before it downloads, and reads the address only afterwards.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return 'saved';
}
