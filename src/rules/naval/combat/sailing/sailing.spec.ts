import { at, EAST, NORTH, SOUTH, table, WEST } from '../../../../../test/support/naval-table';
import { calculate, refusal, rolls } from '../../../../../test/support/rules';

const PASS = { 20: [20] };
const FAIL = { 20: [1] };
const far = at(20, 20, NORTH, 'junk');
const junkAt = (speedFt, more = {}) => ({ hull: 'junk', condition: { speedFt }, ...more });
const alone = (ship, facing = NORTH, setup = {}) => table([at(0, 0, facing, ship), far], setup);
const whereIs = (game, key = 'a') => {
  const { position, facing, speedFt } = game.ship(key);
  return [position.x, position.y, facing, speedFt];
};

describe('placement', () => {
  const ships = ['a', 'b'].map((key) => ({ key, side: key, ship: { hull: 'junk' } }));

  it('slides the attacker along its bearing until the gap is right', () => {
    // Heading east, a gap of 1 + 2, wind from the south; the attacker lies due east, so its stern counts.
    const { state } = calculate('naval', 'encounter', { ships, dice: rolls({ 4: [2, 1, 3], 8: [3] }, 'average') });
    expect(state.windFrom).toBe(SOUTH);
    expect(state.ships).toMatchObject([
      { position: { x: 0, y: 0 }, facing: EAST, speedFt: 30 },
      { position: { x: 6, y: 0 }, facing: EAST, speedFt: 30 },
    ]);
  });

  it("takes the caller's range", () => {
    const { state } = calculate('naval', 'encounter', {
      ships,
      rangeFt: 300,
      dice: rolls({ 4: [1], 8: [7] }, 'average'),
    });
    expect(state.ships[1].position).toEqual({ x: -10, y: 0 });
  });

  it('refuses ships that overlap', () => {
    const placed = ships.map((ship, y) => ({ ...ship, position: { x: 0, y }, facing: NORTH }));
    expect(refusal('naval', 'encounter', { ships: placed })).toMatchObject({ rule: 'grid', path: '/ships/1/position' });
  });

  it('pilot-action: breaks tied initiative by the modifier, then by the list', () => {
    const quick = at(9, 9, NORTH, { hull: 'junk', pilot: { initiativeBonus: 2 } });
    expect(table([at(0, 0, NORTH, 'junk'), far, quick], { dice: { 20: [12, 12, 10] } }).state().turn.order).toEqual([
      'c',
      'a',
      'b',
    ]);
  });
});

describe('sailing actions', () => {
  const path = ['left'];

  it.each([
    ['full-ahead', PASS, [-1, -3, NORTH, 90]],
    ['full-ahead', FAIL, [0, -2, NORTH, 60]],
    ['stay-the-course', PASS, [-1, -2, NORTH, 60]],
    ['stay-the-course', FAIL, [0, -2, NORTH, 60]],
    ['heave-to', PASS, [-1, -1, NORTH, 30]],
    ['heave-to', FAIL, [-1, -2, NORTH, 60]],
    ['hard-to-starboard', PASS, [4, -1, EAST, 60]],
    ['hard-to-starboard', FAIL, [-1, -2, NORTH, 60]],
    ['make-way', FAIL, [0, -2, NORTH, 60]],
  ])('%s on %j, from 60 ft and swerving left once', (action, faces, end) => {
    expect(whereIs(alone(junkAt(60)).play('a', action, { path }, faces))).toEqual(end);
  });

  it('turn-timing: turns after the chosen step, with the stern in the old bow square', () => {
    const game = alone(junkAt(60), NORTH, { windFrom: EAST }).play('a', 'hard-to-port', { turnAfter: 2 }, PASS);
    expect(whereIs(game)).toEqual([-2, -2, WEST, 60]);
  });

  it('turn-penalty: makes 17 fail at twice the acceleration', () => {
    expect(
      [17, 18].map(
        (face) =>
          alone(junkAt(60))
            .play('a', 'hard-to-starboard', {}, { 20: [face] })
            .ship('a').facing,
      ),
    ).toEqual([NORTH, EAST]);
  });

  it('drifts 1d4 squares on heaving to a stop', () => {
    expect(whereIs(alone('junk').play('a', 'heave-to', {}, { ...PASS, 4: [3] }))).toEqual([0, -3, NORTH, 0]);
  });

  it('backs one square, and only from rest', () => {
    expect(whereIs(alone(junkAt(0)).play('a', 'full-astern', { path }, PASS))).toEqual([-1, 1, NORTH, 0]);
    expect(whereIs(alone(junkAt(0)).play('a', 'full-astern', {}, FAIL))).toEqual([0, 0, NORTH, 0]);
    expect(alone('junk').ruleAgainst('a', 'full-astern')).toBe('Movement');
  });

  it.each(['uncontrolled', 'end-turn'])('uncontrolled-order: %s slows first and then moves', (action) => {
    expect(whereIs(alone(junkAt(90)).play('a', action))).toEqual([0, -2, NORTH, 60]);
  });

  it('allows one a turn, and no path longer than the move', () => {
    expect(alone('junk').ruleAgainst('a', 'stay-the-course', { path: ['left', 'left'] })).toBe('grid');
    expect(alone('junk').play('a', 'stay-the-course').ruleAgainst('a', 'full-ahead')).toBe('Movement');
  });

  it("make-way-scope: sets the DC of that enemy's next sailing action only", () => {
    const game = alone('junk')
      .play('a', 'make-way', { target: 'b' }, { 20: [19] })
      .play('a', 'end-turn');
    expect(game.play('b', 'full-ahead', {}, { 20: [18] }).ship('b').speedFt).toBe(30);
    expect(
      game
        .skipTo(2)
        .play('a', 'end-turn')
        .play('b', 'full-ahead', {}, { 20: [15] })
        .ship('b').speedFt,
    ).toBe(60);
  });

  it('crew-count: leaves a ship with under half its crew uncontrolled', () => {
    expect(alone({ hull: 'junk', crew: { count: 4 } }).ruleAgainst('a', 'stay-the-course')).toBe('Crew');
  });

  it('pilot-action: an ally gives advantage once', () => {
    const game = alone({ hull: 'junk', characters: [{ key: 'mate' }] }).play('a', 'help', { character: 'mate' });
    expect(game.ruleAgainst('a', 'help')).toBe('pilot-action');
    expect(game.play('a', 'full-ahead', {}, { 20: [2, 15] }).ship('a').speedFt).toBe(60);
  });

  it('withdraw: needs more than 30 squares', () => {
    const apart = (x) => table([at(0, 0, NORTH, 'junk'), at(x, 0, NORTH, 'junk')]);
    expect(apart(30).ruleAgainst('a', 'withdraw')).toBe('withdraw');
    expect(apart(31).play('a', 'withdraw').state().outcome).toEqual({ winner: 'b', reason: 'escaped' });
  });
});

describe('wind', () => {
  it('doubles the maximum downwind, and cuts the speed on turning out of it', () => {
    const game = alone(junkAt(150, { pilot: { checkBonus: 5 } }), EAST);
    expect(game.ship('a').maxSpeedFt).toBe(180);
    expect(game.play('a', 'hard-to-port', {}, PASS).ship('a').speedFt).toBe(90);
  });

  it('leaves a ship in irons only a hard turn, and coasting if that fails', () => {
    const game = alone(junkAt(60), WEST);
    expect([game.ship('a').conditions, game.ruleAgainst('a', 'full-ahead')]).toEqual([['in-irons'], 'wind']);
    expect(whereIs(game.play('a', 'hard-to-port', {}, FAIL))).toEqual([-1, 0, WEST, 30]);
  });

  it('lets a galley row into it', () => {
    expect(alone('galley', WEST).play('a', 'full-ahead', {}, PASS).ship('a')).toMatchObject({
      speedFt: 60,
      propulsion: ['muscle'],
    });
  });

  it.each([
    [['wind', 'muscle'], NORTH, 120],
    [['wind', 'muscle'], EAST, 180],
    [['wind', 'current'], NORTH, 150],
    [['wind', 'muscle', 'current'], NORTH, 150],
  ])('mixed-propulsion: %j heading %i allows %i ft, at disadvantage', (propulsion, facing, maxSpeedFt) => {
    const game = alone('galley', facing, { current: { facing: NORTH, speedFt: 90 } });
    expect(game.play('a', 'full-ahead', { propulsion }, { 20: [20, 1] }).ship('a')).toMatchObject({
      maxSpeedFt,
      speedFt: 30,
    });
  });

  it('half-speed: takes speed away as soon as the sails break', () => {
    expect(alone(junkAt(90)).play('a', 'adjust', { aim: 'rigging', hp: 180 }).ship('a').speedFt).toBe(30);
  });
});

describe('upper-hand-many', () => {
  // a lies to the west, so it holds the weather gage. The first two d20s are initiative.
  const contest = (faces, ship: unknown = 'junk', ...others) =>
    table([at(0, 0, NORTH, ship), at(3, 0, NORTH, 'junk'), ...others], {
      upperHand: true,
      dice: { 20: [10, 10, ...others.map(() => 10), ...faces] },
    });
  const prize = (game) => game.state().turn.remaining.find(({ id }) => id === 'upper-hand-steps');

  it('adds 2 for the gage, and gives a step and another for each 5 of margin', () => {
    expect(
      [
        [7, 5],
        [8, 5],
        [13, 5],
      ].map((faces) => prize(contest(faces)).count),
    ).toEqual([1, 2, 3]);
  });

  it('gives nothing for a tie, or when the best ship is broken', () => {
    expect(prize(contest([8, 10]))).toBeUndefined();
    expect(prize(contest([20, 1], { hull: 'junk', condition: { hp: 1 } }))).toBeUndefined();
  });

  it('measures the margin over the second of many, and gives a lone roller one step', () => {
    expect(prize(contest([1, 20, 16], 'junk', far))).toMatchObject({ ship: 'b', count: 1 });
    expect(prize(contest([20], { hull: 'junk', condition: { pilotless: true } }))).toMatchObject({
      ship: 'b',
      count: 1,
    });
  });

  it('lapses when the ship that moves first simply takes its turn', () => {
    expect(whereIs(contest([13, 5]).play('a', 'full-ahead', {}, PASS))).toEqual([0, -2, NORTH, 60]);
    expect(contest([13, 5]).play('a', 'end-turn').state().turn).toMatchObject({ phase: 'turns', waitingOn: ['b'] });
    expect(contest([13, 5]).play('a', 'upper-hand').state().turn).toMatchObject({ phase: 'turns', waitingOn: ['a'] });
  });

  it('does not let its winner move out of turn', () => {
    expect(contest([1, 20]).ruleAgainst('b', 'full-ahead')).toBe('The Upper Hand');
    expect(contest([1, 20]).play('b', 'end-turn').state().turn).toMatchObject({ phase: 'turns', waitingOn: ['a'] });
  });

  it('spends the steps on shifts or on turns, into free squares only', () => {
    const won = () => contest([13, 5]);
    expect(whereIs(won().play('a', 'upper-hand', { shifts: [7, 7, 4] }))).toEqual([-2, -1, NORTH, 30]);
    expect(whereIs(won().play('a', 'upper-hand', { pivots: ['port', 'port'] }))).toEqual([-2, 2, SOUTH, 30]);
    expect(won().ruleAgainst('a', 'upper-hand', { shifts: [2, 2, 2] })).toBe('upper-hand-many');
    expect(won().ruleAgainst('a', 'upper-hand', { shifts: [0], pivots: ['port'] })).toBe('The Upper Hand');
  });
});

describe('a change of pilot', () => {
  const characters = [{ key: 'mate', asPilot: { checkBonus: 4, initiativeBonus: -5 } }];

  it("moves the ship to the new pilot's turn, and skips the first", () => {
    const game = alone(junkAt(90, { characters })).play('a', 'take-control', { character: 'mate' }).skipTo(2);
    expect([game.state().turn.order, game.ship('a').ac]).toEqual([['b', 'a'], 6]);
    expect(game.play('b', 'end-turn').ruleAgainst('a', 'full-ahead')).toBe('Control Devices');
    expect(whereIs(game.skipTo(3))).toEqual([0, -2, NORTH, 60]);
  });

  it('needs a check at an empty helm', () => {
    const seize = (face) =>
      alone({ hull: 'junk', characters, condition: { pilotless: true } })
        .play('a', 'take-control', { character: 'mate' }, { 20: [face] })
        .skipTo(2);
    expect([10, 11].map((face) => seize(face).ship('a').conditions)).toEqual([['pilotless'], []]);
  });
});
