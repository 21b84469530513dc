import type { ModeId } from '../core/variants';
import type { Display } from '../hud/display';
import { loadGame } from '../pages/play/play';
import { titlePage } from '../pages/title/title';
import type { Archive } from '../platform/storage/archive';
import type { Loader, Navigator, PageMaker } from './navigator';

interface Services {
  readonly navigator: Navigator;
  readonly archive: Archive;
  readonly display: Display;
}

type GameLoader = (...given: Parameters<typeof loadGame>) => PageMaker | Promise<PageMaker>;

/** The modes that need more than the page of an ordinary game. */
const OWN_PAGES: Partial<Record<ModeId, () => Promise<GameLoader>>> = {
  practice: async () => (await import('../pages/practice/practice')).loadPractice,
  zen: async () => (await import('../pages/zen/zen')).loadZen,
  duel: async () => (await import('../pages/duel/duel')).loadDuel,
};

/** Each route's page or dialog, with what it needs. All but the title and a game load on demand. */
export const createLoader = (services: () => Services): Loader => ({
  async page(route) {
    const { navigator, archive, display } = services();
    switch (route.name) {
      case 'title':
        return () => titlePage(navigator, archive);
      case 'play':
      case 'resume':
        return ((await OWN_PAGES[route.mode]?.()) ?? loadGame)(route, navigator, archive, display);
      case 'fumen': {
        const { loadPractice } = await import('../pages/practice/practice');
        return loadPractice(route, navigator, archive, display);
      }
      case 'replay':
        return (await import('../pages/replay/replay')).loadReplay(route, navigator, display);
      case 'friend': {
        const { loadFriend } = await import('../pages/friend/friend');
        return loadFriend(route.join, navigator, archive, display);
      }
      case 'puzzles':
        return (await import('../pages/puzzles/map')).loadMap(route, navigator, archive);
      case 'puzzle': {
        const { loadPuzzle } = await import('../pages/puzzles/puzzle');
        return loadPuzzle(route, navigator, archive, display);
      }
      case 'lesson': {
        const { LessonPage } = await import('../pages/lesson/lesson');
        return () => new LessonPage(route, navigator, display);
      }
    }
  },

  async dialog(route) {
    const { navigator, archive, display } = services();
    switch (route.name) {
      case 'about':
        return (await import('../pages/about/about')).aboutDialog;
      case 'settings': {
        const { settingsDialog } = await import('../pages/settings/settings');
        return settingsDialog(navigator, archive, display.sound);
      }
      case 'records':
        return (await import('../pages/records/records')).recordsDialog(route, navigator, archive);
      case 'result': {
        const { resultDialog } = await import('../pages/result/result');
        return resultDialog(route, navigator, archive, display.sound);
      }
      case 'share':
        return (await import('../pages/share/share')).shareReplayDialog(route, archive);
    }
  },
});
