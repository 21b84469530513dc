import { Ticker, type Container } from 'pixi.js';
import type { BrickLayer } from './brick-layer';
import type { Grid } from './grid';

export type RendererName = 'webgl' | 'canvas';

/** Gets the layers onto the screen, keeping the two lower ones as one cached texture. */
export interface WellRenderer {
  /** The well's own first, then any that lie over it. */
  readonly canvases: readonly HTMLCanvasElement[];
  arrange(grid: Grid, pixelRatio: number, lower: Container, falling: BrickLayer): void;
  /** The lower layers have changed. They are cached as soon as they are presented at rest. */
  cache(): void;
  /** While rows slide, the lower layers are drawn as they are and not from the cache. */
  present(sliding: boolean): void;
  destroy(): void;
}

const OPTIONS = {
  skipExtensionImports: true,
  gcActive: false,
  antialias: false,
  width: 1,
  height: 1,
};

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
export async function createRenderer(wanted: RendererName | null): Promise<WellRenderer> {
  // Left alone, pixi asks for 60 frames a second for ever. This also stops its texture collector.
  Ticker.system.autoStart = false;
  const useWebGL = wanted !== 'canvas' && hasWebGL(wanted === 'webgl');
  const { create } = await (useWebGL ? import('./webgl-renderer') : import('./canvas-renderer'));
  return create(OPTIONS);
}
