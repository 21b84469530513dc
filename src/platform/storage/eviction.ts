import { isInstalled } from '../install';

let hasAsked = false;

/** Once a visit, since Firefox asks the player. There is no navigator.storage on plain http. */
export function askToPersist(): void {
  if (!hasAsked) globalThis.navigator?.storage?.persist().catch(() => {});
  hasAsked = true;
}

/**
 * Safari, and so every browser on iOS, deletes a site's data after seven days of use without a
 * visit. An installed app counts only its own days of use, and so is safe.
 */
export const mayBeDeleted = (): boolean => navigator.vendor.startsWith('Apple') && !isInstalled();
