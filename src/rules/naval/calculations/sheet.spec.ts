import fc from 'fast-check';
import { calculate, houseRule, refusal } from '../../../../test/support/rules';
import { MODIFICATIONS } from '../data/modifications';

const sheet = (ship, more = {}) => calculate('naval', 'sheet', { ship, ...more });
const fitted = (hull, ...ids) => sheet({ hull, modifications: ids.map((id) => ({ id })) });
const codesOf = (ship) => sheet(ship).problems.map(({ code }) => code);

describe('hulls', () => {
  it.each([
    ['raft', 9, 30, 30, 1, 0, undefined],
    ['rowboat', 9, 60, 30, 1, 0, 50],
    ['ships-boat', 9, 120, 30, 1, 4, 500],
    ['keelboat', 6, 600, 60, 2, 15, 3000],
    ['longship', 2, 675, 90, 3, 50, 10_000],
    ['junk', 2, 900, 90, 3, 10, 15_000],
    ['sailing-ship', 2, 1620, 90, 3, 20, 10_000],
    ['warship', 2, 1200, 90, 4, 80, 25_000],
    ['galley', 2, 1560, 120, 4, 200, 30_000],
  ])('gives a %s its figures', (hull, ac, hp, maxSpeedFt, squares, crewMin, costGp) => {
    const { legal, stats, cost } = sheet({ hull });
    expect({ legal, ...stats }).toMatchObject({ legal: true, ac, hp, maxSpeedFt, squares, crewMin });
    expect(cost.lines[0]?.costGp).toBe(costGp);
  });

  it('ship-table: dmg replaces only AC, hit points and threshold', () => {
    const { stats } = sheet({ hull: 'galley' }, houseRule('ship-table', 'dmg'));
    expect(stats).toMatchObject({ ac: 15, hp: 500, damageThreshold: 20, saveBonus: 8, maxSpeedFt: 120 });
  });

  it("adds the pilot's modifier to AC and half of it to saves, but no modification's", () => {
    const { stats } = sheet({ hull: 'junk', pilot: { checkBonus: 5 }, modifications: [{ id: 'narrow-hull' }] });
    expect(stats).toMatchObject({ ac: 7, baseAc: 2, saveBonus: 8, sailingBonus: 7, beamFt: 16, cargoTons: 90 });
  });

  it("still-ship: drops the pilot's modifier from AC at rest", () => {
    expect(sheet({ hull: 'junk', pilot: { checkBonus: 5 }, condition: { speedFt: 0 } }).stats.ac).toBe(2);
  });

  it('half-speed: a broken hull has -2 and half speed, rounded down to a square', () => {
    const hurt = (hp) => sheet({ hull: 'junk', pilot: { checkBonus: 4 }, condition: { hp } }).stats;
    expect(hurt(450)).toMatchObject({ ac: 6, maxSpeedFt: 90, downwindSpeedFt: 180, conditions: [] });
    expect(hurt(449)).toMatchObject({ ac: 4, saveBonus: 6, sailingBonus: 2, maxSpeedFt: 30, downwindSpeedFt: 90 });
  });

  it('gives three masts on three squares 90 squares of sail', () => {
    const { stats } = sheet({ customHull: { squares: 3, masts: 3 } });
    expect(stats).toMatchObject({ sailSquares: 90, riggingHp: 360 });
  });

  it("doubles a warship's treated sails once, and refuses to treat them again", () => {
    const { stats, problems } = fitted('warship', 'magically-treated-sails');
    expect([stats.riggingHp, problems[0].code]).toEqual([320, 'already-fitted']);
  });

  it('lists a raft, and a share of its price, as unpriced', () => {
    expect(fitted('raft', 'sturdy-hull', 'ram').cost).toMatchObject({ totalGp: 50, unpriced: ['raft', 'sturdy-hull'] });
  });

  it('refuses a condition that the ship cannot be in', () => {
    const body = { ship: { hull: 'junk', condition: { oarsHp: 5 } } };
    expect(refusal('naval', 'sheet', body)).toMatchObject({ code: 'not-allowed', path: '/ship/condition/oarsHp' });
  });
});

describe('modification-stacking', () => {
  it('adds percentages, then flat changes, and doubles last', () => {
    const { stats, cost } = fitted('longship', 'armor-plating', 'wooden-plating', 'magically-treated-hull');
    expect(stats).toMatchObject({ hp: 1620, damageThreshold: 22, cargoTons: 37.5, travelSpeedMph: 2.1 });
    expect(cost.totalGp).toBe(10_000 + 3000 + 2000 + 13_500);
  });

  it('prices treatment by the oar and by the square of sail', () => {
    const { stats, cost } = fitted(
      'keelboat',
      'magically-treated-oars',
      'magically-treated-sails',
      'magically-treated-control-device',
    );
    expect(stats).toMatchObject({ oarsHp: 160, riggingHp: 160, helmHp: 50 });
    expect(cost.totalGp).toBe(3000 + 800 + 10_000 + 1000);
  });

  it('reports every problem of an illegal build', () => {
    const modifications = [
      { id: 'broad-rudder', count: 2 },
      { id: 'firing-castles' },
      { id: 'magically-treated-oars' },
    ];
    const ship = { hull: 'junk', modifications, helm: { id: 'oars' }, crew: { count: 4 }, cargo: [{ tons: 101 }] };
    expect(codesOf(ship)).toEqual([
      'too-many',
      'wrong-hull',
      'missing-part',
      'wrong-helm',
      'crew-too-small',
      'overloaded',
    ]);
  });

  it('gives the same figures in any order', () => {
    const ids = MODIFICATIONS.map(({ id }) => id);
    const property = fc.property(fc.shuffledSubarray(ids), (some) => {
      expect(fitted('galley', ...some).stats).toEqual(fitted('galley', ...some.toSorted()).stats);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('side-banks', () => {
  const armed = (hull, ...weapons) => ({ hull, weapons: weapons.map(([id, count, place]) => ({ id, count, place })) });

  it('fills every mount of a sailing ship, and no more', () => {
    expect(codesOf(armed('sailing-ship', ['light-ballista', 24]))).toEqual([]);
    expect(codesOf(armed('sailing-ship', ['light-ballista', 25]))).toEqual(['no-mount']);
  });

  it('holds one size to a mount, and finds a layout if there is one', () => {
    expect(codesOf(armed('junk', ['heavy-ballista', 3], ['light-ballista', 7]))).toEqual([]);
    expect(codesOf(armed('junk', ['heavy-ballista', 1, 'port'], ['light-ballista', 1, 'port']))).toEqual(['no-mount']);
  });

  it("lets a keelboat's one engine stand fore or aft", () => {
    expect(codesOf(armed('keelboat', ['light-ballista', 1, 'aft']))).toEqual([]);
    expect(codesOf(armed('keelboat', ['light-ballista', 1, 'aft'], ['light-ballista', 1, 'fore']))).toEqual([
      'no-mount',
    ]);
  });

  it('gives a warship end mounts only with castles, and a corvus needs none', () => {
    const ship = armed('warship', ['firedrake', 1, 'fore'], ['corvus', 1]);
    expect(codesOf(ship)).toEqual(['no-mount']);
    const { legal, weapons, stats } = sheet({ ...ship, modifications: [{ id: 'firing-castles' }] });
    expect([legal, weapons[0].deckCover, stats.ramDice]).toEqual([true, 'castle', '10d8']);
  });
});

it('crew-count: engine crews are extra, and take passenger places', () => {
  const { stats, budgets } = sheet({ hull: 'junk', weapons: [{ id: 'light-catapult', count: 3 }] });
  expect(stats).toMatchObject({ crewMin: 10, crewCount: 16 });
  expect(budgets).toContainEqual({ id: 'passengers', used: 6, max: 100 });
  expect(codesOf({ hull: 'junk', crew: { groups: [{ count: 100 }, { count: 11 }] } })).toEqual(['crew-too-large']);
});
