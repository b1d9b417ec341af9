import { type FormEvent, type ReactNode, useId } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { messageOf } from './messages';

interface FormDialogProps {
  title: string;
  /** The label of the button that sends it. */
  action: string;
  busy: boolean;
  /** Why the last try failed. What was typed stays, so the same button tries again. */
  error: unknown;
  wide?: boolean;
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

export function FormDialog({ action, busy, error, onSubmit, children, ...dialog }: FormDialogProps) {
  const id = useId();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!busy && event.target === event.currentTarget) onSubmit();
  };
  const actions = (
    <>
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button type="submit" form={id} variant="primary" busy={busy}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} actions={actions}>
      <form id={id} className="stack" onSubmit={submit}>
        {children}
        {Boolean(error) && (
          <p ref={bringIntoView} className="notice bad form-failure" role="alert">
            {messageOf(error)}
          </p>
        )}
      </form>
    </Dialog>
  );
}
