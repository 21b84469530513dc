import type { FunctionComponent } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/language';
import { IconButton, type Act } from './button';
import { Notices } from './notices';

/** What a page or a dialog does about the inputs that are not moves. */
export type Commands = Partial<Record<'back' | 'pause' | 'restart' | 'undo' | 'interrupt', Act>>;

export interface Dialog {
  /** Its class. No two of one name are open at once. */
  readonly name: string;
  readonly title: () => string;
  readonly View: FunctionComponent;
  /** `back` is called once Esc, the Back gesture or the close button has closed it. */
  readonly commands?: Commands;
  /** For one whose own buttons are the way out. */
  readonly noCloseButton?: boolean;
}

/** A native modal dialog, which brings the focus trap with it. */
export function Modal({
  dialog,
  isTop,
  onDismiss,
}: {
  dialog: Dialog;
  isTop: boolean;
  onDismiss: Act;
}) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement;
    const modal = element.current!;
    modal.showModal();
    // The control that has the focus may go, as the row of a list does.
    const changes = new MutationObserver(() => {
      if (document.activeElement === document.body) modal.focus({ preventScroll: true });
    });
    changes.observe(modal, { childList: true, subtree: true });
    return () => {
      changes.disconnect();
      // Later, since the dialog below cannot take the focus until it is uncovered.
      queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }, []);
  // A key still held from the game must not press whatever takes the focus.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && ['Space', 'Enter'].includes(event.code)) event.preventDefault();
  };
  return (
    <dialog
      ref={element}
      class={`${dialog.name} ${isTop ? '' : 'covered'}`}
      aria-labelledby={id}
      onClose={onDismiss}
      onKeyDown={onKeyDown}
    >
      <div class="card">
        <div class="heading">
          <h2 id={id}>{dialog.title()}</h2>
          {!dialog.noCloseButton && <IconButton icon="close" label={t.close} onClick={onDismiss} />}
        </div>
        <div class="content">
          <dialog.View />
        </div>
      </div>
      {/* All that is outside a modal dialog lies under it, and is hidden from screen readers. */}
      {isTop && <Notices />}
    </dialog>
  );
}
