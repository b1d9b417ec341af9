import { at, NORTH, table } from '../../../../test/support/naval-table';

const [HIT, PASS] = [{ 20: [15] }, { 20: [20] }];
const armed = (id, count, more = {}) => ({
  hull: 'sailing-ship',
  weapons: [{ id, count, place: 'starboard' }],
  ...more,
});
const abeam = (ship, target: unknown = 'junk', squares = 3, options = {}) =>
  table([at(0, 0, NORTH, ship), at(squares, 0, NORTH, target)], options);

describe('sailor-wounds', () => {
  const stab = (game, amount) => game.play('b', 'adjust', { aim: 'crew', damage: [{ amount, type: 'piercing' }] });

  it('last from round to round, so that three hits of 4 fell a sailor of 11 hit points', () => {
    const game = abeam('junk');
    expect(stab(stab(game, 4).skipTo(2), 4).ship('b').crew).toBe(10);
    expect(stab(game.skipTo(3), 4).ship('b').crew).toBe(9);
    expect(stab(game, 10).ship('b').crew).toBe(9);
  });

  it("a springal's 15-foot burst catches three", () => {
    const game = abeam(armed('arrow-springal', 1)).play('a', 'attack', { aim: 'crew' }, { ...HIT, 10: [4, 4, 3] });
    expect(game.ship('b').crew).toBe(7);
  });

  it("each of the two in a firedrake's 60-foot line makes a save", () => {
    const dice = { 20: [14, 15], 6: [2, 2, 2, 2, 2, 2] };
    const game = abeam(armed('firedrake', 1), 'junk', 2).play('a', 'attack', { aim: 'crew' }, dice);
    expect(game.ship('b').crew).toBe(9);
    expect(stab(game, 11 - 12 / 2).ship('b').crew).toBe(8);
  });
});

describe('crew-count', () => {
  const still = armed('light-catapult', 10, { crew: { count: 20 }, condition: { speedFt: 0 } });

  it('the 20 hands who fire ten catapults cannot also sail', () => {
    expect(abeam(still).play('a', 'broadside').ruleAgainst('a', 'full-ahead')).toBe('Crew');
  });

  it('a crew that spares some hands for engines sails at disadvantage', () => {
    const game = abeam(still)
      .play('a', 'broadside', { count: 5 })
      .play('a', 'full-ahead', {}, { 20: [20, 1] });
    expect(game.ship('a').speedFt).toBe(0);
  });

  it('hands who have sailed cannot fire, though the ship is at rest', () => {
    expect(abeam(still).play('a', 'full-astern', {}, PASS).ruleAgainst('a', 'attack')).toBe('crew-count');
  });

  it('the hand who helps the pilot works no engine', () => {
    expect(abeam(armed('light-ballista', 1)).play('a', 'help').ruleAgainst('a', 'attack')).toBe('crew-count');
  });

  it.each([101, 140])('a galley that has lost %d of its 200 is uncontrolled', (crewLoss) => {
    expect(abeam('galley').play('a', 'adjust', { crewLoss }).ruleAgainst('a', 'stay-the-course')).toBe('Crew');
  });

  it('a galley with just half its crew sails at disadvantage', () => {
    const game = abeam('galley')
      .play('a', 'adjust', { crewLoss: 100 })
      .play('a', 'full-ahead', {}, { 20: [20, 1] });
    expect(game.ship('a').speedFt).toBe(30);
  });

  it('the log says which engines stay silent, and why', () => {
    const weapons = [
      { id: 'light-ballista', count: 2, place: 'starboard' },
      { id: 'light-ballista', place: 'port' },
      { id: 'light-catapult', place: 'starboard' },
    ];
    const { events } = abeam({ hull: 'sailing-ship', weapons, crew: { count: 21 } }).play('a', 'attack');
    expect(events.find(({ kind }) => kind === 'ready').detail).toMatch(
      /1 without hands.*1 not bearing.*1 of another kind/,
    );
  });

  it('an unhurt ship leaves the battle as it came, and losses fall on the last group', () => {
    const crew = {
      groups: [
        { name: 'Old hands', count: 7 },
        { name: 'Pressed', count: 3 },
      ],
    };
    const game = abeam('junk', { hull: 'junk', crew }).play('b', 'adjust', { crewLoss: 4 });
    expect(game.after(0)).toEqual({ hull: 'junk', condition: {} });
    expect(game.after(1).crew).toEqual({ count: 6, groups: [{ name: 'Old hands', count: 6 }] });
  });
});

describe('sailor-wounds, for named characters', () => {
  const mate = { key: 'mate', hp: 40, ac: 16 };
  const junk = (crew) => ({ hull: 'junk', characters: [mate], crew: { count: crew } });
  const ballista = armed('light-ballista', 1);
  const mateHp = (game) => game.ship('b').characters[0].hp;

  it('an engine strikes one who is picked out, against their own AC and the cover of the deck', () => {
    const shoot = (faces) => abeam(ballista, junk(10)).play('a', 'attack', { targetCharacter: 'mate' }, faces);
    expect(mateHp(shoot({ 20: [11] }))).toBe(40);
    const hit = shoot({ 20: [12], 10: [5, 5, 5] });
    expect([mateHp(hit), hit.ship('b').crew]).toEqual([25, 10]);
  });

  it('a shot at the crew finds one who is left with no sailors', () => {
    expect(mateHp(abeam(ballista, junk(0)).play('a', 'attack', { aim: 'crew' }, { ...HIT, 10: [1, 2, 3] }))).toBe(34);
  });

  // 707 square feet of a deck of 75 by 20.
  it.each([
    [47, 29],
    [48, 40],
  ])("a springal's burst catches one with a lot of 47 or less: %i leaves %i", (lot, hp) => {
    const faces = { ...HIT, 10: [4, 4, 3], 100: [lot] };
    expect(mateHp(abeam(armed('arrow-springal', 1), junk(10)).play('a', 'attack', { aim: 'crew' }, faces))).toBe(hp);
  });

  it('each sailor in a burst keeps a wound of their own', () => {
    const burst = (game) => game.play('a', 'attack', { aim: 'crew', count: 1 }, { ...HIT, 10: [2, 2, 2] });
    const game = burst(abeam(armed('arrow-springal', 2)));
    expect(game.ship('b').crew).toBe(10);
    expect(burst(game).ship('b').crew).toBe(7);
  });
});
