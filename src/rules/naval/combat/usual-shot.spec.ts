import { CATALOG } from '../data/catalog';
import { naval } from '../index';

describe("an engine's usual shot", () => {
  const { ruleset: _ruleset, ...printed } = CATALOG.get('ammunition', 'light-ballista-bolt');
  const book = naval.with({ homebrew: { ammunition: [{ ...printed, id: 'iron-bolt', name: 'Iron Bolt' }] } } as never);
  const ship = {
    hull: 'junk',
    weapons: [{ id: 'light-ballista', count: 3, place: 'starboard' }],
    ammunition: [{ id: 'iron-bolt', count: 2 }],
  };

  it('is counted when it is a homebrew copy, so two bolts make two shots', () => {
    const ships = [ship, { hull: 'junk' }].map((one, index) => ({
      key: 'ab'[index],
      side: 'ab'[index],
      ship: one,
      position: { x: 3 * index, y: 0 },
      facing: 0,
    }));
    const game = book.start({ ships, windFrom: 0, dice: { mode: 'average' } } as never);
    game.play({ ship: 'a', action: 'attack' });
    expect(game.view().ships[0].weapons.map(({ ready }) => ready)).toEqual([false, false, true]);
    expect(game.ships()[0].ship.ammunition).toEqual([{ id: 'iron-bolt', count: 0 }]);
  });

  it('limits the attack calculation too', () => {
    const attack = { attacker: ship, target: { hull: 'junk' }, weapon: 'light-ballista', count: 3, rangeFt: 90 };
    expect(() => book.attack(attack as never)).toThrow(/has 2 of that shot left/);
  });
});
