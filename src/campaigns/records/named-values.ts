import { prepared, type Sql } from '../../platform/database/session';

export type NamedStatement = <Row extends object>(session: Sql, values: Record<string, unknown>) => Promise<Row[]>;

/** A prepared statement with `$names` in place of `$1`, so that it can be put together from parts. A missing value is NULL. */
export function withNamedValues(text: string): NamedStatement {
  const names = [...new Set(text.match(/(?<=\$)[a-z]\w*/gi))];
  const statement = prepared(text.replace(/\$([a-z]\w*)/gi, (_, name: string) => `$${names.indexOf(name) + 1}`));
  return (session, values) =>
    session.sql(
      statement,
      names.map((name) => values[name]),
    );
}
