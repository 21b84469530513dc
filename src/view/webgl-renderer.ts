// Despite its name, this is what lets pixi run without eval, as our security policy demands.
import 'pixi.js/unsafe-eval';
import { Container, RenderTexture, Sprite, WebGLRenderer, type RendererOptions } from 'pixi.js';
import type { BrickLayer } from './brick-layer';
import type { Grid } from './grid';
import type { WellRenderer } from './renderer';

/** One canvas, on which each frame is the cached texture and the falling brick. */
class WebGLWell implements WellRenderer {
  readonly canvases: HTMLCanvasElement[];
  private readonly root = new Container();
  private readonly cached = new Sprite();
  private lower = new Container();
  private isStale = true;

  constructor(private readonly renderer: WebGLRenderer) {
    this.canvases = [renderer.canvas];
  }

  arrange({ width, height }: Grid, _: number, lower: Container, falling: BrickLayer): void {
    const previous = this.cached.texture;
    this.cached.texture = RenderTexture.create({ width, height, scaleMode: 'nearest' });
    previous.destroy(true);
    this.renderer.resize(width, height);
    this.lower = lower;
    this.root.removeChildren();
    this.root.addChild(this.cached, falling.node);
  }

  cache(): void {
    this.isStale = true;
  }

  present(sliding: boolean): void {
    if (this.isStale && !sliding) {
      this.isStale = false;
      this.showLowest(this.cached);
      this.renderer.render({ container: this.lower, target: this.cached.texture, clear: true });
    }
    this.showLowest(sliding ? this.lower : this.cached);
    // The lowest layer is opaque and covers everything, so there is nothing to clear.
    this.renderer.render({ container: this.root, clear: false });
  }

  destroy(): void {
    this.root.removeChildren();
    this.cached.texture.destroy(true);
    this.renderer.destroy();
  }

  private showLowest(node: Container): void {
    if (this.root.children[0] === node) return;
    this.root.removeChildAt(0);
    this.root.addChildAt(node, 0);
  }
}

export async function create(options: Partial<RendererOptions>): Promise<WellRenderer> {
  const renderer = new WebGLRenderer();
  await renderer.init({ ...options, powerPreference: 'low-power' });
  // Few textures are ever in use, and a shader that reads one is far cheaper on a weak GPU.
  const narrow = (): void => void (renderer.limits.maxBatchableTextures = 1);
  narrow();
  renderer.runners.contextChange.add({ contextChange: narrow });
  return new WebGLWell(renderer);
}
