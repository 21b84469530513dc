import { MODES } from '../core/modes';
import { streak } from '../data/daily';
import { bestOf, type GameRecord } from '../data/records';
import { t } from '../i18n/language';
import type { Unfinished } from '../platform/storage/archive';
import { h, refill } from '../ui/dom';
import { topSheet } from '../ui/sheets';
import { headline } from '../ui/stats';
import { titleContent } from '../ui/title';
import { openUnfinished } from '../ui/unfinished';
import type { Activity, App } from './app';
import { menus } from './menus';
import { titlePicture } from './title-picture';

/** The title screen. */
export class Title implements Activity {
  readonly phase = 'title';
  readonly page = h('main', 'title');
  private records: GameRecord[] = [];
  private unfinished: Unfinished[] = [];
  private picture: HTMLElement;
  private touched = false;

  constructor(private readonly app: App) {
    this.picture = titlePicture(app.preferences.look);
    this.page.onpointerdown = ({ pointerType }) => (this.touched = pointerType === 'touch');
  }

  /** Reads what it shows from storage. */
  async load(): Promise<this> {
    const { archive } = this.app;
    [this.records, this.unfinished] = await Promise.all([archive.records(), archive.unfinished()]);
    return this;
  }

  enter(): void {
    this.render();
    if (!topSheet()) this.page.querySelector<HTMLElement>('.primary')?.focus();
  }

  refresh(): void {
    this.picture = titlePicture(this.app.preferences.look);
    this.render();
    void this.load().then(() => this.render());
  }

  private render(): void {
    const { app, unfinished } = this;
    const { preferences, go } = app;
    const resume = (id: string) => go.resume(id, 'playing');
    const giveUp = async (id: string): Promise<void> => {
      await app.archive.giveUp(id);
      (await this.load()).render();
    };
    const content = titleContent({
      settings: preferences.now,
      picture: this.picture,
      offer: app.offers.strip(),
      standing: this.standing(),
      unfinished,
      keyNames: preferences.keyNames,
      choose: (patch) => {
        preferences.set(patch);
        this.render();
      },
      play: () => this.play(),
      resume,
      open: {
        unfinished: () => openUnfinished(() => this.unfinished, resume, giveUp),
        records: () => menus.records(app),
        settings: () => menus.settings(app),
        about: () => menus.about(app),
      },
    });
    refill(this.page, ...content);
  }

  private play(): Promise<void> {
    const { preferences, go } = this.app;
    const { mode, startLevel, rivalLevel, touch, lessonOffered } = preferences.now;
    const { startLevels, rivalLevels } = MODES[mode];
    const choices = {
      ...(startLevels && { level: startLevel }),
      ...(rivalLevels && { rivalLevel }),
    };
    const play = () => go.play(mode, choices);
    return this.touched && touch === 'gestures' && !lessonOffered ? go.lesson(play) : play();
  }

  private standing(): string {
    const { mode } = this.app.preferences.now;
    const best = bestOf(this.records, mode);
    const days = MODES[mode].daily ? streak(this.records, Date.now()) : 0;
    return [best && t.title.best(headline(best)), days && t.streak(days)]
      .filter(Boolean)
      .join(' · ');
  }
}
