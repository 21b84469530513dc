import { Container } from 'pixi.js';
import type { BrickLayer } from './brick-layer';
import type { Layer } from './layer';
import type { Layout } from './layout';
import { createPane, place } from './place';
import { createRenderer, type RendererName, type WellRenderer } from './renderer';

/** A browser that is going to give a lost context back does so well within this. */
const RESTORE_MS = 1000;

/** The well's picture. It outlives its renderer: if WebGL goes for good, Canvas takes over. */
export class WellCanvas {
  readonly element = createPane();
  /** How often the lower layers have been cached. */
  redraws = 0;
  /** Nothing can be drawn, from `onLost` until `onRestored`. */
  isLost = false;
  onLost = (): void => {};
  /** It must be arranged again, since the cached texture is gone. */
  onRestored = (): void => {};
  private lower = new Container();
  private timer = 0;
  private name = '';

  private constructor(private renderer: WellRenderer) {
    this.mount();
  }

  static async create(wanted: RendererName | null): Promise<WellCanvas> {
    return new WellCanvas(await createRenderer(wanted));
  }

  /** Its accessible name. */
  set label(name: string) {
    this.name = name;
    this.renderer.canvases[0].setAttribute('aria-label', name);
  }

  /** Sets the size and the layers, lowest first. */
  arrange({ grid, canvas, pixelRatio }: Layout, cached: Layer[], falling: BrickLayer): void {
    const previous = this.lower;
    this.lower = new Container({ children: cached.map(({ node }) => node) });
    this.renderer.arrange(grid, pixelRatio, this.lower, falling);
    previous.destroy();
    place(this.element, canvas);
    place(this.renderer.canvases[0], { ...canvas, x: 0, y: 0 });
  }

  refreshCache(): void {
    this.renderer.cache();
    this.redraws++;
  }

  present(sliding: boolean): void {
    this.renderer.present(sliding);
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.element.replaceChildren();
    this.lower.destroy();
    this.renderer.destroy();
  }

  private mount(): void {
    const [canvas] = this.renderer.canvases;
    this.element.replaceChildren(...this.renderer.canvases);
    canvas.setAttribute('role', 'img');
    this.label = this.name;
    // Destroying a renderer loses its context too, by when its canvas has been taken out.
    const on = (type: string, react: () => void): void =>
      canvas.addEventListener(type, () => canvas.parentNode && react());
    for (const prefix of ['webgl', '']) {
      on(`${prefix}contextlost`, () => this.lose());
      on(`${prefix}contextrestored`, () => this.restore());
    }
  }

  private lose(): void {
    this.isLost = true;
    this.timer = window.setTimeout(() => void this.fallBack(), RESTORE_MS);
    this.onLost();
  }

  private async fallBack(): Promise<void> {
    const renderer = await createRenderer('canvas');
    if (!this.isLost || !this.element.hasChildNodes()) return renderer.destroy();
    const previous = this.renderer;
    this.renderer = renderer;
    this.mount();
    this.restore();
    previous.destroy();
  }

  private restore(): void {
    clearTimeout(this.timer);
    this.isLost = false;
    this.onRestored();
  }
}
