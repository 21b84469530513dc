import { expect, test, vi } from 'vitest';
import { mayBeDeleted } from '../../../../src/platform/storage/eviction';

const APPLE = 'Apple Computer, Inc.';

test.each([
  ['Safari', { vendor: APPLE, standalone: false }, false, true],
  ['the Home Screen', { vendor: APPLE, standalone: true }, false, false],
  ['the Dock', { vendor: APPLE }, true, false],
  ['Chrome', { vendor: 'Google Inc.' }, false, false],
  ['Firefox', { vendor: '' }, false, false],
])('whether data may be deleted in %s', (_, navigator, matches, expected) => {
  vi.stubGlobal('navigator', navigator);
  vi.stubGlobal('matchMedia', () => ({ matches }));
  expect(mayBeDeleted()).toBe(expected);
  vi.unstubAllGlobals();
});
