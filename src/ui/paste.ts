import { button } from './buttons';
import { attributed, h, setText } from './dom';
import { fileButton } from './files';
import { Sheet } from './sheets';

interface PastePlan {
  readonly title: string;
  readonly prompt: string;
  readonly accept: string;
  /** The label of a button for choosing a file instead. */
  readonly file?: string;
  /** Opens the text or the file; resolves to what was wrong with it, if anything. */
  readonly open: (source: string | File) => Promise<string | null>;
}

/** Asks for something to open. What was pasted stays put when it is refused. */
export function openPaste(plan: PastePlan): void {
  const field = h('textarea', { rows: 4, spellcheck: false, autofocus: true });
  const complaint = attributed(h('p', 'complaint'), { role: 'alert' });
  const open = async (source: string | File) => setText(complaint, (await plan.open(source)) ?? '');
  new Sheet({
    name: 'paste',
    title: () => plan.title,
    body: () => [
      h('label', 'field', plan.prompt, field),
      complaint,
      button(plan.accept, () => open(field.value), 'primary'),
      plan.file && fileButton(plan.file, open),
    ],
  });
}
