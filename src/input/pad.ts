import type { Control } from '../core/controls';
import { inputsOf, meaningOf, type MenuStep, type PadInput, type PadState } from './pad-mapping';
import type { Buttons } from './ports';

export interface Menu {
  open(): boolean;
  navigate(step: MenuStep): void;
}

const REPEAT_AFTER_MS = 400;
const REPEAT_MS = 110;
/** The two switches of a diagonal close up to two frames apart, so Up waits to be sure. */
const DIAGONAL_MS = 40;
/** A player is still pressing turns as a game ends, and those must not answer its result. */
const SETTLE_MS = 400;

/**
 * Follows one gamepad from state to state. Only a fresh press does anything, so a button that is
 * held while a menu opens or closes is not heard on the other side.
 */
export class Pad {
  private down: ReadonlySet<PadInput>;
  private readonly held = new Map<PadInput, Control>();
  private upAt: number | null = null;
  private repeat: { input: PadInput; step: MenuStep; dueAt: number } | null = null;
  private playedAt = -Infinity;

  /** The press that makes a browser reveal a gamepad is in `first`, and does nothing. */
  constructor(
    first: PadState,
    private readonly buttons: Buttons,
    private readonly menu: Menu,
  ) {
    this.down = inputsOf(first, new Set());
  }

  read(state: PadState, stamp: number): void {
    const before = this.down;
    this.down = inputsOf(state, before);
    for (const input of before) if (!this.down.has(input)) this.release(input, stamp);
    const fresh = [...this.down].filter((input) => !before.has(input));
    if (this.menu.open()) this.navigate(fresh, stamp);
    else this.play(fresh, stamp);
  }

  releaseAll(stamp: number): void {
    for (const input of this.held.keys()) this.release(input, stamp);
    this.upAt = this.repeat = null;
  }

  private play(fresh: PadInput[], stamp: number): void {
    this.repeat = null;
    this.playedAt = stamp;
    if (fresh.includes('up')) this.upAt = stamp;
    if (this.down.has('left') || this.down.has('right')) this.upAt = null;
    if (this.upAt !== null && (stamp - this.upAt >= DIAGONAL_MS || !this.down.has('up'))) {
      this.upAt = null;
      this.press('up', stamp);
      this.release('up', stamp);
    }
    // Presses seen together have no order of their own, and a drop is meant to follow the rest.
    for (const input of fresh) if (input !== 'up' && input !== 'north') this.press(input, stamp);
    if (fresh.includes('north')) this.press('north', stamp);
  }

  private navigate(fresh: PadInput[], stamp: number): void {
    this.upAt = null;
    if (fresh.includes('start')) return this.press('start', stamp);
    for (const input of fresh) {
      const step = meaningOf(input).menu;
      if (!step) continue;
      const isAnswer = step === 'accept' || step === 'back';
      if (isAnswer && stamp - this.playedAt < SETTLE_MS) continue;
      this.repeat = isAnswer ? null : { input, step, dueAt: stamp + REPEAT_AFTER_MS };
      return this.menu.navigate(step);
    }
    if (!this.repeat || stamp < this.repeat.dueAt) return;
    this.repeat.dueAt = stamp + REPEAT_MS;
    this.menu.navigate(this.repeat.step);
  }

  private press(input: PadInput, stamp: number): void {
    const control = meaningOf(input).play;
    if (!control) return;
    this.held.set(input, control);
    this.buttons.press(control, stamp);
  }

  private release(input: PadInput, stamp: number): void {
    if (this.repeat?.input === input) this.repeat = null;
    const control = this.held.get(input);
    this.held.delete(input);
    if (control) this.buttons.release(control, stamp);
  }
}
