import { Rival } from '../bot/rival';
import type { App } from './app';
import { Play, type Sitting } from './play';

/** A game against the bot. This file is the only way to it, so it loads only when it is needed. */
export class Versus extends Play {
  private readonly bot: Rival;

  constructor(app: App, sitting: Sitting) {
    super(app, sitting);
    this.bot = this.show.bot = new Rival(this.match, () => app.screen.reschedule());
  }

  override leave(): Promise<void> {
    const leaving = super.leave();
    this.bot.dispose();
    return leaving;
  }
}
