import type { ActionKind } from '../core/action';
import type { Control } from '../core/controls';
import type { Buttons, Player } from './ports';

export const RESTART_HOLD_MS = 600;

export interface Commands {
  usualTurn(): 'cw' | 'ccw';
  pause(): void;
  restart(): void;
  /** The restart button's hold has begun, or has ended either way. */
  restarting(held: boolean): void;
}

const PRESSES = { left: 'pressLeft', right: 'pressRight', down: 'pressDown' } as const;
const RELEASES: Partial<Record<Control, ActionKind>> = {
  left: 'releaseLeft',
  right: 'releaseRight',
  down: 'releaseDown',
};

/** Turns the controls of every device into actions and commands. */
export class ButtonRouter implements Buttons {
  /** How many keys hold each control, oldest control first. */
  private readonly held = new Map<Control, number>();
  private restartTimer: ReturnType<typeof setTimeout> | null = null;

  constructor(
    private readonly player: Player,
    private readonly commands: Commands,
  ) {}

  press(control: Control, stamp: number): void {
    const holders = this.held.get(control) ?? 0;
    this.held.set(control, holders + 1);
    if (holders > 0) return;
    switch (control) {
      case 'pause':
        return this.commands.pause();
      case 'restart':
        return this.beginRestart();
      case 'turn':
        this.player.act(this.commands.usualTurn(), stamp);
        return;
      case 'left':
      case 'right':
      case 'down':
        this.player.act(PRESSES[control], stamp);
        return;
      default:
        this.player.act(control, stamp);
    }
  }

  release(control: Control, stamp: number): void {
    const holders = this.held.get(control) ?? 0;
    if (holders > 1) this.held.set(control, holders - 1);
    if (holders !== 1) return;
    this.held.delete(control);
    if (control === 'restart') this.endRestart();
    const action = RELEASES[control];
    if (action) this.player.act(action, stamp);
  }

  /** Lets go in the game. The keys themselves count as held until their devices release them. */
  releaseAll(stamp: number): void {
    this.endRestart();
    this.player.act('releaseAll', stamp);
  }

  /** Presses the directions that are still held again, as after a countdown. */
  resendHeld(stamp: number): void {
    for (const control of this.held.keys()) {
      if (control === 'left' || control === 'right') this.player.act(PRESSES[control], stamp);
    }
  }

  private beginRestart(): void {
    this.restartTimer = setTimeout(() => {
      this.endRestart();
      this.commands.restart();
    }, RESTART_HOLD_MS);
    this.commands.restarting(true);
  }

  private endRestart(): void {
    if (this.restartTimer === null) return;
    clearTimeout(this.restartTimer);
    this.restartTimer = null;
    this.commands.restarting(false);
  }
}
