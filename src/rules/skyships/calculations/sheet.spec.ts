import fc from 'fast-check';
import { houseRule } from '../../../../test/support/rules';
import { armedWith, ask, caravel, refused } from '../../../../test/support/skyships';
import { CATALOG } from '../data/catalog';

const sheet = (ship, more = {}) => ask('sheet', { ship, ...more });
const fitted = (...ids) => caravel({ modifications: ids.map((id) => ({ id })) });
const codes = (ship) => sheet(ship).problems.map(({ code }) => code);

describe('a skyships sheet', () => {
  it('gives the printed caravel two pools of 50, and speed 3 with a level 1 pilot', () => {
    expect(sheet(caravel())).toMatchObject({
      legal: true,
      stats: {
        hp: 50,
        cripplingPoints: 50,
        waterSpeedMph: 15,
        airSpeedMph: 75,
        tacticalSpeedMph: 150,
        combatSpeedFt: 60,
      },
      cost: { totalGp: 10_000, unpriced: ['skyship-helm'] },
    });
  });

  it('gives the printed 10, 50 and 100 mph at sailing speed 2', () => {
    expect(sheet(fitted('armor-plating')).stats).toMatchObject({
      waterSpeedMph: 10,
      airSpeedMph: 50,
      tacticalSpeedMph: 100,
      maneuverBonus: 1,
    });
  });

  it('caravel-hp: makes both pools 300, and leaves borrowed hulls alone', () => {
    expect(sheet(caravel(), houseRule('caravel-hp', '300')).stats).toMatchObject({ hp: 300, cripplingPoints: 300 });
    expect(sheet({ hull: 'keelboat' }, houseRule('caravel-hp', '300')).stats.hp).toBe(100);
  });

  it('plating-hp: adds 15 points or 15%', () => {
    expect(sheet(fitted('armor-plating')).stats.hp).toBe(65);
    expect(sheet(fitted('armor-plating'), houseRule('plating-hp', 'percent')).stats.hp).toBe(57);
  });

  it('stacking: sums percentages of the bare hull, and fits one thing a week', () => {
    const { stats, cost } = sheet(fitted('wooden-plating', 'sturdy-hull', 'additional-passenger-space'));
    expect(stats).toMatchObject({ hp: 52, damageThreshold: 19, cargoTons: 70, passengers: 22, refitDays: 21 });
    expect(cost.totalGp).toBe(15_000);
  });

  it('sails: counts lower sails off the water, and not when stowed', () => {
    const ship = fitted('lower-side-and-bottom-sails');
    expect(sheet(ship).stats).toMatchObject({
      sailingSpeedMph: 2,
      waterSpeedMph: 15,
      airSpeedMph: 100,
      combatSpeedFt: 80,
    });
    expect(sheet({ ...ship, condition: { lowerSailsStowed: true } }).stats.airSpeedMph).toBe(75);
  });

  it('sailing-speed: keeps half miles', () => {
    expect(sheet({ hull: 'warship', pilot: { level: 5 } }).stats.airSpeedMph).toBe(112.5);
  });

  it.each([
    [20, 'full', 75],
    [19, 'skeleton', 75],
    [10, 'skeleton', 75],
    [9, 'undercrewed', 25],
  ])('skeleton-crew: %i sailors are %s', (count, crewState, airSpeedMph) => {
    expect(sheet(caravel({ crew: { count } })).stats).toMatchObject({ crewState, airSpeedMph });
  });

  it('holds a ship without sails or rigging to 1 mph', () => {
    expect(sheet({ hull: 'rowboat', pilot: { level: 20 } }).stats).toMatchObject({ combatSpeedFt: 20, lengthFt: 10 });
    expect(sheet(caravel({ condition: { cripplingPoints: 0 } })).stats.tacticalSpeedMph).toBe(50);
  });

  it('crippled-helm: has the printed speeds', () => {
    expect(sheet(caravel({ condition: { hp: 1, crippledHelm: true } })).stats).toMatchObject({
      combatSpeedFt: 10,
      waterSpeedMph: 5,
      airSpeedMph: 25,
      tacticalSpeedMph: 50,
    });
  });

  it('reports every problem of an illegal build', () => {
    expect(codes(armedWith('light-mangonel', 5))).toEqual(['too-many-weapons', 'too-many-heavy-weapons']);
    expect(codes(caravel({ crew: { count: 41 }, cargo: [{ tons: 101 }] }))).toEqual(['over-cargo', 'too-many-crew']);
    expect(codes(fitted('silk-sails', 'silk-sails'))).toEqual(['too-many-modifications']);
    expect(codes(caravel({ crew: { groups: [{ count: 21, role: 'fighters' }] } }))).toEqual(['too-many-passengers']);
    expect(codes(caravel({ modifications: [{ id: 'figurehead', costGp: 1001 }] }))).toEqual(['price-out-of-range']);
  });

  it("other-hulls: takes the caravel's figures for what a hull leaves out, and says so", () => {
    const { stats, cost, trace } = sheet({ customHull: { hp: 80 }, modifications: [{ id: 'silk-sails' }] });
    expect(stats).toMatchObject({ hp: 80, cripplingPoints: 80, ac: 15, lengthFt: 70 });
    expect(cost.unpriced).toEqual(['custom-hull', 'skyship-helm', 'silk-sails']);
    expect(trace.map(({ rule }) => rule)).toContain('other-hulls');
    expect(
      codes({ hull: 'galley', mounts: [{ size: 'heavy', count: 2 }], weapons: [{ id: 'heavy-mangonel', count: 2 }] }),
    ).toEqual([]);
  });

  it('refuses a condition that the ship could not have', () => {
    expect(refused('sheet', { ship: caravel({ condition: { hp: 51 } }) })).toMatchObject({
      code: 'invalid-request',
      path: '/ship/condition/hp',
    });
  });

  it('is the same in whatever order modifications are listed', () => {
    const ids = CATALOG.list('modifications').map(({ id }) => id);
    const property = fc.property(fc.shuffledSubarray(ids), (some) => {
      const [listed, sorted] = [some, some.toSorted()].map((order) => sheet(fitted(...order)));
      expect([listed.stats, listed.cost.totalGp]).toEqual([sorted.stats, sorted.cost.totalGp]);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('skyships travel', () => {
  const travel = (legs, more = {}) => ask('travel', { ship: caravel(), legs, dice: { mode: 'max' }, ...more });

  it('cruises 100 million miles a day, and sails by the multiples of speed 3', () => {
    const legs = [
      { kind: 'space', miles: 1e8 },
      { kind: 'tactical', miles: 300 },
      { kind: 'air', miles: 25 },
      { kind: 'water', miles: 30 },
    ];
    expect(travel(legs).legs.map(({ minutes }) => minutes)).toEqual([1440, 120, 20, 120]);
  });

  it('trip-time: rolls the hops that have no distance', () => {
    const legs = [{ kind: 'planet-hop' }, { kind: 'moon-hop' }, { kind: 'moon-hop', cruising: false }];
    expect(travel(legs).legs.map(({ minutes }) => minutes)).toEqual([7 * 1440, 7, 30 * 1440]);
  });

  it('mode-change: a takeoff is two switches and a climb of 32,000 feet', () => {
    const climb = (32_000 / 5280 / 75) * 60;
    const [up, down] = travel([{ kind: 'takeoff' }, { kind: 'landing' }]).legs;
    expect(up.minutes).toBeCloseTo(climb + 1.6, 6);
    expect(down.minutes).toBeCloseTo(climb, 6);
  });

  it('pilot-level-limits: keeps a low pilot from teleporting only when on', () => {
    const request = { ship: caravel({ pilot: { level: 16 } }), legs: [{ kind: 'teleport' }], dice: { mode: 'min' } };
    expect(ask('travel', request).totalMinutes).toBe(0.1);
    expect(refused('travel', { ...request, ...houseRule('pilot-level-limits', 'on') }).rule).toBe('pilot-level-limits');
  });

  it('does not let a crippled helm cruise', () => {
    const ship = caravel({ condition: { crippledHelm: true } });
    expect(refused('travel', { ship, legs: [{ kind: 'planet-hop' }] })).toMatchObject({
      rule: 'Crippled helm Condition',
      path: '/legs/0/kind',
    });
  });
});
