import { Container, RenderTexture, Sprite, type Renderer } from 'pixi.js';
import type { Grid } from './grid';
import type { Layer } from './layer';
import { createRenderer, type RendererName } from './renderer';

/** The well's canvas. Its lower layers are kept as one texture, and the rest drawn over that. */
export class WellCanvas {
  /** How often the cached layers have been drawn into their texture. */
  redraws = 0;
  private readonly root = new Container();
  private readonly cached = new Container();
  private readonly cache = new Sprite();
  private texture: RenderTexture | null = null;

  private constructor(private readonly renderer: Renderer) {}

  static async create(wanted: RendererName | null): Promise<WellCanvas> {
    return new WellCanvas(await createRenderer(wanted));
  }

  get element(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  get bypassing(): boolean {
    return this.root.children[0] === this.cached;
  }

  /** A lost context takes the cached texture with it. */
  onRestored(redraw: () => void): void {
    this.element.addEventListener('webglcontextrestored', redraw);
    this.element.addEventListener('contextrestored', redraw);
  }

  /** Sets the size and the layers, lowest first. */
  arrange({ width, height }: Grid, cached: Layer[], live: Layer[]): void {
    const outworn = this.texture;
    this.cache.texture = this.texture = RenderTexture.create({
      width,
      height,
      scaleMode: 'nearest',
    });
    outworn?.destroy(true);
    this.renderer.resize(width, height);
    this.cached.addChild(...cached.map(({ node }) => node));
    this.root.removeChildren();
    this.root.addChild(this.cache, ...live.map(({ node }) => node));
  }

  refreshCache(): void {
    this.showLowest(this.cache);
    this.renderer.render({ container: this.cached, target: this.texture!, clear: true });
    this.redraws++;
  }

  /** While rows slide, their layers go straight to the screen and the cache is left as it is. */
  present(bypassCache: boolean): void {
    this.showLowest(bypassCache ? this.cached : this.cache);
    // The lowest layer is opaque and covers everything, so there is nothing to clear.
    this.renderer.render({ container: this.root, clear: false });
  }

  private showLowest(node: Container): void {
    if (this.root.children[0] === node) return;
    this.root.removeChildAt(0);
    this.root.addChildAt(node, 0);
  }
}
