import { t } from '../i18n/language';
import { iconButton } from './buttons';
import { attributed, h, markFocus, refill, type Child } from './dom';
import { noticeBoard } from './notices';

export interface SheetPlan {
  /** Its class, for the style sheets. */
  readonly name: string;
  readonly title: () => string;
  readonly body: (sheet: Sheet) => Child[];
  /** For a sheet whose own buttons are the way out. */
  readonly noCloseButton?: boolean;
  /** The player backed out: Esc, the Back gesture, the close button. */
  readonly onDismiss?: () => void;
  /** It closed, for whatever reason. */
  readonly onClose?: () => void;
}

const stack: Sheet[] = [];
let serial = 0;

/** A menu: a native modal dialog, which brings the focus trap and Esc with it. */
export class Sheet {
  readonly dialog: HTMLDialogElement;
  private readonly card = h('div', 'card');
  private readonly id = `sheet-${++serial}`;

  /** The browser gives the focus back too, but not if the menu below has been rebuilt. */
  private readonly refocus = markFocus(document.activeElement?.closest('.card, .title'));

  constructor(readonly plan: SheetPlan) {
    this.dialog = attributed(h('dialog', plan.name, this.card), { 'aria-labelledby': this.id });
    this.dialog.oncancel = this.dialog.onclose = () => this.dismiss();
    // A key still held from the game must not press whatever takes the focus.
    this.dialog.onkeydown = (event) => {
      if (event.repeat && ['Space', 'Enter'].includes(event.code)) event.preventDefault();
    };
    this.render();
    stack.push(this);
    document.body.append(this.dialog);
    this.dialog.showModal();
    restack();
  }

  get isOpen(): boolean {
    return stack.includes(this);
  }

  render(): void {
    const { title, body, noCloseButton } = this.plan;
    const close = !noCloseButton && iconButton('close', t.close, () => this.dismiss());
    const header = h('div', 'heading', h('h2', { id: this.id }, title()), close);
    const scrolled = this.card.lastElementChild?.scrollTop;
    const content = h('div', 'content', ...body(this));
    refill(this.card, header, content);
    if (scrolled) content.scrollTop = scrolled;
  }

  dismiss(): void {
    if (!this.isOpen) return;
    this.close();
    this.plan.onDismiss?.();
  }

  close(): void {
    if (!this.isOpen) return;
    stack.splice(stack.indexOf(this), 1);
    // The sheet below must be visible again before closing hands the focus back to it.
    restack();
    this.dialog.close();
    this.dialog.remove();
    this.refocus();
    this.plan.onClose?.();
  }
}

function restack(): void {
  for (const sheet of stack) sheet.dialog.classList.toggle('covered', sheet !== topSheet());
  // Everything outside a modal dialog lies under it and is hidden from screen readers.
  (topSheet()?.dialog ?? document.body).append(noticeBoard);
}

export const topSheet = (): Sheet | undefined => stack.at(-1);

export function closeSheets(): void {
  for (const sheet of stack.toReversed()) sheet.close();
}

export function renderSheets(): void {
  for (const sheet of stack) sheet.render();
}
