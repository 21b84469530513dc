import { attributed, h } from './dom';

const SHOWN_MS = 3000;
const MS_A_LETTER = 50;

/** Where short messages appear. They take no touches, so they are safe during play. */
export const noticeBoard = attributed(h('div', 'notices'), { role: 'status' });

export function notify(text: string): void {
  const notice = h('p', {}, text);
  [...noticeBoard.children].find((shown) => shown.textContent === text)?.remove();
  noticeBoard.append(notice);
  setTimeout(() => notice.remove(), SHOWN_MS + MS_A_LETTER * text.length);
}
