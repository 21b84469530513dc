// The puzzle in the editor. It outlives the dialog, so that trying it out comes back to it.

import { computed, signal } from '@preact/signals';
import type { Goal, Puzzle } from '../../core/goal';
import type { Setup } from '../../core/replay';
import { LONGEST_NAME } from '../../data/puzzle-progress';
import { words } from '../../i18n/puzzles';
import { BoardDraft } from '../../ui/board-draft';

export const draft = new BoardDraft({
  rows: ['XXXXXX....', 'XXXXXX....'],
  queue: 'LL',
  hold: null,
});
export const goal = signal<Goal>({ kind: 'lines', count: 2 });
export const name = signal('');

/** Null while the queue or the hold has a letter that is no piece. */
export const board = computed((): Puzzle | null => {
  const setup = draft.read();
  return setup && { ...setup, goal: goal.value };
});

/** The editor's Undo brings back the board that this replaces. */
export function openInEditor(opened: Setup & { goal?: Goal }, itsName = ''): void {
  draft.load(opened);
  goal.value = opened.goal ?? goal.value;
  name.value = itsName;
}

export const NameField = () => (
  <label class="field">
    {words.name}
    <input
      type="text"
      maxLength={LONGEST_NAME}
      autocomplete="off"
      value={name}
      onInput={({ currentTarget }) => (name.value = currentTarget.value)}
    />
  </label>
);
