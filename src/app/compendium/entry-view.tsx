import './compendium.css';
import { ENTRY_NOTES, entryFields, type Kind } from 'skyhelm-rules/forms';
import type { AnyBook, AnyTypes, Entry } from '../books/books';
import { inPlainWords, nameAndUnit } from '../forms/labels';
import { inWords, uncapitalized } from '../ui/format';
import { figureText } from './figures';

const SHOWN_APART: readonly string[] = [...ENTRY_NOTES, 'name', 'issue', 'ruling', 'columns', 'rows'];
const LONG_TEXT = 22;

function RollTable({ table }: { table: AnyTypes['catalog']['tables']['entry'] }) {
  const isRolled = table.rows.some(({ from }) => from !== undefined);
  return (
    <div className="scrolls" tabIndex={0} role="group" aria-label={table.name}>
      <table>
        <thead>
          <tr>
            {isRolled && <th>{table.dice ?? 'From'}</th>}
            {table.columns.map((column, index) => (
              <th key={index}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ from, upTo, cells }, row) => (
            <tr key={row}>
              {isRolled && <td className="unbroken">{from === upTo ? from : `${from ?? ''}–${upTo ?? ''}`}</td>}
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** All that the catalog holds of one entry, below its name. */
export function EntryView({ book, kind, entry }: { book: AnyBook; kind: Kind; entry: Entry }) {
  const figures = entryFields(book, kind).flatMap((field) => {
    const value: unknown = Reflect.get(entry, field.name);
    return value === undefined || SHOWN_APART.includes(field.name) ? [] : { field, text: figureText(field, value) };
  });
  return (
    <div className="stack">
      {'issue' in entry ? (
        <>
          <p>
            <strong>The question.</strong> {inPlainWords(entry.issue)}
          </p>
          <p>
            <strong>Skyhelm's ruling.</strong> {inPlainWords(entry.ruling)}
          </p>
        </>
      ) : (
        <p>{inPlainWords(entry.summary)}</p>
      )}
      {figures.length > 0 && (
        <dl className="figures">
          {figures.map(({ field, text }) => (
            <div
              key={field.name}
              className={text.length > LONG_TEXT ? 'long' : undefined}
              title={inPlainWords(field.description)}
            >
              <dt>{nameAndUnit(field)[0].replace(' (gp)', '')}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      {'rows' in entry && <RollTable table={entry} />}
      {entry.leftToGameMaster && (
        <p className="notice warn">
          <strong>Left to the game master.</strong> {inPlainWords(entry.leftToGameMaster)}
        </p>
      )}
      {entry.figureSources?.map((source, index) => (
        <p key={index} className="muted small">
          {inWords(source.provenance)}:{' '}
          {source.fields.map((name) => uncapitalized(nameAndUnit({ name })[0])).join(', ')}. {inPlainWords(source.note)}
        </p>
      ))}
      {entry.provenance !== 'printed' && !('issue' in entry) && (
        <p>
          <span className="badge warn">{inWords(entry.provenance)}</span>
        </p>
      )}
    </div>
  );
}
