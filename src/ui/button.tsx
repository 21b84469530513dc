import type { ButtonHTMLAttributes, ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon';

/** What a control does. A failure is left to the fault handler. */
export type Act = () => unknown;

interface Props extends Omit<ButtonHTMLAttributes, 'onClick' | 'class'> {
  label?: ComponentChildren;
  icon?: IconName;
  class?: string;
  /** The one thing that a menu is for. It takes the focus as the menu opens. */
  primary?: boolean;
  onClick: Act;
}

export const Button = ({ label, icon, primary, onClick, children, ...more }: Props) => (
  <button
    type="button"
    {...(primary && { class: 'primary', autofocus: true })}
    {...more}
    onClick={() => void onClick()}
  >
    {icon && <Icon name={icon} />}
    {/* A translated page has replaced the text node, so new words need a new element. */}
    {typeof label === 'string' ? <bdi key={label}>{label}</bdi> : label}
    {children}
  </button>
);

export const IconButton = ({ label, ...more }: Props & { icon: IconName; label: string }) => (
  <Button class="square" aria-label={label} title={label} {...more} />
);
