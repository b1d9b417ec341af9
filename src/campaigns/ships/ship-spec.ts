import {
  atPath,
  type Book,
  checkShape,
  checkVariant,
  Ledger,
  mapTexts,
  Problem,
  type ShipCondition,
  type ShipSpec,
} from '../../rules/core';

/**
 * A ship that the campaign's book can build, fit to store. Printed names become ids, so that homebrew with the same
 * name cannot later take their place. Problems point into `/ship`.
 */
export function checkedSpec(rules: Book, ship: ShipSpec): ShipSpec {
  const { ruleset, catalog } = rules;
  atPath('/ship', () => checkVariant(ruleset.ship, ship, ruleset.id));
  rules.sheetOf(ship);
  return mapTexts(ruleset.ship, ship, (text, { kind }) => (kind && catalog.find(kind, text)?.id) ?? text);
}

/** The same ship in another condition. Problems point into `/condition`. */
export function inCondition(rules: Book, ship: ShipSpec, condition: ShipCondition): ShipSpec {
  try {
    return checkedSpec(rules, { ...ship, condition });
  } catch (error) {
    throw error instanceof Problem ? error.outOf('/ship') : error;
  }
}

/** The same check for a ship that the service worked out itself. Nothing in the request is at fault, so it is a 409. */
export function soundSpec(rules: Book, ship: ShipSpec, consequence: string, ledger: Ledger = {}): ShipSpec {
  try {
    checkShape(Ledger, ledger);
    return checkedSpec(rules, ship);
  } catch (error) {
    throw error instanceof Problem ? new Problem('conflict', `${consequence} ${error.message}`) : error;
  }
}
