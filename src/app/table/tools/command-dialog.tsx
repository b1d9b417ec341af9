import type { ReactNode } from 'react';
import { Problem } from 'skyhelm-rules';
import { FormDialog } from '../../ui/form-dialog';
import { useSending } from '../orders/use-sending';
import type { Command, Table } from '../table';

export interface ToolProps {
  table: Table;
  onClose(): void;
}

interface CommandDialogProps extends ToolProps {
  title: string;
  action: string;
  command: Command & Record<string, unknown>;
  /** Takes the refusal, with its paths pointing into the command. */
  children(error: unknown): ReactNode;
}

/** A command that takes a form. It stays open until the command is taken. */
export function CommandDialog({ table, command, children, ...dialog }: CommandDialogProps) {
  const { send, isPending, error } = useSending(table, dialog.onClose);
  const refusal = error instanceof Problem ? error.outOf('/command') : error;
  // A field that is left empty is not sent.
  const submit = () => send(JSON.parse(JSON.stringify(command)) as Command);
  return (
    <FormDialog {...dialog} onSubmit={submit} busy={isPending} error={refusal}>
      {children(refusal)}
    </FormDialog>
  );
}

export const shipChoices = ({ state }: Table) => state.ships.map(({ key, name }) => ({ value: key, label: name }));
