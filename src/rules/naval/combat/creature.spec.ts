import { at, NORTH, table } from '../../../../test/support/naval-table';
import { calculate, refusal } from '../../../../test/support/rules';

const NAUTILOID = { creature: 'clockwork-nautiloid' };

describe('the clockwork nautiloid', () => {
  const alongside = () => table([at(0, 0, NORTH, NAUTILOID), at(1, 0, NORTH, 'junk')]);

  it('has its printed figures', () => {
    const { legal, stats, weapons } = calculate('naval', 'sheet', { ship: NAUTILOID });
    expect([legal, stats]).toMatchObject([true, { ac: 31, hp: 161, initiativeBonus: 9, maxSpeedFt: 30, crewCount: 0 }]);
    expect(weapons.map(({ attackBonus }) => attackBonus)).toEqual([30, 25, 25, 25, 25]);
    expect(refusal('naval', 'sheet', { ship: { ...NAUTILOID, hull: 'junk' } }).path).toBe('/ship/hull');
  });

  it.each([
    ['piercing', 20],
    ['cold', 0],
    ['lightning', 60],
    ['fire', 30],
  ])('takes from 30 %s damage %d, and nothing more', (type, damageDealt) => {
    const answer = calculate('naval', 'damage', { target: NAUTILOID, damage: [{ amount: 30, type }] });
    expect(answer).toMatchObject({ damageDealt, effects: [] });
  });

  it('bites for 2d6+10, grabs with a tentacle, and constricts for 1d8+5 in its next turn', () => {
    const game = alongside().play('a', 'attack', { weapon: 'bite' }, { 6: [1, 2] });
    expect(game.ship('b')).toMatchObject({ hp: 900 - 13, conditions: [] });
    game.play('a', 'attack', { weapon: 'tentacle' }, { 8: [1, 1, 1, 1] }).play('a', 'end-turn');
    expect(game.ship('b')).toMatchObject({ hp: 887 - 4 * 6, conditions: ['grappled'] });
    expect(game.ruleAgainst('b', 'board')).toBe('nautiloid');
    game.play('b', 'break-grapple', {}, { 20: [20] }).play('b', 'end-turn');
    expect(game.play('a', 'end-turn', {}, { 8: [3] }).ship('b').hp).toBe(863 - 8);
  });

  it('dies at 0 hit points, and does not sink first', () => {
    expect(alongside().play('a', 'adjust', { hp: 0 }).state().outcome).toEqual({ winner: 'b', reason: 'destroyed' });
  });
});
