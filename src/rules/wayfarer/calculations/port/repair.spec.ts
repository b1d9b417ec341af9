import { logged } from '../../../../../test/support/ships-log';
import { calculate, refusal, rolls } from '../../../../../test/support/rules';

const repair = (body, ship = {}) => calculate('wayfarer', 'repair', { ship: { hull: 'galleon', ...ship }, ...body });

describe('Berthed Repairs', () => {
  it.each([
    ['novice', 'expert', 21, 60],
    ['expert', 'novice', 10, 60],
    ['expert', 'expert', 25, 90],
  ])('by a %s worker with %s magic restore %i points a day for %i gp', (skill, magic, restoredHp, costGp) => {
    expect(repair({ hullDamage: 100, maxDays: 1, workers: [{ skill, magic }] })).toMatchObject({ restoredHp, costGp });
  });

  it('close holes and restore the maximum only when complete', () => {
    const condition = { hp: 380, maxHpLost: 8, holes: 2 };
    expect(repair({}, { condition })).toMatchObject({ restoredHp: 20, days: 20, costGp: 400 });
    expect(repair({}, { condition }).condition).toEqual({ hp: 400 });
    expect(repair({ maxDays: 5 }, { condition }).condition).toEqual({ hp: 385, maxHpLost: 3, holes: 2 });
  });

  it('mend weapons at their own rate, with no help from magic', () => {
    const ship = { weapons: [{ id: 'light-ballista' }], condition: { weapons: [{ key: 'light-ballista-1', hp: 30 }] } };
    expect(repair({ workers: [{ skill: 'expert', magic: 'expert' }] }, ship)).toMatchObject({
      weaponHp: 10,
      days: 4,
      costGp: 50,
    });
  });

  it('bill a day lost to a complication', () => {
    const body = {
      hullDamage: 10,
      workers: [{ skill: 'expert' }],
      daysAway: 2,
      dice: rolls({ 100: [11, 10], 4: [2] }),
    };
    expect(repair(body)).toMatchObject({ days: 3, costGp: 150, complications: ['feud'] });
  });

  it('rebuild a hull as if repairing all its hit points', () => {
    expect(repair({ method: 'rebuild', workers: [{ count: 10, skill: 'skilled' }] })).toMatchObject({
      days: 20,
      costGp: 6000,
    });
  });
});

describe('Shoring Up', () => {
  const day = { method: 'underway', hullDamage: 200, maxDays: 1 };

  it.each([
    [8, 0, 12 + 3],
    [9, 24, 24 + 5],
    [17, 48, 48 + 10],
    [27, 72, 72 + 15],
  ])('on a check of %i restores at most %i, or %i for a Dockmaster', (total, plain, mastered) => {
    const body = { ...day, checkBonus: 7, dice: rolls({ 20: [total - 7] }, 'max') };
    expect(repair(body)).toMatchObject({ restoredHp: plain, woodLb: 50, costGp: 55 });
    expect(repair({ ...body, feats: ['dockmaster'] }).restoredHp).toBe(mastered);
  });

  it('uses twice the wood on threshold plating, and the wood aboard first', () => {
    const ship = {
      modifications: [{ id: 'armor-plating', option: 'threshold' }],
      equipment: [{ id: 'days-use-of-wood' }],
    };
    expect(repair(day, ship)).toMatchObject({ woodLb: 100, costGp: 55 });
    expect(() => repair({ ...day, materials: 'none' }, ship)).toThrow('needs 100 lb');
  });
});

describe('Mending Repair', () => {
  const body = { method: 'mending', hullDamage: 60, spellcastingModifier: 3 };

  it('restores 1d8 and the modifier each hour, up to the one hit', () => {
    const answer = repair({ ...body, mendedHit: { amount: 20, type: 'thunder' }, dice: rolls({ 8: [4, 4, 8] }) });
    expect(answer).toMatchObject({ restoredHp: 20, days: 3 / 24, condition: { hp: 360 } });
  });

  it('undoes no more of a hit for being split', () => {
    // 11 an hour, so the hit of 20 takes two.
    const part = {
      ...body,
      kind: 'repair',
      hullDamage: 12,
      mendedHit: { amount: 20, type: 'force' },
      dice: { mode: 'max' },
    };
    const { spec, day } = logged('wayfarer', { hull: 'galleon', condition: { hp: 300 } }, part, part);
    expect([spec.condition.hp, day]).toEqual([320, expect.closeTo(2 / 24, 5)]);
  });

  it('mends a weapon too', () => {
    const ship = { weapons: [{ id: 'light-ballista' }], condition: { weapons: [{ key: 'light-ballista-1', hp: 30 }] } };
    const cast = {
      ...body,
      weapon: 'light-ballista-1',
      mendedHit: { amount: 6, type: 'force' },
      dice: { mode: 'max' },
    };
    expect(repair(cast, ship).condition.weapons).toEqual([{ key: 'light-ballista-1', hp: 36 }]);
  });

  it("refuses a cut, and another method's fields", () => {
    const refused = (more) => refusal('wayfarer', 'repair', { ship: { hull: 'galleon' }, ...body, ...more });
    expect(refused({ mendedHit: { amount: 5, type: 'slashing' } }).path).toBe('/mendedHit/type');
    expect(refused({ workers: [{}] })).toMatchObject({ code: 'not-allowed', path: '/workers' });
  });
});

describe('shoring up by several hands', () => {
  it('makes one check and uses one load of wood for each worker and day', () => {
    // A check of 10 gives 2d12 = 13, so 65 points take five checks.
    const body = { ship: { hull: 'galleon' }, hullDamage: 65, method: 'underway', workers: [{ count: 3 }] };
    const answer = calculate('wayfarer', 'repair', { ...body, dice: { mode: 'average' } });
    expect(answer).toMatchObject({ days: 2, woodLb: 250, costGp: 5 * 55 });
  });
});
