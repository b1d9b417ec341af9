import { importFile } from '../../src/interchange/importing/import-file';
import { calculate } from '../support/rules';

it('imports a slow ship that has only a ram with a Wayfarer pilot who can make the run', async () => {
  const vehicle = [{ name: 'Slug', speed: { fly: 10 }, hull: { ac: 15, hp: 300 }, weapon: [{ name: 'Blunt Ram' }] }];
  const bytes = Buffer.from(JSON.stringify({ vehicle }));
  const [{ ship }] = JSON.parse(await importFile({ bytes, format: '5etools', ruleset: 'wayfarer' })).ships;
  // Movement Rating 0, and the Helm Rating 3 of level 5.
  expect(ship.pilot).toEqual({ level: 5 });
  const ships = [
    { key: 'a', side: 'party', ship },
    { key: 'b', side: 'pirates', ship: { customHull: { hp: 20, ac: 5, movementRating: 0 } } },
  ];
  expect(calculate('wayfarer', 'simulation', { ships, runs: 10, dice: { seed: 'ram' } }).sides[0].winRate).toBe(1);
});
