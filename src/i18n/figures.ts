import { locale } from './language';

/** Both our languages group digits alike, and this costs far less in a frame than `Intl`. */
export const grouped = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ',');

export const signed = (n: number): string => (n < 0 ? '−' : '+') + grouped(Math.abs(n));

/** "1:05", or "1:05.43" when `exact`. */
export function clock(ms: number, exact = false): string {
  const two = (n: number): string => String(Math.floor(n)).padStart(2, '0');
  const whole = `${Math.floor(ms / 60_000)}:${two((ms / 1000) % 60)}`;
  return exact ? `${whole}.${two((ms % 1000) / 10)}` : whole;
}

export const moment = (time: number): string =>
  new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });

export const day = (time: number): string =>
  new Date(time).toLocaleDateString(locale, { month: 'short', day: 'numeric' });
