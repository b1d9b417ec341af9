import { calc, refused } from '../../../../test/support/concordance';
import { houseRule } from '../../../../test/support/rules';
import { catalog } from '../data/catalog';

const sheet = (ship, more = {}) => calc('sheet', { ship, ...more });
const codes = (ship) => sheet(ship).problems.map(({ code }) => code);
const fitted = (...ids) => ids.map((id) => ({ id }));

describe('the concordance sheet', () => {
  it('holds every entry of the book', () => {
    const kinds = {
      hulls: 23,
      weapons: 13,
      ammunition: 9,
      helms: 10,
      modifications: 6,
      equipment: 18,
      'magic-items': 4,
      tables: 22,
    };
    for (const [kind, count] of Object.entries(kinds)) expect(catalog.list(kind as 'hulls')).toHaveLength(count);
    expect(catalog.list('spells').filter(({ provenance }) => provenance === 'printed')).toHaveLength(3);
  });

  it('finds every printed hull legal as it comes, even the deathspider with its lifejammer', () => {
    expect(catalog.list('hulls').flatMap(({ id }) => codes({ hull: id }))).toEqual([]);
  });

  it('stacks rigging, stripping and plating into MP +1, AC −1 and half as many crew again', () => {
    const { stats, cost } = sheet({
      hull: 'mind-flayer-nautiloid',
      weapons: [],
      modifications: fitted('extra-rigging', 'stripping', 'plating'),
    });
    expect(stats).toMatchObject({ ac: 14, maneuverabilityPoints: 3, crewMin: 15 });
    expect(cost).toMatchObject({ totalGp: 40_000 + 45 * 500, unpriced: ['standard-helm'] });
  });

  it('thickens a hull for a fifth of its cargo, and stows a life boat at half a ton a seat', () => {
    const { stats } = sheet({
      hull: 'galleon',
      modifications: fitted('increased-thickness'),
      equipment: fitted('large-life-boat'),
    });
    expect(stats).toMatchObject({ ac: 14, cargoTons: 16 - 10, lifeBoatSeats: 20 });
  });

  it('rebuilds a dragonfly in iron with the figures of a damselfly', () => {
    const { stats } = sheet({ hull: 'dragonfly', modifications: [{ id: 'stronger-materials', option: 'Iron' }] });
    expect(stats).toMatchObject({ hp: 339, damageThreshold: 30, kineticEnergyPerHex: 3, ac: 21 });
  });

  it('gives a custom hull of the same size and material the printed figures', () => {
    const { stats } = sheet({
      customHull: { lengthFt: 250, beamFt: 25, material: 'dense-wood', maneuverabilityPoints: 2, crewMin: 11 },
    });
    expect(stats).toMatchObject({ tonnage: 63, hp: 938, ac: 14, damageThreshold: 15, cargoTons: 31, crewMax: 63 });
    expect(sheet({ customHull: {} }).warnings).toHaveLength(2);
  });

  it('mounts a lighter weapon free, and charges cargo for extras and turrets', () => {
    expect(sheet({ hull: 'wasp', weapons: fitted('medium-catapult') }).stats.cargoTons).toBe(8);
    expect(sheet({ hull: 'wasp', weapons: fitted('heavy-catapult') }).stats.cargoTons).toBe(5);
    const { stats, cost, weapons } = sheet({
      hull: 'wasp',
      weapons: [{ id: 'cannon', turret: true, specialist: true }],
    });
    expect([stats.cargoTons, cost.totalGp]).toEqual([7, 20_000 + 20_000 + 1000]);
    expect(weapons[0]).toMatchObject({ attackBonus: 7, crewActions: { aim: 2 }, shotCostGp: 127 });
  });

  it('prices an optional ram by the ton, in a free mount', () => {
    const { stats, cost } = sheet({ hull: 'galleon', weapons: fitted('blunt-ram') });
    expect([stats.cargoTons, cost.totalGp]).toEqual([20, 44_000 + 3900]);
  });

  it.each([
    ['no-cargo-space', { hull: 'elven-flitter', modifications: fitted('increased-thickness') }],
    ['modification-repeated', { hull: 'wasp', modifications: fitted('plating', 'plating') }],
    ['helm-tonnage', { hull: 'squid-ship', helm: { id: 'furnace' } }],
    ['too-many-helms', { hull: 'beholder-tyrant-ship', helm: { id: 'orbus', count: 3 } }],
    ['forge-idle', { hull: 'dwarven-citadel', helm: { id: 'forge', dwarves: 99 } }],
    ['too-many-attuned', { hull: 'wasp', coPilots: [{}, {}, {}] }],
    ['too-many-rams', { hull: 'squid-ship', weapons: fitted('blunt-ram') }],
    ['ram-on-turret', { hull: 'galleon', weapons: [{ id: 'blunt-ram', turret: true }] }],
    ['cargo-exceeded', { hull: 'wasp', cargo: [{ tons: 8.5 }] }],
    ['too-much-armament', { hull: 'dragonfly', weapons: [{ id: 'light-ballista', count: 7 }] }],
  ])('reports %s', (code, ship) => {
    expect(codes(ship)).toEqual([code]);
  });

  it.each([
    [20, 3],
    [19, 2],
    [10, 2],
    [9, 1],
    [5, 1],
    [4, 0],
  ])('leaves a man-o-war with %i sailors %i MP', (count, points) => {
    expect(sheet({ hull: 'elven-man-o-war', weapons: [], crew: { count } }).stats.maneuverabilityPoints).toBe(points);
  });

  it('counts the helmsman as a sailor only on a 1-ton ship', () => {
    const points = (hull) => sheet({ hull, crew: { count: 0 } }).stats.maneuverabilityPoints;
    expect([points('elven-flitter'), points('mosquito')]).toEqual([4, 0]);
  });

  it.each([
    [{ hull: 'mosquito' }, 5],
    [{ hull: 'hammership' }, 4],
    [{ hull: 'wasp', helm: { id: 'series-helm', count: 3 } }, 3],
    [{ hull: 'wasp', helm: { id: 'pool-helm' } }, 3],
    [{ hull: 'dwarven-citadel', helm: { id: 'forge', dwarves: 250 } }, 2],
    [{ hull: 'wasp', helm: { id: 'nonmagical-engine' } }, 1],
    [{ hull: 'wasp', condition: { helmsmenDown: 1 } }, 0],
    [{ hull: 'wasp', backupHelm: { id: 'nonmagical-engine' }, condition: { helmsmenDown: 1 } }, 1],
  ])('rates %j at SR %i', (ship, rating) => {
    expect(sheet(ship).stats.shipRatingMax).toBe(rating);
  });

  it('plays medium-catapult by the table or by the stat blocks', () => {
    const catapult = (more?) => sheet({ hull: 'galleon' }, more).weapons.find(({ id }) => id === 'medium-catapult');
    expect(catapult()).toMatchObject({ rangeHexes: 4, crew: 5 });
    expect(catapult(houseRule('medium-catapult', 'stat-block'))).toMatchObject({ rangeHexes: 3, crew: 3 });
  });

  it('refuses a condition that the ship cannot be in', () => {
    expect(refused('sheet', { ship: { hull: 'wasp', condition: { hp: 241 } } }).path).toBe('/ship/condition/hp');
  });
});

it('bills concordance cannon shot at 127 gp, less the powder aboard', () => {
  const ship = { hull: 'wasp', weapons: [{ id: 'cannon' }], ammunition: [{ id: 'cannon-shot', count: 10 }] };
  const total = (equipment) => calc('sheet', { ship: { ...ship, equipment } }).cost.totalGp;
  expect([total([]), total([{ id: 'gunpowder-keg', count: 2 }])]).toEqual([40_000 + 1270, 40_000 + 1270]);
});
