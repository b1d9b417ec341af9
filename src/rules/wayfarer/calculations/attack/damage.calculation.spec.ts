import fc from 'fast-check';
import { calculate, houseRule, rolls } from '../../../../../test/support/rules';

const hit = (damage, more = {}) => calculate('wayfarer', 'damage', { target: { hull: 'galleon' }, damage, ...more });
const of = (amount, type) => ({ amount, type });

describe('damage to a ship', () => {
  it('subtracts the threshold once from all the types of a hit', () => {
    expect(hit([of(38, 'bludgeoning'), of(27, 'lightning')])).toMatchObject({ damageDealt: 50, targetHp: 350 });
  });

  it('threshold-subtracts: all-or-nothing deals full damage from the threshold up', () => {
    const srd = houseRule('threshold-subtracts', 'all-or-nothing');
    expect([14, 15].map((amount) => hit([of(amount, 'fire')], srd).damageDealt)).toEqual([0, 15]);
    expect(hit([of(15, 'fire')]).damageDealt).toBe(0);
  });

  it('ignores poison and psychic damage', () => {
    expect(hit([of(90, 'poison'), of(90, 'psychic'), of(20, 'cold')]).damageDealt).toBe(5);
  });

  it('halves for a save and for resistance before the threshold', () => {
    expect(hit([of(51, 'fire')], { saved: true }).damageDealt).toBe(10);
    expect(hit([of(51, 'fire')], { target: { creature: 'tertiary-marauder' } }).damageDealt).toBe(25);
  });

  it('takes temporary hit points first', () => {
    const answer = hit([of(40, 'force')], { target: { hull: 'galleon', condition: { tempHp: 10 } } });
    expect(answer).toMatchObject({ damageDealt: 15, condition: { hp: 385 } });
  });

  it('breaks a ship apart at 0, and deals no more than it had', () => {
    expect(hit([of(99, 'force')], { targetHp: 30 })).toMatchObject({
      damageDealt: 30,
      targetHp: 0,
      effects: [{ id: 'broken-apart' }],
    });
  });

  it('gives a weapon no threshold', () => {
    const target = { hull: 'galleon', weapons: [{ id: 'light-ballista' }] };
    expect(hit([of(45, 'fire')], { target, aim: 'weapon' })).toMatchObject({
      damageDealt: 40,
      condition: { hp: 400, weapons: [{ key: 'light-ballista-1', hp: 0, disabled: true }] },
    });
  });

  it('unsustainable-damage: on lowers the maximum by 1d6 + 4, at most the damage, for unlisted types', () => {
    const on = { ...houseRule('unsustainable-damage', 'on'), dice: rolls({ 6: [3] }) };
    expect(hit([of(40, 'fire')], on).condition.maxHpLost).toBe(7);
    expect(hit([of(17, 'fire')], on).condition.maxHpLost).toBe(2);
    expect(hit([of(40, 'thunder')], houseRule('unsustainable-damage', 'on')).condition.maxHpLost).toBeUndefined();
    expect(hit([of(40, 'fire')]).condition.maxHpLost).toBeUndefined();
  });

  it('always deals the excess over the threshold, up to what is left', () => {
    const holds = (amount, targetHp) =>
      hit([of(amount, 'acid')], { targetHp }).damageDealt === Math.min(targetHp, Math.max(0, amount - 15));
    fc.assert(fc.property(fc.nat(600), fc.nat(400), holds), { seed: 1, numRuns: 60 });
  });
});
