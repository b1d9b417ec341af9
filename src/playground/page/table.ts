import { ask } from './api/client';
import type { JsonObject, Schema } from './api/types';

export type Contender = { key: string; side: string; name?: string; ship: JsonObject };

/** The two ships of one ruleset, which every panel works on. */
export interface Table {
  ruleset: string;
  ours: Contender;
  theirs: Contender;
  shipSchema: Schema;
  attackSchema: Schema;
  /** The fields of an attack besides the two ships, once a weapon is chosen. */
  attack?: JsonObject;
}

type ExampleSchema = Schema<{ ships: Contender[] }>;

/** Opens on one of the book's own example battles: the second, since the first is a duel of twins. */
export async function loadTable(ruleset: string, signal: AbortSignal): Promise<Table> {
  const schema = <S = Schema>(name: string) => ask<S>({ path: `/v1/rulesets/${ruleset}/schemas/${name}` }, signal);
  const [shipSchema, attackSchema, { examples = [] }] = await Promise.all([
    schema('ship'),
    schema('attack-odds'),
    schema<ExampleSchema>('encounter'),
  ]);
  const [ours, theirs] = (examples[1] ?? examples[0])?.ships ?? [];
  return {
    ruleset,
    ours: { key: 'kestrel', side: 'party', name: 'Kestrel', ship: ours?.ship ?? {} },
    theirs: { key: 'gull', side: 'pirates', name: 'Black Gull', ship: theirs?.ship ?? {} },
    shipSchema,
    attackSchema,
  };
}

export const setupOf = ({ ruleset, ours, theirs }: Table) => ({ ruleset, ships: [ours, theirs] });

export const nameOf = ({ name, key }: Contender): string => name ?? key;
