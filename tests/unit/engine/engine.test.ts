import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Engine } from '../../../src/engine/engine';

class Screen extends Engine {
  due = Infinity;
  calls = [];
  get dueAt() {
    return this.due;
  }
  update(now) {
    this.calls.push('update');
    this.updatedAt = now;
    if (now >= this.due && this.due > 0) this.due = Infinity;
  }
  paint() {
    this.calls.push('paint');
  }
}

let screen;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  // A frame that is dated before it runs, as real ones are.
  vi.stubGlobal('requestAnimationFrame', (run) => setTimeout(run, 16, performance.now() - 4));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  screen = new Screen();
  screen.start();
  vi.advanceTimersByTime(16);
  screen.calls = [];
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('with nothing due there is no frame and no timer', () => {
  expect(vi.getTimerCount()).toBe(0);
});

test('many changes make one frame, which updates and then paints', () => {
  for (let i = 0; i < 5; i++) screen.invalidate();
  vi.runAllTimers();
  expect(screen.calls).toEqual(['update', 'paint']);
});

test('it sleeps until a deadline, and one frame is enough to pass it', () => {
  screen.due = performance.now() + 1000;
  screen.reschedule();
  vi.advanceTimersByTime(999);
  expect(screen.calls).toEqual([]);
  vi.runAllTimers();
  expect([screen.calls, screen.due]).toEqual([['update', 'paint'], Infinity]);
});

test('a deadline that is withdrawn wakes nothing', () => {
  for (const due of [performance.now() + 167, Infinity]) {
    screen.due = due;
    screen.reschedule();
  }
  expect(vi.getTimerCount()).toBe(0);
});

test('an animation runs every frame until the screen stops', () => {
  screen.due = 0;
  screen.reschedule();
  vi.advanceTimersByTime(160);
  expect(screen.calls).toHaveLength(20);
  screen.stop();
  screen.invalidate();
  expect(vi.getTimerCount()).toBe(0);
});
