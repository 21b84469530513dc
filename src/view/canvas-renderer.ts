import { CanvasRenderer, type Renderer, type RendererOptions } from 'pixi.js';

export async function create(options: Partial<RendererOptions>): Promise<Renderer> {
  const renderer = new CanvasRenderer();
  await renderer.init(options);
  return renderer;
}
