import { rolls } from '../../../../test/support/rules';
import { logged } from '../../../../test/support/ships-log';
import { ask, caravel, refused } from '../../../../test/support/skyships';

const log = (ship, ...entries) => logged('skyships', ship, ...entries);
const underway = { kind: 'repair', method: 'underway', dice: { mode: 'max' } };

describe("a skyship's repairs", () => {
  it('field-repair: the crew has one try at each event, as in the printed example', () => {
    const { condition } = log(caravel({ condition: { hp: 38 } }), underway).spec;
    expect(condition.hp).toBe(44);
    expect(refused('repair', { ship: caravel({ condition }), method: 'underway' }).rule).toBe('field-repair');
    const asteroid = ask('damage', { target: caravel({ condition }), damage: [{ amount: 1 }], ignoresThreshold: true });
    expect(log(caravel({ condition: asteroid.condition }), underway).spec.condition.hp).toBe(44);
  });

  it('field-repair: a try cannot be split to mend more', () => {
    const half = { ...underway, hullDamage: 3 };
    const ship = caravel({ condition: { hp: 38, cripplingPoints: 20 } });
    expect(() => log(ship, half, half, half)).toThrow('one try');
    // 1d6 and 1d12 points in 1d4 days, all at their highest.
    const split = log(ship, half, { ...underway, riggingDamage: 5 }, half, underway);
    expect(split).toMatchObject({ day: 4, spec: { condition: { hp: 44, cripplingPoints: 32 } } });
    expect(() => log(ship, half, { kind: 'port', days: 1 }, half)).toThrow('one try');
  });

  it('patch: comes before the crew can mend a foundered hull', () => {
    const ship = caravel({ condition: { hp: 0, poweredDown: true } });
    expect(refused('repair', { ship, method: 'underway' }).rule).toBe('patch');
  });

  it('yard-repair: three jobs of a point take one day between them', () => {
    const point = { kind: 'repair', hullDamage: 1 };
    expect(log(caravel({ condition: { hp: 47 } }), point, point, point)).toMatchObject({ day: 1, balanceGp: -450 });
  });
});

describe('a skyship after a battle', () => {
  it('after-the-battle: a fire does its harm before a stay in port', () => {
    const stay = { kind: 'port', days: 30, dice: rolls({ 20: [7, 7, 8] }) };
    expect(log(caravel({ condition: { hullFire: { damage: 4 } } }), stay).spec.condition).toEqual({ hp: 50 - 6 - 8 });
  });

  it('after-the-battle: a foundering ship makes its death saves, and does not sail if it fails them', () => {
    const voyage = (...d20) =>
      log(caravel({ condition: { hp: 0 } }), {
        kind: 'voyage',
        legs: [{ kind: 'air', miles: 600 }],
        dice: rolls({ 20: d20 }),
      });
    expect(voyage(9, 10, 9, 9)).toMatchObject({ day: 0, spec: { condition: { hp: 0, poweredDown: true } } });
    expect(voyage(20)).toMatchObject({ day: 1, spec: { condition: { hp: 0, crippledHelm: true } } });
  });

  it('after-the-battle: death saves go on from where the battle left them', () => {
    const stay = { kind: 'port', days: 1, dice: rolls({ 20: [9] }) };
    expect(log(caravel({ condition: { hp: 0, deathSaveFailures: 2 } }), stay).spec.condition).toEqual({
      hp: 0,
      poweredDown: true,
    });
  });

  it('after-the-battle: a dead pilot flies no ship, but another spellcaster does', () => {
    const dead = { key: 'pilot', level: 9, dead: true };
    const mage = { key: 'mage', level: 3, spellcaster: true };
    const trip = (kind, ...characters) => ({ ship: caravel({ characters }), legs: [{ kind, miles: 100 }] });
    const mph = (kind, ...characters) => ask('travel', trip(kind, ...characters)).legs[0].speedMph;
    expect(refused('travel', trip('air', dead, { key: 'cook', level: 20 })).rule).toBe('after-the-battle');
    expect(mph('water', dead)).toBe(2);
    expect(mph('air', dead, mage)).toBe(mph('air', { ...mage, key: 'pilot' }));
    expect(mph('air', dead, mage)).toBeLessThan(mph('air', { ...dead, dead: false }, mage));
    const sailed = log(caravel({ characters: [dead] }), { kind: 'voyage', legs: [{ kind: 'water', miles: 48 }] });
    expect([sailed.day, sailed.spec.condition]).toEqual([1, undefined]);
  });

  it('zero-hull: with no hull points and no helm it cannot even sail', () => {
    const ship = caravel({ condition: { hp: 0, poweredDown: true } });
    expect(refused('travel', { ship, legs: [{ kind: 'water', miles: 1 }] }).rule).toBe('zero-hull');
  });

  it('hires and dismisses among the living', () => {
    const ship = caravel({ crew: { count: 40 }, condition: { crewDamage: 110 + 4 } });
    expect(log(ship, { kind: 'hire', count: 10 }).spec).toEqual(
      caravel({ crew: { count: 40 }, condition: { crewDamage: 4 } }),
    );
    expect(log(ship, { kind: 'dismiss', count: 30 }).spec).toEqual(caravel({ crew: { count: 0 } }));
    expect(ask('sheet', { ship: { ...ship, crew: { count: 50 } } }).legal).toBe(true);
  });

  it("keeps the rigging's share through a refit", () => {
    const ship = caravel({ condition: { cripplingPoints: 40 } });
    expect(log(ship, { kind: 'refit', hull: 'warship' }).spec.condition).toEqual({ cripplingPoints: 400 });
  });

  it('sails: lower sails that are set on landing are destroyed', () => {
    const legs = [{ kind: 'landing' }, { kind: 'air', miles: 100 }];
    const land = (more, crew = {}) =>
      ask('travel', { ship: caravel({ modifications: [{ id: 'lower-side-and-bottom-sails' }], crew }), legs, ...more });
    expect([land({}), land({ keepSailsSet: true })].map((trip) => trip.legs[1].speedMph)).toEqual([100, 75]);
    expect(land({}, { count: 9 }).condition.lowerSailsLost).toBe(true);
  });
});

it.each([
  ['riggingDamage', { hp: 20, cripplingPoints: 6 }],
  ['hullDamage', { hp: 21, cripplingPoints: 5 }],
])('a yard mends only the part that %s names', (field, condition) => {
  const ship = { hull: 'caravel', condition: { hp: 20, cripplingPoints: 5 } };
  const { spec, entries } = logged('skyships', ship, { kind: 'repair', [field]: 1 });
  expect([spec.condition, entries[0].repairGp]).toMatchObject([condition, 150]);
});
