import { Ticker, type Renderer } from 'pixi.js';

export type RendererName = 'webgl' | 'canvas';

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

function hasWebGL(evenIfSlow: boolean): boolean {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl', { failIfMajorPerformanceCaveat: !evenIfSlow });
  if (!gl) return false;
  // Software rendering does not always own up to its caveat, so the driver is asked its name.
  let driver = String(gl.getParameter(gl.RENDERER));
  const unmasked = driver === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  if (unmasked) driver = String(gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return evenIfSlow || !SOFTWARE.test(driver);
}

/** WebGL, unless it is missing, or slow and not insisted on. Only the one chosen is downloaded. */
export async function createRenderer(wanted: RendererName | null): Promise<Renderer> {
  // Left alone, pixi asks for 60 frames a second for ever. This also stops its texture collector.
  Ticker.system.autoStart = false;
  const useWebGL = wanted !== 'canvas' && hasWebGL(wanted === 'webgl');
  const { create } = await (useWebGL ? import('./webgl-renderer') : import('./canvas-renderer'));
  return create({
    skipExtensionImports: true,
    gcActive: false,
    antialias: false,
    width: 1,
    height: 1,
  });
}
