import type { Match } from '../core/match';
import type { Replay, Terms } from '../core/replay';
import { chosenOptions, type ModeId } from '../core/variants';
import type { GameRecord } from '../data/records';
import type { Filed } from '../platform/storage/archive';

export type GameRoute =
  /** A new game with the player's own handling, on a new seed unless `choices` has one. */
  | { name: 'play'; mode: ModeId; choices?: Partial<Terms>; race?: Replay; painted?: boolean }
  | { name: 'resume'; mode: ModeId; id: string; paused: boolean };

/** A page that the player can be on, perhaps with a dialog over it. */
export type Route = { dialog?: DialogRoute } & (
  | { name: 'title' }
  | GameRoute
  | { name: 'fumen'; text: string; page?: number }
  /** `source` is a link or a file's text, or a replay of our own. */
  | { name: 'replay'; source: string | Replay; back?: Route }
  | { name: 'lesson'; next: Route }
);

/** A dialog that more than one page can open. */
export type DialogRoute =
  | { name: 'settings' }
  | { name: 'about' }
  | { name: 'records'; mode?: ModeId }
  | { name: 'result'; match: Match; race: Replay | null; filed: Filed | null; again: () => void }
  | { name: 'share'; replay: Replay; record?: GameRecord };

export const TITLE: Route = { name: 'title' };

export function raceRoute(race: Replay): Route {
  const { mode, seed } = race.terms;
  return { name: 'play', mode, choices: { seed, ...chosenOptions(mode, race.terms) }, race };
}
