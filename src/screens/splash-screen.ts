import { Engine } from '../engine/engine';

/** The first thing on screen. Its picture is in index.html, so it shows before any script runs. */
export class SplashScreen extends Engine {
  private awaited = 0;
  private arrived = 0;
  private lit = 0;

  constructor(private readonly element: HTMLElement) {
    super();
  }

  /** Counts `task` in the row of blocks that fills as the game loads. */
  async waitFor<T>(task: Promise<T>): Promise<T> {
    this.awaited++;
    const result = await task;
    this.arrived++;
    this.invalidate();
    return result;
  }

  /** Stays up, with the reason why the game cannot start. */
  fail(message: string): void {
    this.stop();
    this.element.append(Object.assign(document.createElement('p'), { textContent: message }));
  }

  leave(): void {
    this.stop();
    this.element.remove();
  }

  protected get dueAt(): number {
    return Infinity;
  }

  protected update(): void {
    this.lit = this.arrived / Math.max(1, this.awaited);
  }

  protected paint(): void {
    const blocks = this.element.querySelectorAll('i');
    blocks.forEach((block, i) => block.classList.toggle('lit', i <= this.lit * blocks.length));
  }
}
