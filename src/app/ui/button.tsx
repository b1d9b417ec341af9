import './button.css';
import { LoaderCircle } from 'lucide-react';
import { type ComponentPropsWithoutRef, forwardRef, type MouseEvent, type ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

interface Look {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: ReactNode;
}

interface ButtonProps extends Look, ComponentPropsWithoutRef<'button'> {
  /** Its work is under way. It keeps the focus, and takes no press. */
  busy?: boolean;
}

/** A double click is one press. */
export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant = 'plain', icon, busy, className = '', onClick, children, ...rest },
  ref,
) {
  const press = (event: MouseEvent<HTMLButtonElement>) =>
    busy || event.detail > 1 ? event.preventDefault() : onClick?.(event);
  return (
    <button
      type="button"
      {...rest}
      ref={ref}
      className={`button is-${variant} ${className}`}
      aria-disabled={busy || rest['aria-disabled']}
      onClick={press}
    >
      {busy ? <LoaderCircle className="spinner" /> : icon}
      {children}
    </button>
  );
});

export const IconButton = forwardRef<HTMLButtonElement, ButtonProps & { label: string }>(function IconButton(
  { label, ...rest },
  ref,
) {
  return <Button variant="quiet" {...rest} ref={ref} className="icon-only" aria-label={label} title={label} />;
});

export function ButtonLink({ variant = 'plain', icon, children, ...rest }: Look & LinkProps) {
  return (
    <Link {...rest} className={`button is-${variant}`}>
      {icon}
      {children}
    </Link>
  );
}
