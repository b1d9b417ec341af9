import { upgrade as upgradeAirships } from './airships/combat/upgrade';
import { airships } from './airships/ruleset';
import { upgrade as upgradeConcordance } from './concordance/combat/upgrade';
import { concordance } from './concordance/ruleset';
import { conversionCalculation } from './conversion/calculation';
import { analysesOf } from './core/analysis/analyses';
import { calculationsOf } from './core/book/book';
import type { BookCalculation } from './core/calculations/run';
import { looseKey } from './core/ids';
import { notInRuleset, unknownId } from './core/problem';
import type { Ruleset } from './core/ruleset';
import { listed } from './core/words';
import { upgrade as upgradeNaval } from './naval/combat/upgrade';
import { naval } from './naval/ruleset';
import { upgrade as upgradeSkyships } from './skyships/combat/upgrade';
import { skyships } from './skyships/ruleset';
import { upgrade as upgradeWayfarer } from './wayfarer/combat/upgrade';
import { wayfarer } from './wayfarer/ruleset';
import { worldCalculationsOf } from './world/calculations';

/** Only a server holds battles of earlier releases, so a book's own entry does without its `upgrade`. */
const withUpgrade = (ruleset: Ruleset, upgrade: (battle: never, ctx: never) => void): Ruleset => ({
  ...ruleset,
  combat: { ...ruleset.combat, upgrade },
});

const BOOKS = [
  // One line for each book, in the order that the API lists them.
  withUpgrade(skyships, upgradeSkyships),
  withUpgrade(concordance, upgradeConcordance),
  withUpgrade(wayfarer, upgradeWayfarer),
  withUpgrade(naval, upgradeNaval),
  withUpgrade(airships, upgradeAirships),
];

/** Every book with all that can be calculated in it. */
export const RULESETS: readonly Ruleset[] = BOOKS.map((ruleset) => ({
  ...ruleset,
  calculations: {
    ...ruleset.calculations,
    ...analysesOf(ruleset),
    ...worldCalculationsOf(ruleset),
    conversion: conversionCalculation(ruleset, BOOKS),
  },
}));

const ALL_CALCULATIONS = RULESETS.flatMap((ruleset) => [...calculationsOf(ruleset).values()]);

/** Each calculation by the name in its path, with the variant of each book that has it. */
export const CALCULATIONS: ReadonlyMap<string, readonly BookCalculation[]> = new Map(
  ALL_CALCULATIONS.map(({ name }) => [name, ALL_CALCULATIONS.filter((other) => other.name === name)]),
);

/** By id or title, in any spelling. */
export function findRuleset(name: string): Ruleset | undefined {
  const exact = RULESETS.find(({ id }) => id === name);
  return exact ?? RULESETS.find(({ id, title }) => [id, title].map(looseKey).includes(looseKey(name)));
}

export function rulesetNamed(name: string, path = '/ruleset'): Ruleset {
  const ruleset = findRuleset(name);
  if (!ruleset)
    throw unknownId(
      'ruleset',
      name,
      RULESETS.map(({ id }) => id),
      path,
    );
  return ruleset;
}

export function calculationIn(ruleset: Ruleset, name: string): BookCalculation {
  const variants = CALCULATIONS.get(name) ?? [];
  const found = variants.find((variant) => variant.ruleset === ruleset);
  if (found) return found;
  const others = listed(variants.map((variant) => variant.ruleset.id));
  throw notInRuleset(`${ruleset.id} has no rule for ${name}. It is a calculation of ${others}.`, '/ruleset');
}
