import { VARIANTS } from '../core/variants';
import type { GameRecord } from './records';

const DAY_MS = 86_400_000;

/** The UTC date as the number yyyymmdd. */
export function dailySeed(now: number): number {
  const date = new Date(now);
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/** The date that a seed stands for, as yyyy-mm-dd; null if it stands for none. */
export function dailyDate(seed: number): string | null {
  const date = String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  return dailySeed(Date.parse(date)) === seed ? date : null;
}

/** Days in a row with a daily begun on its own date. It lives until today has been missed. */
export function streak(records: readonly GameRecord[], now: number): number {
  const played = new Set(
    records
      .filter(({ mode, seed, startedAt }) => VARIANTS[mode].daily && seed === dailySeed(startedAt))
      .map(({ seed }) => seed),
  );
  const last = played.has(dailySeed(now)) ? now : now - DAY_MS;
  let days = 0;
  while (played.has(dailySeed(last - days * DAY_MS))) days++;
  return days;
}
