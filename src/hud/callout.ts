import { signal } from '@preact/signals';
import type { GameEvent } from '../core/events';
import type { Clear } from '../core/scoring';
import { t } from '../i18n/language';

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

/** Short words for spins, chains and combos. */
export class Callout {
  readonly lines = signal<readonly string[]>([]);
  private timer = 0;
  private saidAt = -Infinity;

  onEvent(event: GameEvent): void {
    if (event.type === 'clear') this.say(praise(event.clear));
    if (event.type === 'stageCleared') this.say([t.callouts.stageCleared(event.stage)]);
    // A new level comes with a clear, whose own callout has the better claim.
    if (event.type === 'level' && performance.now() - this.saidAt > 100) {
      this.say([t.callouts.level(event.level)]);
    }
    if (event.type === 'rewind') this.clear();
  }

  say(lines: string[], ms = SHOWN_MS): void {
    if (lines.length === 0) return;
    clearTimeout(this.timer);
    this.saidAt = performance.now();
    this.lines.value = lines;
    if (ms < Infinity) this.timer = window.setTimeout(() => this.clear(), ms);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.lines.value = [];
  }
}
