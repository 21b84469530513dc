import { CanvasRenderer, Container, Matrix, type RendererOptions } from 'pixi.js';
import { BRICK_SPAN, type BrickLayer, type BrickPart } from './brick-layer';
import type { Grid } from './grid';
import { box } from './layout';
import { place } from './place';
import type { WellRenderer } from './renderer';
import { createContext2d } from './tile-sheet';
import { discard, textureOf } from './tiles';

/** It never uses eval, so it need not refuse to start under a policy that forbids it. */
class StrictCanvasRenderer extends CanvasRenderer {
  override _unsafeEvalCheck(): void {}
}

/** A small canvas for the brick or its ghost. It is drawn at a turn, and only moved otherwise. */
class PartCanvas {
  readonly element = createContext2d(1, 1).canvas;
  private readonly target = textureOf(this.element);
  private pixelRatio = 1;
  private form = '';

  arrange(side: number, pixelRatio: number): void {
    this.pixelRatio = pixelRatio;
    this.form = '';
    this.target.source.resize(side, side);
    place(this.element, box(0, 0, side / pixelRatio, side / pixelRatio));
    this.element.style.willChange = 'transform';
  }

  present({ node, form }: BrickPart, renderer: CanvasRenderer): void {
    if (node.visible && form !== this.form) {
      this.form = form;
      const { source: target } = this.target;
      renderer.render({ container: node, target, transform: Matrix.IDENTITY, clear: true });
    }
    const [x, y] = [node.x / this.pixelRatio, node.y / this.pixelRatio];
    // Out of sight it keeps its compositor layer, which hiding it would cost.
    this.element.style.transform = node.visible ? `translate(${x}px,${y}px)` : 'translate(-200%)';
  }

  destroy(): void {
    discard(this.target);
  }
}

/**
 * With no GPU, every pixel of a canvas that has changed is copied on the main thread. So the cached
 * texture is itself the well's canvas, and the brick and its ghost move over it on their own.
 */
class CanvasWell implements WellRenderer {
  readonly canvases: HTMLCanvasElement[];
  private readonly parts = [new PartCanvas(), new PartCanvas()];
  private lower = new Container();
  private falling: readonly BrickPart[] = [];
  private isStale = true;

  constructor(private readonly renderer: CanvasRenderer) {
    this.canvases = [renderer.canvas, ...this.parts.map(({ element }) => element)];
  }

  arrange(grid: Grid, pixelRatio: number, lower: Container, falling: BrickLayer): void {
    this.renderer.resize(grid.width, grid.height);
    for (const part of this.parts) part.arrange(BRICK_SPAN * grid.cell, pixelRatio);
    this.lower = lower;
    this.falling = falling.parts;
  }

  cache(): void {
    this.isStale = true;
  }

  present(sliding: boolean): void {
    // The lowest layer is opaque and covers everything, so there is nothing to clear.
    if (this.isStale || sliding) this.renderer.render({ container: this.lower, clear: false });
    this.isStale = sliding;
    this.falling.forEach((part, i) => this.parts[i].present(part, this.renderer));
  }

  destroy(): void {
    for (const part of this.parts) part.destroy();
    this.renderer.destroy();
  }
}

export async function create(options: Partial<RendererOptions>): Promise<WellRenderer> {
  const renderer = new StrictCanvasRenderer();
  // Otherwise Chromium copies it on every frame, whether or not it has changed.
  const { canvas } = createContext2d(1, 1, { alpha: false, desynchronized: true });
  await renderer.init({ ...options, canvas });
  return new CanvasWell(renderer);
}
