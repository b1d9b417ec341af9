import { prepared, type Sql } from '../../platform/database/session';

type Values = Record<string, unknown>;

/** A name that `values` lacks is looked up in `more`. */
export type NamedStatement = <Row extends object>(session: Sql, values: Values, more?: Values) => Promise<Row[]>;

/** A prepared statement with `$names` in place of `$1`, so that it can be put together from parts. A missing value is NULL. */
export function withNamedValues(text: string): NamedStatement {
  const names = [...new Set(text.match(/(?<=\$)[a-z]\w*/gi))];
  const statement = prepared(text.replace(/\$([a-z]\w*)/gi, (_, name: string) => `$${names.indexOf(name) + 1}`));
  return (session, values, more) =>
    session.sql(
      statement,
      names.map((name) => values[name] ?? more?.[name]),
    );
}
