import type { GameEvent } from '../core/events';
import type { Clear } from '../core/scoring';
import { t } from '../i18n/language';
import { attributed, fill, h } from './dom';

const SHOWN_MS = 1300;

/** What is worth saying about a clear, the best of it first. */
function praise({ lines, spin, combo, backToBack, perfect, link }: Clear): string[] {
  const say = t.callouts;
  return [
    link > 1 && say.chain(link),
    perfect && say.perfect,
    spin !== 'none' && say[spin === 'mini' ? 'mini' : 'spin'](say.lines[lines] ?? '').trim(),
    lines >= 4 && say.quad,
    backToBack > 0 && say.backToBack(backToBack),
    combo > 0 && say.combo(combo),
  ].filter((line) => line !== false);
}

/** Short words for spins, chains and combos. They stand beside the well, never on it. */
export class Callouts {
  readonly element = attributed(h('div', 'callout'), { 'aria-live': 'polite' });
  private timer = 0;
  private saidAt = -Infinity;

  hear(event: GameEvent): void {
    if (event.type === 'clear') this.say(praise(event.clear));
    if (event.type === 'stageCleared') this.say([t.callouts.stageCleared(event.stage)]);
    // A new level comes with a clear, whose own callout has the better claim.
    if (event.type === 'level' && performance.now() - this.saidAt > 100) {
      this.say([t.callouts.level(event.level)]);
    }
  }

  say([first, ...rest]: string[], ms = SHOWN_MS): void {
    if (!first) return;
    this.clear();
    this.saidAt = performance.now();
    fill(this.element, h('p', {}, h('b', {}, first), ...rest.map((line) => h('span', {}, line))));
    if (ms < Infinity) this.timer = window.setTimeout(() => this.clear(), ms);
  }

  clear(): void {
    clearTimeout(this.timer);
    fill(this.element);
  }
}
