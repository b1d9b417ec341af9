import { knockOut } from './battle';
import { dropLinksBetween, heldTogether, isHeld, linkBetween, linkFrom, linkTo, linkViews } from './links';

/** a grapples b, c locks b, and d lies alongside a. */
function fourShips() {
  const ships = ['a', 'b', 'c', 'd'].map((key, index) => ({ key, index }));
  const links = [
    { kind: 'grappled', holder: 0, held: 1 },
    { kind: 'locked', holder: 2, held: 1 },
    { kind: 'alongside', holder: 3, held: 0, loose: true },
  ];
  return [{ ships, links }, ...ships];
}

describe('links between ships', () => {
  it('hold both ends, unless they are loose', () => {
    const [battle] = fourShips();
    expect(battle.ships.map((ship) => isHeld(battle, ship))).toEqual([true, true, true, false]);
  });

  it('hold a chain of ships together', () => {
    const [battle, a, b, c] = fourShips();
    expect(heldTogether(battle, a)).toEqual([a, b, c]);
  });

  it('are found by their ends and kind', () => {
    const [battle, a, b] = fourShips();
    const [grapple, lock, alongside] = battle.links;
    expect([linkBetween(battle, b, a), linkTo(battle, b, 'locked'), linkTo(battle, a)]).toEqual([
      grapple,
      lock,
      alongside,
    ]);
    expect([linkBetween(battle, a, a), linkFrom(battle, b)]).toEqual([undefined, undefined]);
    dropLinksBetween(battle, b, a);
    expect(battle.links).toEqual([lock, alongside]);
  });

  it('end when either ship is out of the battle', () => {
    const [battle, a] = fourShips();
    knockOut(battle, a, 'destroyed', 'rule', {});
    expect(linkViews(battle)).toEqual([{ ships: ['c', 'b'], kind: 'locked' }]);
  });
});
