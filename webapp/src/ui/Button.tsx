import './Button.css';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router-dom';

interface Look {
  kind?: 'primary' | 'secondary' | 'quiet' | 'chip' | 'icon';
  icon?: LucideIcon;
}

/** A busy button keeps its focus, and ignores a second tap. */
export function Button({
  kind = 'primary',
  icon: Icon,
  busy,
  children,
  onClick,
  ...rest
}: Look & ComponentProps<'button'> & { busy?: boolean }) {
  return (
    <button
      type="button"
      className={`button ${kind}`}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function LinkButton({ kind = 'primary', icon: Icon, children, ...rest }: Look & ComponentProps<typeof Link>) {
  return (
    <Link className={`button ${kind}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
