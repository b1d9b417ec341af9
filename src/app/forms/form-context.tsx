import './forms.css';
import { createContext, type ReactNode, useContext } from 'react';
import { Problem } from 'skyhelm-rules';
import type { AnyBook } from '../books/books';
import { Citation } from '../compendium/citation';
import { plainMessage } from '../ui/messages';
import { inPlainWords } from './labels';
import { isWithin, valueAt, withValueAt } from './pointer';

/** Something wrong at a JSON Pointer into the form's value. */
export interface Fault {
  path: string;
  message: string;
  rule?: string;
}

/** What a choice would do, said before it is made. */
export interface Forecast {
  price?: string;
  changes: string[];
  breaks?: string;
}

export interface Form<Value = unknown> {
  book: AnyBook;
  value: Value;
  onChange(value: Value): void;
  faults: readonly Fault[];
  forecast?(changed: Value, id: string): Forecast;
}

/** A refusal's faults, for a form whose value is at `prefix` in the request. */
export function faultsOf(error: unknown, prefix = ''): Fault[] {
  if (!(error instanceof Problem)) return [];
  return error.errors.map(({ path, message }) => ({
    path: isWithin(path, prefix) ? path.slice(prefix.length) : '',
    message: inPlainWords(plainMessage(message)),
    rule: error.details.rule,
  }));
}

const Context = createContext<Form | undefined>(undefined);

export function FormProvider<Value>({ children, ...form }: Form<Value> & { children: ReactNode }) {
  return <Context.Provider value={form}>{children}</Context.Provider>;
}

/** The part of the form at a JSON Pointer. */
export function usePart<Value>(path: string) {
  const form = useContext(Context);
  if (!form) throw new Error('A field needs a FormProvider around it.');
  const faults = form.faults.filter((fault) => fault.path === path);
  return {
    form,
    value: valueAt(form.value, path) as Value | undefined,
    set: (value: Value | undefined) => form.onChange(withValueAt(form.value, path, value)),
    faults,
    error: faults.map(({ message }) => message).join(' ') || undefined,
  };
}

/** What is wrong with a group or a row as a whole. */
export function Faults({ path }: { path: string }) {
  const { form, faults } = usePart(path);
  return faults.map(({ message, rule }) => (
    <p key={message} className="notice bad small" role="alert">
      {message} {rule && <Citation book={form.book.id} rule={rule} />}
    </p>
  ));
}

/** Moves to the control at a JSON Pointer, or to the nearest group around it. */
export function showField(path: string): void {
  const found = document.querySelector(`[data-path="${CSS.escape(path)}"]`);
  if (!found) return path ? showField(path.slice(0, path.lastIndexOf('/'))) : undefined;
  found.querySelector<HTMLElement>('input, select, button')?.focus({ preventScroll: true });
  found.scrollIntoView({ block: 'center' });
}
