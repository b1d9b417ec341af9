import { abilityModifier } from '../../rules/core';
import { at, numberAt, textAt } from '../importing/loose-json';

const LONGEST_FORMULA = 200;
const UNARMORED = 10;

/** Before version 10, Foundry called `system` `data`. */
export const systemOf = (document: unknown): unknown => at(document, 'system') ?? at(document, 'data');

export const typeOf = (document: unknown): string | undefined => textAt(document, 'type')?.toLowerCase();

export const modifierOf = (system: unknown, ability: string | undefined): number =>
  ability && ability !== 'none' ? abilityModifier(numberAt(system, `abilities.${ability}.value`) ?? 10) : 0;

function termOf(term: string, system: unknown): number | undefined {
  if (/^\d+(\.\d+)?$/.test(term)) return Number(term);
  const [, ability] = /^@abilities\.(\w+)\.mod$/.exec(term) ?? [];
  if (ability) return modifierOf(system, ability);
  // A vehicle has no proficiency bonus.
  const known = { '@attributes.ac.armor': UNARMORED, '@attributes.ac.dex': modifierOf(system, 'dex'), '@prof': 0 };
  return term.startsWith('@')
    ? (numberAt(system, term.slice(1)) ?? new Map(Object.entries(known)).get(term))
    : undefined;
}

/** A sum of numbers and the actor's own figures, such as `17 + @abilities.dex.mod`. Nothing for any other formula. */
export function valueOfFormula(formula: string | undefined, system: unknown): number | undefined {
  if (formula === undefined || formula.length > LONGEST_FORMULA) return undefined;
  const terms = formula.replace(/\[[^\]]*\]|\s/g, '').match(/[+-]?[^+-]+/g) ?? [];
  const values = terms.map(
    (term) => (termOf(term.replace(/^[+-]/, ''), system) ?? NaN) * (term.startsWith('-') ? -1 : 1),
  );
  const sum = values.reduce((total, value) => total + value, 0);
  return terms.length === 0 || Number.isNaN(sum) ? undefined : sum;
}
