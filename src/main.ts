import './ui/styles/index.css';
import { takeAddress } from './app/address';
import type { App } from './app/app';
import { bindDevices } from './app/devices';
import { Director } from './app/director';
import { createDisplay, translate } from './app/display';
import { runErrand } from './app/errands';
import { catchFaults } from './app/faults';
import { Offers } from './app/offers';
import { Preferences } from './app/preferences';
import { snapshotOf } from './app/snapshot';
import { t } from './i18n/language';
import { watchInstall } from './platform/install';
import { Sound } from './platform/sound/sound';
import { openArchive, type Trouble } from './platform/storage/archive';
import { SplashScreen } from './screens/splash-screen';
import { noticeBoard, notify } from './ui/notices';
import { renderSheets } from './ui/sheets';
import { WellCanvas } from './view/well-canvas';

async function start(splash: SplashScreen): Promise<void> {
  const { errand, language, renderer } = takeAddress();
  const install = watchInstall();
  const drawing = splash.waitFor(WellCanvas.create(renderer));

  // Trouble met while loading is told once the language is known.
  const troubles = new Set<Trouble | 'cannotLoad'>();
  const meet = (trouble: Trouble | 'cannotLoad'): void => {
    troubles.add(trouble);
    if (noticeBoard.isConnected) notify(t.notices[trouble]);
  };
  const archive = await splash.waitFor(openArchive(meet));
  const preferences = new Preferences(await archive.loadSettings(), (patch) =>
    archive.saveSettings(patch),
  );
  if (language) preferences.lend({ language });
  const translating = translate(preferences).catch(() => meet('cannotLoad'));
  const [canvas] = await Promise.all([drawing, splash.waitFor(translating)]);
  document.body.append(noticeBoard);
  troubles.forEach(meet);

  const director = new Director(() => app);
  const current = () => director.activity;
  const { screen, stage } = createDisplay(canvas, preferences, current);
  const keys = bindDevices(current, stage, preferences);
  const sound = new Sound(() => preferences.now);
  const refresh = (): void => {
    current()?.refresh?.();
    renderSheets();
  };
  const offers = new Offers(preferences, install, refresh);
  const app: App = {
    preferences,
    archive,
    screen,
    stage,
    sound,
    offers,
    keys,
    refresh,
    go: director,
  };

  preferences.watch(['effectsVolume', 'musicVolume'], () => sound.refresh());
  addEventListener('hashchange', () => {
    const pasted = takeAddress().errand;
    if (pasted) void runErrand(app, pasted);
  });

  catchFaults(current, () => !troubles.has('cannotSave'));
  const unfinished = errand ? null : await archive.current();
  if (unfinished) await director.resume(unfinished, 'paused').catch(reportError);
  if (errand) await runErrand(app, errand).catch(reportError);
  if (!current()) await director.title();

  splash.leave();
  window.bitfall = Object.freeze({
    snapshot: () => snapshotOf(current()?.phase ?? 'title', screen),
  });
  await offers.lookForUpdates();
}

const splash = new SplashScreen(document.getElementById('splash')!);
splash.start();
start(splash).catch((error: unknown) => {
  splash.fail(t.notices.cannotStart);
  reportError(error);
});
