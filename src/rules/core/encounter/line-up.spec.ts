import { givenPositions } from './line-up';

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
