import { simulation } from '../../src/rules/analysis';
import { concordance } from '../../src/rules/concordance';
import { armament, examples, shipFields } from '../../src/rules/forms';
import { wayfarer } from '../../src/rules/wayfarer';

it("describes a ship's fields as plain data, with the catalog that each chooses from", () => {
  const weapons = JSON.parse(JSON.stringify(shipFields(wayfarer))).find(({ name }) => name === 'weapons');
  expect(weapons.fields).toContainEqual(expect.objectContaining({ name: 'id', kind: 'weapons' }));
});

it("lists a hull's standard weapons, but not the attacks of a stat block", () => {
  expect(armament(concordance, { hull: 'galleon' })).toMatchObject([
    { id: 'medium-ballista', count: 2 },
    { id: 'medium-catapult', count: 2 },
  ]);
  expect(armament(wayfarer, { sampleShip: 'lunar-arrow' })).toEqual([]);
});

it('says of a weapon for a printed ship that it has no mount', () => {
  const { additions } = wayfarer.fittings({ ship: { sampleShip: 'lunar-arrow' } });
  expect(additions.find(({ id }) => id === 'light-ballista').problem.rule).toBe('mounts');
});

it("reports a simulation's progress, and answers the same", () => {
  const body = { ...examples(concordance, 'encounter')[0], runs: 120, dice: { seed: 'progress' } };
  const reports = [];
  expect(simulation(concordance, body, { onProgress: (battles) => reports.push(battles) })).toEqual(
    simulation(concordance, body),
  );
  expect(reports.length).toBeGreaterThan(2);
  expect(reports.at(-1)).toBe(120);
});
