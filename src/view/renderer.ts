import { isWebGLSupported, Ticker, type Renderer } from 'pixi.js';

export type RendererName = 'webgl' | 'canvas';

/** WebGL, unless it is missing, or slow and not insisted on. Only the one chosen is downloaded. */
export async function createRenderer(wanted: RendererName | null): Promise<Renderer> {
  // Left alone, pixi asks for 60 frames a second for ever. This also stops its texture collector.
  Ticker.system.autoStart = false;
  const useWebGL = wanted !== 'canvas' && isWebGLSupported(wanted !== 'webgl');
  const { create } = await (useWebGL ? import('./webgl-renderer') : import('./canvas-renderer'));
  return create({
    skipExtensionImports: true,
    gcActive: false,
    antialias: false,
    width: 1,
    height: 1,
  });
}
