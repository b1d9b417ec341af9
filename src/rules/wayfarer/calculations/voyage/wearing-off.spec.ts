import { calculate } from '../../../../../test/support/rules';
import { END_ROUND, fight, galleon } from '../../../../../test/support/wayfarer-battle';

const woken = (option, more = {}) =>
  galleon({ magicItems: [{ id: 'salt-statue', option }], condition: { activeItems: [option], ...more } });

describe('what wears off', () => {
  const ship = woken('cabin-boy-with-rope', { tempHp: 14 });

  it('puts a cabin boy to sleep after an hour of travel', () => {
    const after = (miles) => calculate('wayfarer', 'travel', { ship, legs: [{ kind: 'space', miles }] }).condition;
    expect([after(4_000_000), after(5_000_000)]).toMatchObject([
      { activeItems: ['cabin-boy-with-rope'] },
      { tempHp: 14 },
    ]);
    expect(after(5_000_000).activeItems).toBeUndefined();
  });

  it('fades Nail Down after a day', () => {
    expect(calculate('wayfarer', 'upkeep', { ship, days: 1 }).condition).toEqual({
      airUsedDays: 1,
      usedItems: [{ key: 'cabin-boy-with-rope', minutes: 1440 }],
    });
  });

  it('times an item that starts a battle awake', () => {
    const after = (rounds) => fight({ a: woken('cabin-boy-with-rope') }, Array(rounds).fill(END_ROUND)).a.speedHexes;
    expect([after(59), after(60)]).toEqual([7, 6]);
  });
});
