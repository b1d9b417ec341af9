import type { Row } from '../catalog/entries';
import { looseKey } from '../ids';
import type { CastableSpell } from './spell.shapes';
import { SRD_SPELLS } from './srd-spells';

const namesOf = ({ name, aliases = [] }: Row<CastableSpell>): string[] => [name, ...aliases];

function overlaid<S extends Row<CastableSpell>>(common: Row<CastableSpell>, own: S): S {
  const { id: _id, name: _name, aliases: _aliases, summary, source: _source, provenance: _from, ...figures } = common;
  const aliases = [...new Set([...namesOf(common), ...namesOf(own)])].filter((name) => name !== own.name);
  const fields = Object.keys(figures).filter((field) => !(field in own) && field !== 'leftToGameMaster');
  return {
    ...figures,
    ...own,
    ...(aliases.length > 0 && { aliases }),
    summary: `${summary} ${own.summary}`,
    figureSources: [...(own.figureSources ?? []), { fields, provenance: 'borrowed', note: 'SRD 5.1.' }],
  };
}

/**
 * A book's spells, and then the common ones, under the book's nearest heading. What the book says of a common spell is
 * laid over its figures.
 */
export function withCommonSpells<S extends Row<CastableSpell>>(
  own: readonly S[],
  source: string,
): (S | Row<CastableSpell>)[] {
  const byName = new Map(SRD_SPELLS.flatMap((spell) => namesOf(spell).map((name) => [looseKey(name), spell])));
  const unclaimed = new Set(SRD_SPELLS);
  const rows = own.map((row) => {
    const common = namesOf(row).flatMap((name) => byName.get(looseKey(name)) ?? [])[0];
    return common && unclaimed.delete(common) ? overlaid(common, row) : row;
  });
  return [...rows, ...[...unclaimed].map((row) => ({ ...row, source }))];
}
