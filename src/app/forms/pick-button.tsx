import { type ComponentProps, useState } from 'react';
import type { Kind } from 'skyhelm-rules/forms';
import { Button } from '../ui/button';
import { EntryPicker } from './entry-picker';
import { usePart } from './form-context';

interface PickButtonProps extends ComponentProps<typeof Button> {
  title: string;
  kinds: readonly Kind[];
  /** The form's whole value, were this entry picked. */
  valueWith(id: string, kind: Kind): unknown;
}

/** Opens a catalog, and puts what is picked into the form. */
export function PickButton({ title, kinds, valueWith, ...button }: PickButtonProps) {
  const { book, onChange, forecast } = usePart('').form;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {isOpen && (
        <EntryPicker
          {...{ book, title, kinds }}
          forecast={({ id }, kind) => forecast?.(valueWith(id, kind), id)}
          onPick={({ id }, kind) => onChange(valueWith(id, kind))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
