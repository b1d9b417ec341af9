import { Budget } from '../../src/rules/core/budget';
import { Problem } from '../../src/rules/core/problem';
import { fieldNamed } from '../../src/rules/core/shapes/shape';
import { calculationIn, rulesetNamed } from '../../src/rules/registry';

const PREFIX = 'copied-';

const listed = (field) => (ship, id) => ({ ...ship, [field]: [{ id }] });

/** For each field of a ship, the kind of entry that it names and how one is put aboard. */
const FITTINGS = {
  hull: ['hulls', (ship, hull) => ({ ...ship, hull })],
  helm: ['helms', (ship, id) => ({ ...ship, helm: { id } })],
  weapons: ['weapons', listed('weapons')],
  modifications: ['modifications', listed('modifications')],
  equipment: ['equipment', listed('equipment')],
  magicItems: ['magic-items', listed('magicItems')],
  ammunition: ['ammunition', listed('ammunition')],
} as const;

/** No mechanic goes by an id: a copy of any printed entry, under another id, gives the same answers on this ship. */
export function homebrewConformance(id, ship) {
  const ruleset = rulesetNamed(id);
  const fittings = Object.entries(FITTINGS).flatMap(([field, fitting]) =>
    fieldNamed(ruleset.ship, field) ? [fitting] : [],
  );

  it.each(fittings)('treats a homebrew copy of any of the %s as the printed entry', (kind, fit) => {
    const printed = ruleset.catalog.list(kind);
    const copies = printed.map((entry) => ({ ...entry, id: PREFIX + entry.id, provenance: 'homebrew' }));
    const rules = { catalog: ruleset.catalog.with({ [kind]: copies }), houseRules: ruleset.houseRules };
    const answer = (name, request) => {
      const whole = { ruleset: id, trace: false, dice: { mode: 'average' }, ...request };
      try {
        const answered = calculationIn(ruleset, name).run(whole, { budget: new Budget(), newSeed: () => '', rules });
        return JSON.parse(JSON.stringify(answered).replaceAll(PREFIX, ''));
      } catch (error) {
        if (error instanceof Problem) return error.code;
        throw error;
      }
    };
    const asked = ['sheet', 'upkeep', 'travel', 'repair', 'power'].filter((name) => ruleset.calculations[name]);
    for (const entry of printed) {
      for (const name of asked) {
        const [copy, original] = [PREFIX + entry.id, entry.id].map((fitted) => ({
          id: entry.id,
          [name]: answer(name, { ...ruleset.calculations[name].examples[0], ship: fit(ship, fitted) }),
        }));
        expect(copy).toEqual(original);
      }
    }
  });
}
