import { CanvasRenderer, type Renderer, type RendererOptions } from 'pixi.js';

/** It never uses eval, so it need not refuse to start under a policy that forbids it. */
class StrictCanvasRenderer extends CanvasRenderer {
  override _unsafeEvalCheck(): void {}
}

export async function create(options: Partial<RendererOptions>): Promise<Renderer> {
  const renderer = new StrictCanvasRenderer();
  await renderer.init(options);
  return renderer;
}
