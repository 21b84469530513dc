// What outlasts a reload of this tab, and nothing more. Storage may be denied or full, and then a
// reload simply starts afresh.

type Key = 'route' | 'draft';

export function remember(key: Key, value: unknown): void {
  try {
    sessionStorage.removeItem(`bitfall.${key}`);
    if (value) sessionStorage.setItem(`bitfall.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

export function recall<T>(key: Key): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(`bitfall.${key}`) ?? 'null') as T | null;
  } catch {
    return null;
  }
}
