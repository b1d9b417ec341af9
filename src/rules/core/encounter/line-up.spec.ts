import { givenPositions, turnOrder } from './line-up';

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
});

describe('given positions', () => {
  const pathOfRefusal = (setup) => {
    try {
      givenPositions(setup);
    } catch (problem) {
      return problem.details.errors[0].path;
    }
  };

  it('are left to the book when no ship has one', () => {
    expect(givenPositions({ ships: [{}, {}], rangeFt: 100 })).toBeUndefined();
  });

  it('are refused beside a range, or on only some ships', () => {
    const position = { q: 0, r: 0 };
    expect(pathOfRefusal({ ships: [{ position }, { position }], rangeFt: 100 })).toBe('/rangeFt');
    expect(pathOfRefusal({ ships: [{ position }, {}] })).toBe('/ships/1/position');
  });
});
