import { calculate, refusal } from '../../../../../test/support/rules';
import { logged } from '../../../../../test/support/ships-log';

const inPort = (ship, ...stays: number[]) =>
  logged('wayfarer', ship, ...stays.map((days) => ({ kind: 'port', days }))).spec.condition;

describe('daily works in the log', () => {
  it('Create Ammunition: makes a shot a day, however the days are split', () => {
    const ship = { hull: 'galleon', dailyWorks: ['create-ammunition'] };
    expect([inPort(ship, 3.5), inPort(ship, 0.7, 0.7, 0.7, 0.7, 0.7)]).toMatchObject(
      Array(2).fill({ madeShots: 3, madeShotMinutes: 720 }),
    );
  });

  it('Upkeep Weapons: guards a weapon again after a week of upkeep', () => {
    const ship = { hull: 'galleon', condition: { spentUpkeep: [{ key: 'heavy-ballista-1', minutes: 0 }] } };
    const kept = { ...ship, dailyWorks: ['upkeep-weapons'] };
    const waiting = [inPort(kept, 6), inPort(kept, 6, 1), inPort(ship, 7)].map(
      (condition) => condition?.spentUpkeep?.length,
    );
    expect(waiting).toEqual([1, undefined, 1]);
  });
});

describe('air', () => {
  /** With its largest crew a ship has 120 days of fresh air, and 120 of foul. */
  const hull = { customHull: { tonnage: 20, crewMin: 2, crewMax: 20 }, crew: { count: 20 } };
  const ship = (airUsedDays: number, more = {}) => ({ ...hull, condition: { airUsedDays }, ...more });
  const TEN_DAYS = { kind: 'space', miles: 1e9, shifts: 3 };

  it('ends a voyage as it turns deadly', () => {
    expect(calculate('wayfarer', 'travel', { ship: ship(236), legs: [TEN_DAYS] })).toMatchObject({
      elapsedDays: 4,
      stopped: { rule: 'air', milesLeft: 6e8 },
    });
    expect(logged('wayfarer', ship(226), { kind: 'voyage', legs: [TEN_DAYS, TEN_DAYS] })).toMatchObject({ day: 14 });
    expect(refusal('wayfarer', 'travel', { ship: ship(240), legs: [TEN_DAYS] }).rule).toBe('air');
  });

  it('is renewed in an atmosphere, and kept by a full-bodied figurehead', () => {
    const days = (given, legs) => calculate('wayfarer', 'travel', { ship: given, legs }).stopped;
    expect(days(ship(240), [{ kind: 'air', miles: 1 }, TEN_DAYS])).toBeUndefined();
    const figurehead = { magicItems: [{ id: 'figureheads', option: 'full-bodied' }] };
    expect(days(ship(0, figurehead), [{ ...TEN_DAYS, miles: 3e10 }])).toBeUndefined();
  });

  describe('with a full-bodied figurehead', () => {
    const carved = (used: number, more = {}) =>
      ship(used, { magicItems: [{ id: 'figureheads', option: 'full-bodied' }], ...more });
    const LONG = { ...TEN_DAYS, miles: 1e10 };
    const daysFlown = (given) => calculate('wayfarer', 'travel', { ship: given, legs: [LONG] }).elapsedDays;

    it('must last until the 30th day', () => {
      expect([daysFlown(carved(236)), daysFlown(carved(209))]).toEqual([4, 100]);
    });

    it('counts the days that the log has already spent in space', () => {
      const voyage = (leg) => ({ kind: 'voyage', legs: [leg] });
      // 215 days are used on day 10. The 25 that are left outlast the 20 until it works.
      expect(logged('wayfarer', carved(205), voyage(TEN_DAYS), voyage(LONG)).day).toBe(110);
    });

    it('keeps a crowded ship whose air is foul by then', () => {
      // 120 breathers have 20 days of fresh air, and 20 of foul.
      expect(daysFlown(carved(0, { crew: { count: 120 } }))).toBe(100);
    });
  });
});

it('people: a ship whose pilot is dead does not sail', () => {
  const ship = { hull: 'galleon', characters: [{ key: 'pilot', casterLevel: 5, hp: 0, maxHp: 30, dead: true }] };
  expect(refusal('wayfarer', 'travel', { ship, legs: [{ kind: 'air', miles: 1 }] }).rule).toBe('people');
});
