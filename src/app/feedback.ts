import type { GameEvent } from '../core/events';
import { keepAwake } from '../platform/wake-lock';
import type { App } from './app';

/** Passes an event of the game on show to all that makes it seen and heard. */
export function convey({ screen, stage, sound }: App, event: GameEvent): void {
  screen.hear(event);
  stage.callouts.hear(event);
  sound.hear(event);
}

/** The screen stays lit, and the speaker on, only while something is going on. */
export function setLively({ sound }: App, lively: boolean): void {
  keepAwake(lively);
  if (lively) sound.wake();
  else sound.sleep();
}
