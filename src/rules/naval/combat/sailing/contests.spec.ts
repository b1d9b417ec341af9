import { at, EAST, NORTH, table } from '../../../../../test/support/naval-table';

describe('make way', () => {
  const harried = () =>
    table([at(0, 0, NORTH, 'junk'), at(1, 0, NORTH, 'junk')])
      .play('a', 'make-way', { target: 'b' }, { 20: [18] })
      .play('a', 'end-turn');

  it.each([
    [17, []],
    [18, ['grappled']],
  ])("sets the DC of the enemy's grapple to 18, in place of 2: a %d gives %j", (roll, conditions) => {
    expect(
      harried()
        .play('b', 'grapple', {}, { 20: [roll] })
        .ship('b').conditions,
    ).toEqual(conditions);
  });

  it('binds only the next check', () => {
    const game = harried()
      .play('b', 'grapple', {}, { 20: [1] })
      .play('b', 'full-ahead', {}, { 20: [15] });
    expect(game.ship('b').speedFt).toBe(60);
  });
});

describe('a current', () => {
  const current = { facing: EAST, speedFt: 60 };
  const afterTurn = (ship, more = {}) =>
    table([at(0, 0, NORTH, ship), at(0, 20, NORTH, 'junk')], { current, ...more })
      .play('a', 'end-turn')
      .ship('a');
  const dismasted = { hull: 'junk', condition: { riggingHp: 0, speedFt: 0 } };

  it('carries a dismasted ship its own way at its own speed', () => {
    expect(afterTurn(dismasted)).toMatchObject({ position: { x: 2, y: 0 }, facing: NORTH });
  });

  it('carries a ship with nobody at the helm, and not one that can hold its place', () => {
    expect(afterTurn({ hull: 'junk', condition: { pilotless: true, speedFt: 0 } }).position).toEqual({ x: 2, y: 0 });
    expect(afterTurn({ hull: 'junk', condition: { speedFt: 0 } }).position).toEqual({ x: 0, y: 0 });
  });

  it('drives it on a rock, for its own 8d8', () => {
    const obstacles = [{ position: { x: 2, y: 1 } }];
    expect(afterTurn(dismasted, { obstacles })).toMatchObject({ position: { x: 1, y: 0 }, hp: 900 - 36 });
  });
});

describe('the upper hand among allies', () => {
  const won = (...checks) => {
    const ships = [at(0, 0, NORTH, 'junk'), at(0, 10, NORTH, 'junk', { side: 'a' }), at(0, 20, NORTH, 'junk')];
    const { turn } = table(ships, { upperHand: true, dice: { 20: [10, 10, 10, ...checks] } }).state();
    return turn.phase === 'upper-hand' ? [turn.waitingOn[0], turn.remaining[0].count] : undefined;
  };

  it('is won by the margin over the best enemy, though two allies tie', () => {
    expect(won(15, 15, 4)).toEqual(['a', 3]);
    expect(won(14, 15, 4)).toEqual(['b', 3]);
  });

  it('goes to nobody on a tie with an enemy', () => {
    expect(won(15, 3, 15)).toBeUndefined();
  });
});
