import { exportedShipOf } from '../../../src/interchange/exporting/exported-ship';
import { EXPORTERS } from '../../../src/interchange/exporting/exporters';
import { importFile } from '../../../src/interchange/importing/import-file';
import { Book } from '../../../src/rules/core/book/book';
import { rulesetNamed, RULESETS } from '../../../src/rules/registry';

export const FORMATS = ['foundry', '5etools', 'csv', 'markdown'];
export const BOOKS = RULESETS.map(({ id }) => id);

export const BOOKS_WITH_HULLS = BOOKS.filter((id) => rulesetNamed(id).catalog.list('hulls').length > 0);

export const bookOf = (ruleset) => new Book(rulesetNamed(ruleset));

export const sheetOf = (ruleset, ship) => bookOf(ruleset).sheetOf(bookOf(ruleset).checkShip(ship));

export const exported = (format, ruleset, ship, more = {}) =>
  EXPORTERS.get(format).write(exportedShipOf(bookOf(ruleset), { ruleset, ship, ...more }));

export async function imported(format, ruleset, file) {
  const bytes = Buffer.from(typeof file === 'string' || Buffer.isBuffer(file) ? file : JSON.stringify(file));
  return JSON.parse(await importFile({ format, ruleset, bytes })).ships;
}

/** A vehicle of today's Foundry shape, with its crew and price only in prose. */
export const proseActor = () => ({
  name: 'Cloud Barge',
  type: 'vehicle',
  system: {
    attributes: {
      ac: { flat: 14, calc: 'default' },
      hp: { value: 200, max: 260, dt: null },
      capacity: { creature: '', cargo: { value: 3000, units: 'lb' } },
      travel: { units: 'mph', speeds: {} },
      price: { value: null, denomination: 'gp' },
    },
    details: {
      type: 'air',
      biography: {
        value: '<p><b>Speed:</b> 6 mph</p><p><b>Crew:</b>&nbsp;12</p><p>Passengers: 8</p><p>Cost: 25,500 GP</p>',
      },
    },
    traits: { keel: { units: 'ft' }, beam: { value: 6, units: 'm' } },
    crew: { value: [] },
  },
  items: [],
  flags: {},
});

/** A vehicle as Foundry kept it before version 10. */
export const olderActor = () => ({
  name: 'Grey Heron',
  type: 'vehicle',
  data: {
    vehicleType: 'water',
    attributes: {
      ac: { value: null },
      hp: { value: null, max: null, dt: null },
      capacity: { creature: '24 crew, 10 passengers', cargo: 60 },
      movement: { swim: 4, units: 'mi' },
    },
    traits: { dimensions: '(90 ft. by 25 ft.)' },
  },
  items: [
    { name: 'Hull', type: 'equipment', data: { armor: { value: 15 }, hp: { value: 280, max: 280, dt: 12 } } },
    { name: 'Sails', type: 'equipment', data: {} },
    { name: 'Ballistas', type: 'weapon', data: { quantity: 2, damage: { parts: [['3d10 + @mod', 'piercing']] } } },
    { name: 'Thunder Horn', type: 'weapon', data: {} },
  ],
});

export const homebrewFile = () => ({
  _meta: { sources: [{ json: 'Dockyard' }] },
  spell: [{ name: 'Not a ship' }],
  vehicle: [
    {
      name: 'Lantern Moth',
      vehicleType: 'SPELLJAMMER',
      dimensions: ['85 ft.', '15 ft.'],
      capCrew: 7,
      capCargo: '1/2',
      cost: 2_250_000,
      pace: { fly: '5½' },
      hull: { ac: 16, hp: '240 (three sections)', dt: 15 },
      weapon: [{ name: 'Ballista', count: 2, action: [{ entries: ['{@atk rw} {@hit 6}. {@h}16 ({@damage 3d10})'] }] }],
    },
    { name: 'Reed Boat', vehicleType: 'SHIP', capCrew: 1, pace: 3, hull: { ac: 10, hp: 30 }, trait: null },
  ],
});
