import './field.css';
import { type ComponentPropsWithoutRef, type ReactNode, useId, useState } from 'react';

export interface Labelled {
  label: string;
  hint?: ReactNode;
  /** What is wrong with the value, shown beside it. */
  error?: string;
}

export interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

/** A label, a control and its message. */
export function Field({ label, hint, error, children }: Labelled & { children(control: ControlProps): ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-note` })}
      <div id={`${id}-note`} className="field-note">
        {error && <p role="alert">{error}</p>}
        {hint}
      </div>
    </div>
  );
}

type Valued<Tag extends 'input' | 'select' | 'textarea', Value> = Labelled &
  Omit<ComponentPropsWithoutRef<Tag>, 'value' | 'onChange'> & { value: Value; onChange(value: NoInfer<Value>): void };

export function TextField({ label, hint, error, onChange, ...rest }: Valued<'input', string>) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <input autoComplete="off" {...rest} {...control} onChange={({ target }) => onChange(target.value)} />
      )}
    </Field>
  );
}

export function TextArea({ label, hint, error, onChange, ...rest }: Valued<'textarea', string>) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => <textarea rows={5} {...rest} {...control} onChange={({ target }) => onChange(target.value)} />}
    </Field>
  );
}

/** An empty box is `undefined`. So is text that is no number, which gets a message. */
export function NumberField({ label, hint, error, value, onChange, ...rest }: Valued<'input', number | undefined>) {
  const [isUnreadable, setUnreadable] = useState(false);
  const read = ({ validity, value: text }: HTMLInputElement) => {
    setUnreadable(validity.badInput);
    onChange(text === '' ? undefined : Number(text));
  };
  return (
    <Field {...{ label, hint }} error={isUnreadable ? 'Enter a number.' : error}>
      {(control) => (
        <input
          type="number"
          {...rest}
          {...control}
          value={value ?? ''}
          onChange={() => undefined}
          onInput={({ currentTarget }) => read(currentTarget)}
        />
      )}
    </Field>
  );
}

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
}

export function SelectField<Value extends string>({
  label,
  hint,
  error,
  choices,
  onChange,
  ...rest
}: Valued<'select', Value> & { choices: readonly Choice<Value>[] }) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <select {...rest} {...control} onChange={({ target }) => onChange(target.value as Value)}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({ label, hint, error, value, onChange, ...rest }: Valued<'input', boolean>) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <input
          type="checkbox"
          {...rest}
          {...control}
          checked={value}
          onChange={({ target }) => onChange(target.checked)}
        />
      )}
    </Field>
  );
}
