import { calc, refused } from '../../../../../test/support/concordance';
import { houseRule, rolls } from '../../../../../test/support/rules';

const WASP = { hull: 'wasp' };
const trip = (legs, more = {}) => calc('travel', { ship: WASP, legs, dice: { mode: 'min' }, ...more });
const minutes = (leg, more?) => trip([leg], more).totalMinutes;
const hop = (miles, to) => [
  { kind: 'takeoff', planetClass: 'E' },
  { kind: 'space', miles },
  { kind: 'landing', planetClass: to },
];

describe('concordance travel', () => {
  it('takes Earth to Mars in warm-up + 40 minutes + 12 hours + 40 minutes', () => {
    const { totalMinutes, legs } = trip(hop(50e6, 'E'), { dice: rolls({ 10: [7] }) });
    expect([totalMinutes, legs[1].slotLevels]).toEqual([807, 12]);
  });

  it('drops the cruise between very close bodies', () => {
    expect(trip(hop(2_083_333, 'D')).totalMinutes).toBe(1 + 70);
  });

  it('doubles a gravity well in strong winds, and adds half again for heavy rain', () => {
    expect(minutes({ kind: 'landing', planetClass: 'E', weather: ['strong-winds'] })).toBe(80);
    expect(minutes({ kind: 'landing', planetClass: 'E', weather: ['strong-winds', 'heavy-rain-or-snow'] })).toBe(100);
  });

  it('flies 60 feet a round for each SR, at a quarter of that in wind and rain', () => {
    expect(minutes({ kind: 'air', miles: 75 })).toBe(132);
    expect(minutes({ kind: 'air', miles: 75, weather: ['strong-winds', 'heavy-rain-or-snow'] })).toBe(528);
    expect(minutes({ kind: 'tactical', miles: 75, shipRating: 1 })).toBe(264);
  });

  it.each([[['hurricane']], [['storm', 'gale']], [['gale', 'heavy-rain-or-snow']]])(
    'refuses a flight in %j',
    (weather) => {
      expect(refused('travel', { ship: WASP, legs: [{ kind: 'air', miles: 1, weather }] })).toMatchObject({
        rule: 'weather',
        path: '/legs/0/weather',
      });
    },
  );

  it('reaches Pluto in 36 days, or twice that at 12 hours a day', () => {
    expect(trip([{ kind: 'space', miles: 3600e6, hoursPerDay: 12 }])).toMatchObject({
      totalMinutes: 36 * 1440,
      elapsedDays: 72,
    });
  });

  it('plays travel-methods-swapped corrected or as printed', () => {
    const hours = (orbitMethod, more?) => minutes({ kind: 'space', orbitMiles: [90e6, 140e6], orbitMethod }, more) / 60;
    expect([hours('short'), hours('long'), hours('average')]).toEqual([12, 72, 48]);
    const printed = houseRule('travel-methods-swapped', 'as-printed');
    expect([hours('short', printed), hours('long', printed)]).toEqual([72, 12]);
  });

  it('holds a nonmagical engine to 408 miles a day and to class A worlds', () => {
    const ship = { hull: 'wasp', helm: { id: 'nonmagical-engine' } };
    expect(minutes({ kind: 'space', miles: 408 }, { ship })).toBe(1440);
    expect(refused('travel', { ship, legs: [{ kind: 'takeoff', planetClass: 'B' }] }).rule).toBe('Nonmagical Engines');
  });

  it('adds 2d10 days for a crystal shell, unless the ship has a passage device', () => {
    const leg = { kind: 'flow', shellCrossings: 1 };
    expect(minutes(leg)).toBe(12 * 1440);
    expect(minutes(leg, { ship: { hull: 'wasp', magicItems: [{ id: 'passage-device' }] } })).toBe(10 * 1440);
  });

  it('crashes a hull on the wrong surface, and rolls once for a sidewheeler', () => {
    const land = (surface) => ({ kind: 'landing', planetClass: 'A', surface });
    const { legs } = trip([land('water'), land('land')], {
      ship: { hull: 'gnomish-sidewheeler' },
      dice: rolls({ 2: [2] }, 'min'),
    });
    expect(legs.map(({ crashDamage }) => crashDamage)).toEqual([undefined, 450]);
  });

  it('has no rule for water', () => {
    expect(refused('travel', { ship: WASP, legs: [{ kind: 'water', miles: 1 }] }).code).toBe('not-in-ruleset');
  });
});

it('lifts a concordance ship no faster at a higher rating', () => {
  const legs = [{ kind: 'takeoff', planetClass: 'E', shipRating: 5 }];
  expect(calc('travel', { ship: { hull: 'wasp' }, legs, dice: { mode: 'min' } }).totalMinutes).toBe(41);
});
