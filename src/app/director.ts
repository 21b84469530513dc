import { Match } from '../core/match';
import { MODES, type Mode, type ModeId } from '../core/modes';
import { termsFor, type Replay, type Setup, type Terms } from '../core/replay';
import { dailySeed } from '../data/daily';
import { fill, h } from '../ui/dom';
import { closeSheets } from '../ui/sheets';
import type { Activity, App, Extras, Ways } from './app';
import { Play } from './play';
import { Title } from './title';

const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

async function playFor({ sandbox, rivalLevels }: Mode): Promise<typeof Play> {
  if (sandbox) return (await import('./practice')).Practice;
  return rivalLevels ? (await import('./versus')).Versus : Play;
}

/** Takes the player from one activity to the next, one move at a time. */
export class Director implements Ways {
  activity: Activity | null = null;
  private readonly page = document.body.appendChild(h('div'));
  private asked = 0;
  private moves: Promise<unknown> = Promise.resolve();

  /** `app` is a function because the App has this Director in it. */
  constructor(private readonly app: () => App) {}

  title(): Promise<void> {
    return this.move(null, () => new Title(this.app()).load());
  }

  play(mode: ModeId, choices: Partial<Terms> = {}, extras: Extras = {}): Promise<void> {
    return this.move(playFor(MODES[mode]), (Kind) => {
      const app = this.app();
      const seed = MODES[mode].daily ? dailySeed(Date.now()) : newSeed();
      const match = new Match(
        termsFor(mode, seed, { handling: app.preferences.handling, ...choices }),
      );
      const saver = app.archive.begin(match, extras.race);
      return new Kind(app, { ...extras, match, saver, opens: 'new' });
    });
  }

  practise(setup: Setup, extras?: Extras): Promise<void> {
    return this.play('practice', { setup }, extras);
  }

  race(race: Replay): Promise<void> {
    const { mode, seed, level } = race.terms;
    return this.play(mode, { seed, level }, { race });
  }

  resume(id: string, opens: 'paused' | 'playing'): Promise<void> {
    return this.move(null, async () => {
      const app = this.app();
      const resumed = await app.archive.resume(id);
      if (!resumed) return new Title(app).load();
      const Kind = await playFor(resumed.match.game.mode);
      return new Kind(app, { ...resumed, race: resumed.race ?? undefined, opens });
    });
  }

  watch(replay: Replay, after = () => this.title()): Promise<void> {
    return this.move(import('./watch'), ({ Watch }) => new Watch(this.app(), replay, after));
  }

  lesson(after: () => Promise<void>): Promise<void> {
    return this.move(import('./lesson'), ({ Lesson }) => new Lesson(this.app(), after));
  }

  /** The code comes first, so that a failed download leaves the player where they were. */
  private move<Code>(
    loading: Promise<Code> | Code,
    make: (code: Code) => Activity | Promise<Activity>,
  ): Promise<void> {
    const ticket = ++this.asked;
    const moved = Promise.all([loading, this.moves]).then(async ([code]) => {
      // A double tap asks twice, and only the last wish counts.
      if (ticket !== this.asked) return;
      await this.activity?.leave?.();
      this.enter(await make(code));
    });
    this.moves = Promise.allSettled([this.moves, moved]).then(() => {});
    return moved;
  }

  private enter(activity: Activity): void {
    const { stage, screen } = this.app();
    this.activity = activity;
    closeSheets();
    fill(this.page, activity.page);
    stage.element.hidden = !activity.show;
    stage.announce();
    stage.callouts.clear();
    fill(stage.bar, activity.bar?.element);
    screen.present(activity.show ?? null);
    activity.enter();
  }
}
