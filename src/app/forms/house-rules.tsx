import './forms.css';
import type { AnyBook } from '../books/books';
import { entriesOf } from '../books/catalog';
import { Citation } from '../compendium/citation';
import { SelectField } from '../ui/field';
import { inWords } from '../ui/format';

export interface HouseRule {
  id: string;
  value: string;
}

interface HouseRulesFormProps {
  book: AnyBook;
  value: readonly HouseRule[];
  onChange(value: HouseRule[]): void;
  /** Choices that hold unless they are changed here, such as a campaign's. */
  standing?: readonly HouseRule[];
}

/** Each question that the book leaves open. Only an answer that differs from the usual one is listed in `value`. */
export function HouseRulesForm({ book, value, onChange, standing = [] }: HouseRulesFormProps) {
  const open = entriesOf(book, 'rulings').filter(({ options }) => options);
  return open.map(({ id, name, issue, options = [] }) => {
    const chosenIn = (rules: readonly HouseRule[]) => rules.find((rule) => rule.id === id)?.value;
    const usual = chosenIn(standing) ?? options[0];
    const others = value.filter((rule) => rule.id !== id);
    return (
      <SelectField
        key={id}
        label={inWords(name)}
        hint={
          <>
            {issue} <Citation book={book.id} rule={id} />
          </>
        }
        choices={options.map((option) => ({
          value: option,
          label: inWords(option) + (option === usual ? ' (usual)' : ''),
        }))}
        value={chosenIn(value) ?? usual ?? ''}
        onChange={(chosen) => onChange(chosen === usual ? others : [...others, { id, value: chosen }])}
      />
    );
  });
}
