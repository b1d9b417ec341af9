import { checkVariant } from '../../platform/validation';
import type { Sheet } from '../../rules/core/calculations/sheet.shapes';
import { atPath, Problem } from '../../rules/core/problem';
import type { ShipCondition, ShipSpec } from '../../rules/core/ship/ship.shapes';
import type { CampaignRules } from '../rules/campaign-rules';
import { mapTexts } from '../rules/map-texts';

type Condition = ShipCondition & { weapons?: { key: string }[] };

/**
 * A ship that the campaign's book can build, fit to store. Printed names become ids, so that homebrew with the same
 * name cannot later take their place. Problems point into `/ship`.
 */
export function checkedSpec(rules: CampaignRules, ship: ShipSpec): ShipSpec {
  const { ruleset, catalog } = rules;
  atPath('/ship', () => checkVariant(ruleset.ship, ship, ruleset.id));
  rules.sheetOf(ship);
  return mapTexts(ruleset.ship, ship, (text, { kind }) => (kind && catalog.find(kind, text)?.id) ?? text);
}

/** The same ship in another condition. Problems point into `/condition`. */
export function inCondition(rules: CampaignRules, ship: ShipSpec, condition: ShipCondition): ShipSpec {
  try {
    return checkedSpec(rules, { ...ship, condition });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const errors = error.details.errors.map((fault) => ({ ...fault, path: fault.path.replace(/^\/ship/, '') }));
    throw new Problem(error.code, error.message, { ...error.details, errors });
  }
}

/** What is left of a ship's damage in a new build: no more hit points than it now has, and no weapon that is gone. */
export function carriedOver(condition: Condition, { stats, weapons }: Sheet): Condition {
  return {
    ...condition,
    hp: condition.hp === undefined ? undefined : Math.min(condition.hp, stats.hp),
    weapons: condition.weapons?.filter(({ key }) => weapons.some((weapon) => weapon.key === key)),
  };
}
