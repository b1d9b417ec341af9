import { at, EAST, NORTH, SOUTH, table } from '../../../../test/support/naval-table';

const PASS = { 20: [20] };
const FAIL = { 20: [1] };
const armed = (id, count, place, more = {}) => ({ hull: 'sailing-ship', weapons: [{ id, count, place }], ...more });
/** b lies to starboard of a. */
const abeam = (ship, target: unknown = 'junk', squares = 3) =>
  table([at(0, 0, NORTH, ship), at(squares, 0, NORTH, target)]);
const readyIn = (game) => game.ship('a').weapons.map(({ readyInRound }) => readyInRound);

describe('gunnery', () => {
  it('fires all like engines on one command, each with its own roll', () => {
    const game = abeam(armed('light-ballista', 3, 'starboard')).play('a', 'attack', {}, { 20: [1, 10, 20] });
    expect(game.ship('b').hp).toBe(900 - 16 - 33);
  });

  it('crew-count: sailors who fire at rest stop reloading once they sail', () => {
    const still = armed('light-ballista', 1, 'starboard', { crew: { count: 20 }, condition: { speedFt: 0 } });
    const fired = () => abeam(still).play('a', 'attack');
    expect(readyIn(fired().play('a', 'end-turn'))).toEqual([4]);
    expect(readyIn(fired().play('a', 'full-ahead', {}, PASS).play('a', 'end-turn'))).toEqual([5]);
  });

  it('names the ship that is fired at in the log', () => {
    const { events } = abeam(armed('light-ballista', 1, 'starboard')).play('a', 'attack');
    expect(events.find(({ kind }) => kind === 'attack').text).toContain('at the hull of b, 90 ft away');
  });

  it('arcs: a bank fires only to its side, and end mounts join a broadside', () => {
    expect(abeam(armed('light-ballista', 2, 'port')).ruleAgainst('a', 'attack')).toBe('arcs');
    const weapons = ['fore', 'aft', 'port', 'starboard'].map((place) => ({ id: 'light-ballista', place }));
    expect(abeam({ hull: 'sailing-ship', weapons }).play('a', 'broadside').ship('b').hp).toBe(900 - 49);
  });

  it('reload: takes the cycle, and longer with a short crew', () => {
    const game = abeam(armed('heavy-ballista', 2, 'starboard', { crew: { count: 24 } })).play('a', 'broadside');
    // Three hands take (3 + 2 + 1) ÷ 3 rounds, and the one left over (3 + 4 + 1) ÷ 1.
    expect(readyIn(game)).toEqual([3, 9]);
    expect(game.skipTo(2).ruleAgainst('a', 'attack')).toBe('reload');
  });

  it('crew-count: leaves engines silent without spare hands, until the ship lies still', () => {
    const game = abeam(armed('light-ballista', 1, 'starboard', { crew: { count: 20 } }));
    expect(game.ruleAgainst('a', 'attack')).toBe('crew-count');
    expect(game.play('a', 'uncontrolled').play('a', 'attack').ship('b').hp).toBe(884);
  });

  it("silences a warship's banks while it is rowed", () => {
    const game = abeam(armed('light-ballista', 1, 'starboard', { hull: 'warship' }));
    expect(game.play('a', 'stay-the-course', { propulsion: ['muscle'] }).ruleAgainst('a', 'attack')).toBe(
      'Siege Engines',
    );
  });

  it('counts the shot that a ship lists', () => {
    const ammunition = [{ id: 'alchemists-fire', count: 2 }];
    const game = abeam(armed('light-catapult', 3, 'starboard', { ammunition })).play('a', 'broadside', {
      ammunition: 'alchemists-fire',
    });
    expect(game.ship('b')).toMatchObject({ hp: 872, conditions: ['on-fire'] });
    expect(game.after(0).ammunition).toEqual([{ id: 'alchemists-fire', count: 0 }]);
    expect(game.ruleAgainst('a', 'attack', { ammunition: 'alchemists-fire' })).toBe('Siege Engines');
  });

  it('holds the remaining shots once the aimed part is gone', () => {
    const game = abeam(armed('light-ballista', 3, 'starboard')).play('a', 'attack', { aim: 'helm' });
    expect([game.ship('b').conditions, readyIn(game)]).toEqual([['helm-destroyed'], [4, 4, undefined]]);
  });

  it('pilot-action: lets the pilot cast a spell only while staying the course', () => {
    const spell = { damage: [{ amount: 28, type: 'lightning' }], save: { ability: 'dex', dc: 15 } };
    expect(abeam('junk').play('a', 'stay-the-course').play('a', 'attack', spell).ship('b').hp).toBe(886);
    expect(abeam('junk').play('a', 'full-ahead').ruleAgainst('a', 'attack', spell)).toBe('pilot-action');
  });
});

describe('ramming', () => {
  /** b lies across a's bow, two empty squares ahead. */
  const crossing = (speedFt) =>
    table([at(0, 0, NORTH, { hull: 'junk', condition: { speedFt } }), at(1, -3, EAST, 'junk')]);

  it('ram-damage: stops short to strike, and stops the rammer', () => {
    const game = crossing(90).play('a', 'ram', {}, { 20: [15, 2] });
    expect(game.state().ships).toMatchObject([
      { hp: 882, speedFt: 0, position: { x: 0, y: -2 }, conditions: [] },
      { hp: 864, speedFt: 30 },
    ]);
  });

  it('grapples both ships when a margin of 10 stops the target', () => {
    const game = crossing(60)
      .play('a', 'stay-the-course')
      .play('a', 'ram', {}, { 20: [12] });
    expect(game.ship('b')).toMatchObject({ hp: 828, speedFt: 0, conditions: ['grappled'] });
  });

  it('needs the target at the bow, and is lost if the approach fails', () => {
    expect(crossing(30).ruleAgainst('a', 'ram')).toBe('ram-damage');
    expect(crossing(30).play('a', 'ram', { sailingAction: 'full-ahead' }, FAIL).ship('b').hp).toBe(900);
  });

  it('collision-damage: hits without a check, from the last clear square', () => {
    const game = crossing(90).play('a', 'stay-the-course', {}, FAIL);
    expect(game.state().ships).toMatchObject([{ hp: 882, speedFt: 0, position: { x: 0, y: -2 } }, { hp: 864 }]);
  });

  it('collision-damage: breaks through one rock and stops at the next, and a ram spares only the first', () => {
    const ship = { hull: 'junk', modifications: [{ id: 'ram' }], condition: { speedFt: 90 } };
    const obstacles = [
      { position: { x: 0, y: -1 }, hp: 45 },
      { position: { x: 0, y: -3 }, hp: 50 },
    ];
    const game = table([at(0, 0, NORTH, ship), at(9, 9, NORTH, 'junk')], { obstacles }).play('a', 'stay-the-course');
    expect(game.ship('a')).toMatchObject({ hp: 855, speedFt: 0, position: { x: 0, y: -2 } });
    expect(game.state().obstacles).toMatchObject([{ hp: 5 }]);
  });
});

describe('shear-repeat', () => {
  const passing = (speedFt, target = 'longship') =>
    table([at(0, 0, NORTH, { hull: 'junk', condition: { speedFt } }), at(1, -1, SOUTH, target)]);

  it('breaks the oars in one pass down the side', () => {
    expect(passing(90).play('a', 'shear').ship('b')).toMatchObject({ oarsHp: 200, conditions: ['oars-broken'] });
  });

  it('needs the whole length in one move, and oars to shear', () => {
    expect(passing(60).ruleAgainst('a', 'shear')).toBe('shear-repeat');
    expect(passing(90, 'junk').ruleAgainst('a', 'shear')).toBe('Shearing');
  });
});

describe('grappling and boarding', () => {
  const hooked = (ship: unknown = 'junk') => abeam(ship, 'junk', 1).play('a', 'grapple');

  it('needs an adjacent ship, and no check if both agree', () => {
    expect(abeam('junk', 'junk', 2).ruleAgainst('a', 'grapple')).toBe('Grappling and Boarding');
    expect(abeam('junk', 'junk', 1).play('a', 'grapple', {}, FAIL).ship('b').conditions).toEqual([]);
    expect(abeam('junk', 'junk', 1).play('a', 'grapple', { agreed: true }).events.at(-1).rolls).toEqual([]);
  });

  it('grapple-hold: bars sailing, and stops both ships next round', () => {
    const game = hooked();
    expect([game.ruleAgainst('a', 'full-ahead'), game.ship('b').speedFt]).toEqual(['grapple-hold', 30]);
    expect(game.skipTo(2).ship('b')).toMatchObject({ speedFt: 0, position: { x: 1, y: 0 } });
  });

  it('grapple-hold: breaks at -4, and the freed ship sails on its next turn', () => {
    const struggle = (face) =>
      hooked()
        .play('a', 'end-turn')
        .play('b', 'break-grapple', {}, { 20: [face] });
    expect([5, 6].map((face) => struggle(face).state().links.length)).toEqual([1, 0]);
    expect(struggle(6).ruleAgainst('b', 'full-ahead')).toBe('Movement');
  });

  it('gives the higher initiative the first choice', () => {
    const game = abeam('junk', 'junk', 1).play('a', 'stay-the-course').play('a', 'end-turn').play('b', 'grapple');
    expect(game.ruleAgainst('b', 'board')).toBe('Grappling and Boarding');
  });

  it('exposes boarders unless they cross a corvus, which takes a round to reset', () => {
    const ship = { hull: 'junk', weapons: [{ id: 'corvus' }] };
    const bridge = { weapon: 'corvus' };
    expect(hooked().play('a', 'board').ship('a').conditions).toContain('boarders-exposed');
    expect(
      hooked(ship)
        .play('a', 'board', bridge, { 20: [10] })
        .ship('a').conditions,
    ).toEqual(['grappled', 'boarding']);
    expect(readyIn(hooked(ship).play('a', 'board', bridge, { 20: [9] }))).toEqual([3]);
  });

  it('boarding-result: ends ship combat, and gives the winner the ship and a full crew', () => {
    const game = hooked(armed('light-ballista', 1, 'starboard')).play('a', 'board');
    expect(game.ruleAgainst('a', 'attack')).toBe('Grappling and Boarding');
    game.play('a', 'resolve-boarding', {
      captured: 'b',
      losses: [
        { ship: 'a', count: 9 },
        { ship: 'b', count: 4 },
      ],
    });
    expect(game.state()).toMatchObject({
      outcome: { winner: 'a', reason: 'captured' },
      ships: [{ crew: 21 }, { crew: 0, capturedBy: 'a' }],
    });
  });

  it('ends undecided when nobody is at the table', () => {
    const game = table([at(0, 0, NORTH, 'junk', { tactics: 'board' }), at(1, 0, NORTH, 'junk')], {
      autopilot: ['a', 'b'],
    });
    expect(game.state().outcome).toEqual({ winner: expect.any(String), reason: 'captured' });
  });
});

describe('fire-timing', () => {
  const ablaze = () => abeam({ hull: 'junk', condition: { onFire: true, speedFt: 60 } });

  it('burns once, as the turn begins', () => {
    expect(ablaze().play('a', 'stay-the-course').play('a', 'end-turn').ship('a')).toMatchObject({
      hp: 893,
      roundsOnFire: 1,
    });
  });

  it('lets the crew fight it first, which takes their whole round', () => {
    const game = ablaze().play('a', 'extinguish', {}, { 20: [9] });
    expect(game.ship('a')).toMatchObject({ hp: 900, conditions: [], speedFt: 30 });
    expect(game.ruleAgainst('a', 'grapple')).toBe('Fire');
    expect(
      ablaze()
        .play('a', 'extinguish', {}, { 20: [8] })
        .ship('a').hp,
    ).toBe(893);
    expect(ablaze().play('a', 'stay-the-course', {}, PASS).ruleAgainst('a', 'extinguish')).toBe('fire-timing');
  });
});

describe('sinking-clock', () => {
  const holed = () => abeam('junk').play('b', 'adjust', { hp: 0 });

  it('runs ten rounds after the one in which it began', () => {
    const game = holed().skipTo(11);
    expect(game.ship('b')).toMatchObject({ sinkingRounds: 1, conditions: ['broken', 'sinking'] });
    expect(game.skipTo(12).state()).toMatchObject({ round: 11, outcome: { winner: 'a', reason: 'sunk' } });
    expect(game.ship('b').conditions).toEqual(['destroyed']);
  });

  it('bars every action, until magic lifts the hull above 0', () => {
    const game = holed().play('a', 'end-turn');
    expect(game.ruleAgainst('b', 'full-ahead')).toBe('sinking-clock');
    expect(game.play('b', 'adjust', { hp: 5 }).play('b', 'full-ahead', {}, PASS).ship('b').speedFt).toBe(30);
  });

  it('is a draw when every ship is sinking', () => {
    expect(
      holed()
        .play('a', 'adjust', { conditions: ['sinking'] })
        .state().outcome,
    ).toEqual({ reason: 'sunk' });
  });
});

it('plays a battle of four rounds as the book works it out', () => {
  const merchant = armed('light-catapult', 10, 'starboard', { pilot: { checkBonus: 4 } });
  const raider = {
    hull: 'longship',
    pilot: { checkBonus: 6 },
    modifications: [{ id: 'ram' }],
    condition: { propulsion: ['muscle'] },
  };
  // Initiative is 15 to 8. The merchant's 9 + 4 + 2 for the gage ties the raider's 9 + 6.
  const game = table([at(0, 0, NORTH, merchant), at(6, 0, 3, raider)], {
    upperHand: true,
    dice: { 20: [15, 8, 9, 9] },
  });

  // Round 1. At 180 ft the lower die, 3 + 5, meets AC 2 + 6: 10 × 22 leaves 455.
  game
    .play('a', 'broadside', {}, { 20: [17, 3] })
    .play('a', 'stay-the-course', {}, { 20: [11] })
    .play('a', 'end-turn');
  // The raider rows a square into the wind. Then 2 + 4 + 2 loses the upper hand to 12 + 6, by 10: three steps.
  game.play('b', 'stay-the-course', {}, { 20: [9] }).play('b', 'end-turn', {}, { 20: [2, 12] });
  expect(game.state().ships).toMatchObject([
    { position: { x: 0, y: -1 } },
    { hp: 455, speedFt: 30, position: { x: 5, y: 0 } },
  ]);

  // Round 2. The raider shifts to 2,-1, and the merchant fails to gather way and creeps to 0,-2.
  game
    .play('b', 'upper-hand', { shifts: [7, 6, 6] })
    .play('a', 'full-ahead', {}, { 20: [10] })
    .play('a', 'end-turn');
  // One step brings the bow alongside. 10 + 6 beats DC 2 + 4 by 10: 10d8 of 40, doubled, and both lie grappled.
  game.play('b', 'ram', {}, { 20: [12, 10], 8: Array(10).fill(4) }).play('b', 'end-turn');
  expect(game.state().ships).toMatchObject([
    { hp: 1540, speedFt: 0, ac: 2, conditions: ['grappled'] },
    { hp: 455, speedFt: 0, position: { x: 1, y: -1 } },
  ]);

  // Round 3. 8 + 4 − 4 meets DC 2 + 6 and breaks free. The raider backs off a square on 9 + 6.
  game.play('a', 'break-grapple', {}, { 20: [8] }).play('a', 'end-turn');
  game.play('b', 'full-astern', {}, { 20: [9] }).play('b', 'end-turn', {}, { 20: [9, 9] });

  // Round 4. Reloaded, and just past the minimum range: 2 + 5 hits the still raider's AC 2, and 235 is under half.
  game.play('a', 'broadside', {}, { 20: [2] });
  expect(game.state().round).toBe(4);
  expect(game.ship('b')).toMatchObject({ hp: 235, ac: 0, conditions: ['broken'] });
});
