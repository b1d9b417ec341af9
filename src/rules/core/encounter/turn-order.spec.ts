import { BEFORE_FIRST_TURN, insertInOrder, nextTurn, shipInTurn, turnOrder } from './turn-order';

describe('the turn order', () => {
  const ships = (...figures) => figures.map(([initiative, dex, speed], index) => ({ index, initiative, dex, speed }));
  const orderOf = (listed) =>
    turnOrder(
      listed,
      ({ dex }) => dex,
      ({ speed }) => speed,
    );

  it('runs from the highest initiative down', () => {
    expect(orderOf(ships([3, 9, 9], [12, 0, 0], [7, 5, 5]))).toEqual([1, 2, 0]);
  });

  it('breaks ties by each figure in turn, and then as listed', () => {
    expect(orderOf(ships([5, 1, 9], [5, 2, 1], [5, 2, 4], [5, 2, 1]))).toEqual([2, 1, 3, 0]);
  });

  const threeShips = () => ({ ships: ships([15], [10], [5]), order: [0, 1, 2], place: BEFORE_FIRST_TURN });
  const turnsOf = (battle, count) => Array.from({ length: count }, () => nextTurn(battle)?.index);

  it('pauses between rounds', () => {
    expect(turnsOf(threeShips(), 5)).toEqual([0, 1, 2, undefined, 0]);
  });

  it.each([
    [20, [2, undefined, 3, 0, 1]],
    [12, [2, undefined, 0, 3, 1]],
    [10, [3, 2, undefined, 0, 1]],
    [1, [2, 3, undefined, 0, 1]],
  ])('takes in a ship of initiative %i without costing another its turn', (initiative, turns) => {
    const battle = threeShips();
    turnsOf(battle, 2);
    battle.ships.push({ index: 3, initiative });
    insertInOrder(battle, battle.ships[3]);
    expect([shipInTurn(battle).index, turnsOf(battle, 5)]).toEqual([1, turns]);
  });
});
