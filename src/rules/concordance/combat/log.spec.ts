import { a, play, rounds, steps } from '../../../../test/support/concordance';

const logOf = ({ events }) => events.map(({ text }) => text).join('\n');

describe('a concordance battle and its log', () => {
  it('says why a ship shears out of its turn', () => {
    expect(logOf(play({ hexes: 0 }, a('shear')))).toMatch(/a miss.*\nThe miss lets b shear in return.\nb attacks a/);
  });

  it("tells a critical hit's loss of hit points once", () => {
    const logs = Array.from({ length: 20 }, (_, face) => logOf(play({ dice: { 20: [20, face + 1] } }, a('fire'))));
    const losses = logs.filter((log) => log.includes('Loss of 100 Hit Points'));
    expect(losses.map((log) => log.match(/100 (more )?hit points/gi).length)).toEqual([1, 1]);
  });

  it('says how a ship comes to be shot at by its own weapon', () => {
    const log = logOf(play({}, a('fire'), a('move', steps('fffff')), rounds(1)));
    expect(log).toMatch(/a has sailed into the path of its own stray shot.\na attacks a/);
  });

  it('says when a jettison finds the deck empty', () => {
    const setup = { a: { hull: 'wasp', weapons: [{ id: 'light-jettison' }] }, b: { hull: 'wasp', crew: { count: 0 } } };
    expect(logOf(play({ ...setup, hexes: 1 }, a('fire')))).toContain('but finds no sailor.');
  });
});
