import './sheet.css';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import { answerFields, type FormField } from 'skyhelm-rules/forms';
import type { AnyBook, Sheet } from '../../books/books';
import { damageText, type Figures, rangeText } from '../../compendium/figures';
import { Working } from '../../compendium/working';
import { Fold } from '../../forms/fold';
import { inPlainWords } from '../../forms/labels';
import { counted, gold, inWords, listed, number, signed } from '../../ui/format';
import { Figure, type SheetProps } from './figure';

const CHIEF = ['hp', 'ac', 'damageThreshold'];
const TOTAL: FormField = {
  name: 'totalGp',
  label: 'Cost',
  type: 'decimal',
  description: 'What the ship costs as it is fitted.',
};

export const statFields = (book: AnyBook) =>
  answerFields(book, 'sheet').find(({ name }) => name === 'stats')?.fields ?? [];

export function Legality({ sheet }: { sheet?: Sheet }) {
  if (sheet?.legal) {
    return (
      <span className="badge good">
        <CircleCheck /> Legal
      </span>
    );
  }
  return (
    <span className="badge bad">
      <TriangleAlert /> {sheet ? `Breaks ${counted(sheet.problems.length, 'rule')}` : 'Needs mending'}
    </span>
  );
}

function Weapons({ sheet }: { sheet: Sheet }) {
  const lines = sheet.weapons.map((weapon) => {
    const { attackBonus, crew }: Figures = weapon;
    const parts = [
      attackBonus !== undefined && `${signed(attackBonus)} to hit`,
      damageText(weapon),
      rangeText(weapon),
      crew && `crew ${crew}`,
      'place' in weapon && weapon.place,
    ];
    return { name: weapon.name, text: parts.filter(Boolean).join(' · ') };
  });
  const alike = [...Map.groupBy(lines, ({ name, text }) => name + text)];
  if (alike.length === 0) return <p className="muted">None. The ship is unarmed.</p>;
  return alike.map(([key, [line, ...more]]) => (
    <p key={key}>
      <strong>
        {more.length > 0 && `${more.length + 1} × `}
        {line?.name}.
      </strong>{' '}
      <span className="muted">{line?.text}</span>
    </p>
  ));
}

function Budgets({ sheet }: { sheet: Sheet }) {
  return (
    <ul className="plain sheet-budgets">
      {sheet.budgets.map(({ id, used, max }) => (
        <li key={id} className={used > max ? 'bad' : undefined}>
          <span>{inWords(id)}</span>
          <strong>
            {number(used)} of {number(max)}
          </strong>
          <span className="meter">
            <span style={{ width: `${used > max ? 100 : (100 * used) / (max || 1)}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}

function Bill({ sheet: { cost } }: { sheet: Sheet }) {
  return (
    <>
      <table className="sheet-bill">
        <tbody>
          {cost.lines.map(({ name, count, costGp }, index) => (
            <tr key={index}>
              <td>{count === 1 ? name : `${number(count)} × ${name}`}</td>
              <td>{gold(costGp)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {cost.unpriced.length > 0 && (
        <p className="muted small">
          Not in the total, as the book gives no price: {listed(cost.unpriced.map((id) => inWords(id).toLowerCase()))}.
        </p>
      )}
    </>
  );
}

/** A ship's sheet. Each figure opens to say where it comes from. */
export function SheetView(props: SheetProps) {
  const { book, sheet } = props;
  const figures = statFields(book).flatMap((field) => {
    const value: unknown = Reflect.get(sheet.stats, field.name);
    return value === undefined || value === false || (Array.isArray(value) && value.length === 0)
      ? []
      : { field, value };
  });
  const chief = CHIEF.flatMap((name) => figures.filter(({ field }) => field.name === name));
  const priced = sheet.cost.lines.length > 0 ? [{ field: TOTAL, value: sheet.cost.totalGp }] : [];
  const listOf = (some: typeof figures) =>
    some.map((figure) => <Figure key={figure.field.name} {...props} {...figure} />);
  return (
    <div className="stack sheet">
      <ul className="plain sheet-chief">{listOf([...chief, ...priced])}</ul>
      {sheet.warnings.map((warning) => (
        <p key={warning} className="notice warn small">
          {inPlainWords(warning)}
        </p>
      ))}
      <ul className="plain sheet-figures">{listOf(figures.filter((figure) => !chief.includes(figure)))}</ul>
      <p className="muted small no-print">Press any figure to see where it comes from.</p>
      <section className="stack tight">
        {' '}
        <h3 className="eyebrow">Weapons</h3>
        <Weapons sheet={sheet} />
      </section>
      <section className="stack tight" hidden={sheet.budgets.length === 0}>
        <h3 className="eyebrow">Room</h3>
        <Budgets sheet={sheet} />
      </section>
      <section className="stack tight" hidden={priced.length === 0}>
        <h3 className="eyebrow">The bill</h3>
        <Bill sheet={sheet} />
      </section>
      {sheet.trace && (
        <div className="no-print">
          <Fold label="All the working">
            <Working book={book.id} lines={sheet.trace} />
          </Fold>
        </div>
      )}
    </div>
  );
}
