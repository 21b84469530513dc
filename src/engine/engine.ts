import { GameLoop } from './game-loop';

/** Decides when a screen updates and paints. It knows nothing of what is on the screen. */
export abstract class Engine {
  private readonly loop = new GameLoop((now) => this.frame(now));
  private running = false;

  start(): void {
    this.running = true;
    this.invalidate();
  }

  stop(): void {
    this.running = false;
    this.loop.stop();
  }

  /** Something changed: paint on the very next frame. */
  invalidate(): void {
    if (this.running) this.loop.requestFrame();
  }

  /** Nothing needs painting, but `dueAt` may have moved. */
  reschedule(): void {
    if (this.running) this.loop.wakeAt(this.dueAt);
  }

  /** When the screen next changes by itself: Infinity for never, 0 while it is animating. */
  protected abstract get dueAt(): number;
  protected abstract update(now: number): void;
  protected abstract paint(now: number): void;

  private frame(now: number): void {
    this.update(now);
    this.paint(now);
    this.reschedule();
  }
}
