import { t } from '../i18n/language';
import type { Install } from '../platform/install';
import type { Child } from '../ui/dom';
import { offerStrip, openHomeScreenSteps } from '../ui/offers';
import type { Preferences } from './preferences';

/** Updating and installing. Only menus between games show these, so they never interrupt one. */
export class Offers {
  /** Installing is not mentioned until the player has finished a game. */
  hasPlayed = false;
  private acceptUpdate: (() => void) | null = null;

  constructor(
    private readonly preferences: Preferences,
    private readonly install: Install,
    private readonly onChange: () => void,
  ) {}

  async lookForUpdates(): Promise<void> {
    const { watchForUpdates } = await import('../platform/updates');
    watchForUpdates((accept) => {
      this.acceptUpdate = accept;
      this.onChange();
    });
  }

  strip(): Child {
    if (this.acceptUpdate) return offerStrip(t.offers.update, t.offers.reload, this.acceptUpdate);
    const isDue = this.hasPlayed && !this.preferences.now.installOffered;
    return isDue && this.installStrip(() => this.answered());
  }

  installStrip(dismiss?: () => void): Child {
    const way = this.install.way();
    const accept = async (): Promise<void> => {
      if (way === 'ios') openHomeScreenSteps();
      else await this.install.prompt();
      this.answered();
    };
    return way && offerStrip(t.offers.install, t.offers.accept, accept, dismiss);
  }

  private answered(): void {
    this.preferences.set({ installOffered: true });
    this.onChange();
  }
}
