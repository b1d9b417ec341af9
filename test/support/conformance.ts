import { KINDS } from '../../src/rules/core/catalog/kinds';
import { fieldsOf } from '../../src/rules/core/shapes/shape';
import { unionOf } from '../../src/rules/core/shapes/union';
import { calculationIn, rulesetNamed } from '../../src/rules/registry';
import { answerMismatches } from './answers';
import { asJson, calculate } from './rules';

const PLAYS = 1500;

function referencesIn(shape, value) {
  return fieldsOf(shape).flatMap((field) =>
    [value[field.name] ?? []].flat().flatMap((item) => {
      if (field.shape) return referencesIn(field.shape, item);
      return field.kind ? [[field.kind, item]] : [];
    }),
  );
}

function uniteAll(shape, seen = new Set()) {
  if (seen.has(shape)) return seen;
  seen.add(shape);
  for (const field of unionOf(shape).fields) if (field.shape) uniteAll(field.shape, seen);
  return seen;
}

/** What every book must hold to outside a battle. */
export function rulesetConformance(id) {
  const ruleset = rulesetNamed(id);
  const { catalog } = ruleset;

  it.each(KINDS)('has %s that fit their shape, cite a heading and refer only to what exists', (kind) => {
    const entries = catalog.list(kind);
    expect(new Set(entries.map((entry) => entry.id)).size).toBe(entries.length);
    for (const entry of entries) {
      const missing = referencesIn(catalog.shapeOf(kind), entry).filter(([other, name]) => !catalog.find(other, name));
      expect({ id: entry.id, faults: answerMismatches(catalog.shapeOf(kind), entry), missing }).toEqual({
        id: entry.id,
        faults: [],
        missing: [],
      });
      expect(entry.id).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);
      expect(ruleset.headings).toContain(entry.source);
    }
  });

  it('gives each field the type that it has in the other books', () => {
    const calculations = Object.keys(ruleset.calculations).map((name) => calculationIn(ruleset, name));
    const shapes = [
      ...KINDS.map((kind) => catalog.shapeOf(kind)),
      ...calculations.flatMap(({ request, answer }) => [request, answer]),
    ];
    const seen = new Set();
    expect(() => shapes.forEach((shape) => uniteAll(shape, seen))).not.toThrow();
  });

  it('gives a sheet for every hull as it comes', () => {
    const sheets = catalog.list('hulls').map((hull) => calculate(id, 'sheet', { ship: { hull: hull.name } }));
    expect(sheets.filter(({ stats }) => !(stats.hp > 0))).toEqual([]);
  });

  const examples = Object.entries(ruleset.calculations).flatMap(([name, { examples, exact, playsBattles }]) =>
    examples.map((example, index) => ({ name, index, example, exact, searches: playsBattles && name !== 'encounter' })),
  );

  it.each(examples.filter(({ exact, searches }) => !exact && !searches))(
    'gives the same $name (example $index) again from its own rolls, and without a trace',
    ({ name, example }) => {
      for (const dice of [{ seed: 'a' }, { seed: 'b' }, { mode: 'average' }, { mode: 'max' }, { mode: 'min' }]) {
        if (name === 'encounter' && dice.mode) continue;
        const { seed, trace, ...first } = calculate(id, name, { ...example, dice });
        expect(trace.length).toBeGreaterThan(0);
        expect(calculate(id, name, { ...example, dice: { rolls: first.rolls }, trace: false })).toEqual(first);
      }
    },
  );

  it.each(examples.filter(({ name }) => name === 'attack-odds'))(
    'has odds (example $index) that agree with seeded play',
    ({ example }) => {
      const { distribution, expectedDamage, hitChance } = calculate(id, 'attack-odds', example);
      const attack = calculationIn(ruleset, 'attack');
      const budget = { spend() {}, addLines() {} };
      const plays = Array.from({ length: PLAYS }, (_, run) =>
        attack.run({ ...asJson(example), ruleset: id, trace: false }, { budget, newSeed: () => `odds-${run}` }),
      );
      const meanOf = (read) => plays.reduce((sum, play) => sum + read(play), 0) / PLAYS;
      const variance = distribution.reduce(
        (sum, { damage, chance }) => sum + chance * (damage - expectedDamage) ** 2,
        0,
      );
      const possible = new Set(distribution.map(({ damage }) => damage));

      expect(distribution.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
      expect(plays.filter((play) => !possible.has(play.damageDealt))).toEqual([]);
      expect(Math.abs(meanOf((play) => play.damageDealt) - expectedDamage)).toBeLessThanOrEqual(
        4 * Math.sqrt(variance / PLAYS) + 1e-9,
      );
      expect(Math.abs(meanOf((play) => Number(play.hit)) - hitChance)).toBeLessThanOrEqual(2 / Math.sqrt(PLAYS));
    },
  );
}
