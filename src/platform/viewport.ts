import { signal } from '@preact/signals';

const probe = document.body.appendChild(document.createElement('div'));
probe.className = 'safe-area';

function measure() {
  const { x, y, width, height } = probe.getBoundingClientRect();
  const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  return { safeArea: { x, y, width, height }, pixelRatio: devicePixelRatio, textScale };
}

/** The part of the screen that no notch or system bar covers. */
export const viewport = signal(measure());

function check(): void {
  const now = measure();
  if (JSON.stringify(now) !== JSON.stringify(viewport.value)) viewport.value = now;
}
new ResizeObserver(check).observe(probe);
addEventListener('resize', check);

/** WebKit may run a module before the stylesheet has come, when nothing has its size yet. */
export const styled = new Promise((done) => addEventListener('load', done)).then(check);
