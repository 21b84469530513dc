import { Pad, type Menu } from './pad';
import type { Buttons, Unbind } from './ports';

/** Gamepads send no events for their buttons, so they are polled, but only while there is one. */
export function bindGamepads(buttons: Buttons, menu: Menu): Unbind {
  const pads = new Map<number, Pad>();
  let frame = 0;

  function poll(): void {
    const stamp = performance.now();
    // Some browsers have no gamepads on plain http.
    const states = (navigator.getGamepads?.() ?? []).filter((state) => state?.connected === true);
    for (const [index, pad] of pads) {
      if (states.some((state) => state?.index === index)) continue;
      pad.releaseAll(stamp);
      pads.delete(index);
    }
    cancelAnimationFrame(frame);
    if (states.length > 0) frame = requestAnimationFrame(poll);
    for (const state of states as Gamepad[]) {
      const pad = pads.get(state.index);
      if (pad) pad.read(state, stamp);
      else pads.set(state.index, new Pad(state, buttons, menu));
    }
  }

  function releaseAll(): void {
    for (const pad of pads.values()) pad.releaseAll(performance.now());
  }

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('gamepadconnected', poll, { signal });
  window.addEventListener('gamepaddisconnected', poll, { signal });
  window.addEventListener('blur', releaseAll, { signal });
  poll();

  return () => {
    listening.abort();
    cancelAnimationFrame(frame);
    releaseAll();
  };
}
