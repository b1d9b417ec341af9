import { rolls } from '../../../../../test/support/rules';
import { a, armedWith, ask, b, barred, caravel, endA, endB, fight } from '../../../../../test/support/skyships';

const move = (action, rangeFt, dice, more = {}, setup = {}) =>
  fight({ rangeFt, dice, ...setup }, a(action, more), endA);
const ALONGSIDE = [a('come-alongside'), endA];
const GRAPPLED = [...ALONGSIDE, endB, a('grapple'), endA];

describe('skyship turns', () => {
  const order = (d20, first, second = {}) =>
    ask('encounter', {
      ships: [
        { key: 'a', side: 'x', ship: caravel(), ...first },
        { key: 'b', side: 'y', ship: caravel(), ...second },
      ],
      dice: rolls({ 20: d20 }),
    }).state.turn;

  it('initiative: a tie goes to the higher modifier, and then to the ship listed first', () => {
    expect(order([10, 9], {}, { ship: caravel({ crew: { level: 3 } }) }).order).toEqual(['b', 'a']);
    expect(order([10, 10], {}).order).toEqual(['a', 'b']);
  });

  it('skips a surprised ship in the first round', () => {
    expect(order([20, 1], { surprised: true }).waitingOn).toEqual(['b']);
  });

  it('move-timing: resolves one move, at the end of the turn', () => {
    expect(fight({}, a('close')).rangeFt).toBe(600);
    expect(barred({}, a('close'), a('hold'))).toBe("On your ship's initiative each round");
  });

  it('turns into a chase past 600 feet, and back at 600', () => {
    const away = [a('back-off'), endA, endB];
    expect(fight({}, away).state.turn.phase).toBe('chase');
    expect(barred({}, away, a('evade'))).toBe('Evasion and Pursuit');
    expect(fight({}, away, a('close'), endA, endB)).toMatchObject({
      rangeFt: 600,
      state: { turn: { phase: 'combat' } },
    });
  });

  it('lets a chased ship switch from water to air in 1d8 rounds', () => {
    const setup = { rangeFt: 5280, speedMode: 'water', dice: { 8: [2] } };
    const start = [a('back-off', { switchMode: true }), endA, endB];
    expect([fight(setup, start).a.speedMode, fight(setup, start, endA, endB).a.speedMode]).toEqual(['water', 'air']);
  });
});

describe('skyship maneuvers', () => {
  it.each([
    [12, [], 540],
    [13, [3], 480],
    [20, [3, 2], 440],
    [1, [4], 580],
  ])('close: a roll of %i with d4s of %j leaves %i feet', (d20, d4, rangeFt) => {
    expect(move('close', 600, { 20: [d20], 4: d4 }).rangeFt).toBe(rangeFt);
  });

  it('close: stops at 10 feet, or sooner if asked', () => {
    expect(move('close', 40, { 20: [5] })).toMatchObject({ rangeFt: 10, state: { links: [] } });
    expect(move('close', 600, { 20: [5] }, { distanceFt: 25 }).rangeFt).toBe(575);
  });

  it('skeleton-crew: checks with disadvantage, and with less does not roll', () => {
    expect(move('close', 600, { 20: [19, 5] }, {}, { first: caravel({ crew: { count: 10 } }) }).rangeFt).toBe(540);
    expect(move('close', 600, {}, {}, { first: caravel({ crew: { count: 9 } }) }).rangeFt).toBe(580);
  });

  it('hold: keeps the range on a win, and repeats the last change on a tie', () => {
    const hold = (mine) => fight({ dice: { 20: [5, mine, 10] } }, a('close'), endA, endB, a('hold'), endA).rangeFt;
    expect([hold(11), hold(10)]).toEqual([540, 480]);
  });

  it('sails: silk helps in contests', () => {
    const first = caravel({ modifications: [{ id: 'silk-sails' }] });
    expect(move('evade', 600, { 20: [10, 10] }, {}, { first }).a.ac).toBe(17);
  });

  it('pilot-lost: an idle ship carries on, and one whose pilot has left stops', () => {
    const start = [a('close'), endA, endB];
    expect(fight({ dice: { 20: [5] } }, start, endA).rangeFt).toBe(480);
    expect(fight({ dice: { 20: [5] } }, start, a('adjust', { conditions: ['pilot-away'] }), endA).rangeFt).toBe(540);
  });

  it('pilot-lost: a pilot at 0 hit points stops the ship, and another takes the helm with no contest', () => {
    const characters = [{ key: 'pilot' }, { key: 'mage', spellcaster: true }];
    const setup = { first: caravel({ characters }), dice: { 20: [5] } };
    const fallen = [a('close'), endA, endB, a('adjust', { character: 'pilot', hp: 0 })];
    expect(fight(setup, fallen, endA).rangeFt).toBe(540);
    // Each further die is a 1, so a contest would be tied and lost, and the Close is made at 2 mph.
    expect(fight(setup, fallen, a('take-helm', { character: 'mage' }), a('close'), endA).rangeFt).toBe(500);
  });

  it('reach: needs the end of the move within combat speed', () => {
    expect(
      [
        ['ram', 61],
        ['come-alongside', 71],
        ['make-way', 91],
      ].map(([action, rangeFt]) => barred({ rangeFt }, a(action))),
    ).toEqual(['reach', 'reach', 'reach']);
  });

  it('collisions: come alongside has four results by its margin', () => {
    const d6 = [6, 6, 6, 6, 1, 1];
    expect(move('come-alongside', 70, { 20: [18] })).toMatchObject({ rangeFt: 10, a: { conditions: ['alongside'] } });
    expect(move('come-alongside', 70, { 20: [13] })).toMatchObject({ rangeFt: 30, a: { hp: 50 } });
    expect(move('come-alongside', 70, { 20: [12], 6: d6 })).toMatchObject({
      rangeFt: 10,
      a: { hp: 44 },
      b: { hp: 44 },
    });
    expect(move('come-alongside', 70, { 20: [8], 6: d6 })).toMatchObject({
      rangeFt: 30,
      a: { cripplingPoints: 44 },
      b: { cripplingPoints: 44 },
    });
  });

  it('ram-aftermath: the target loses a turn, and then has -4 for one', () => {
    const setup = (d20) => ({ rangeFt: 60, dice: { 20: [13, 20, 20, 20, 20, ...d20] } });
    const rammed = [a('ram'), endA];
    expect(barred(setup([]), rammed, b('back-off'))).toBe('ram-aftermath');
    // 16 + 2 would pass DC 15.
    expect(fight(setup([16]), rammed, endB, endA, b('back-off'), endB).rangeFt).toBe(60);
    expect(move('ram', 60, { 20: [12] }).rangeFt).toBe(10);
  });

  it('alongside: the other ship leaves only by break-away', () => {
    const setup = (...d20) => ({ rangeFt: 70, dice: { 20: [18, ...d20] } });
    expect(barred(setup(), ALONGSIDE, b('back-off'))).toBe('alongside');
    expect(fight(setup(11, 10), ALONGSIDE, b('break-away'), endB)).toMatchObject({ rangeFt: 70, state: { links: [] } });
    expect(fight(setup(5, 15), ALONGSIDE, b('break-away'), endB)).toMatchObject({
      rangeFt: 10,
      a: { hp: 49 },
      b: { hp: 49 },
    });
    expect(fight(setup(5), ALONGSIDE, endB, a('back-off'), endA).rangeFt).toBe(70);
  });

  it('fend-off: frees a grappled ship, and leaves it alongside', () => {
    const setup = (...d20) => ({ rangeFt: 70, dice: { 20: [18, 13, ...d20] } });
    expect(barred({ rangeFt: 10 }, a('grapple'))).toBe('Grapple');
    expect(barred(setup(), GRAPPLED, b('break-away'))).toBe('alongside');
    expect(fight(setup(17), GRAPPLED, b('fend-off'), endB).b.conditions).toEqual(['alongside', 'grappled']);
    expect(fight(setup(18), GRAPPLED, b('fend-off'), endB).b.conditions).toEqual(['alongside']);
  });

  it('evade: gives 2 and 2 more for each 5 of margin, at half speed, until the next turn', () => {
    const setup = { dice: { 20: [5, 20, 10] } };
    const commands = [a('close'), endA, endB, a('evade'), endA];
    expect(fight(setup, commands)).toMatchObject({ rangeFt: 510, a: { ac: 21 } });
    expect(fight(setup, commands, endB).a.ac).toBe(15);
  });

  it("evade: covers a whole unit until its lead's next turn", () => {
    const ships = [
      { key: 'a', side: 'x', unit: 'line', ship: caravel() },
      { key: 'c', side: 'x', unit: 'line', ship: caravel() },
      { key: 'b', side: 'y', ship: caravel() },
    ];
    const evaded = [a('evade'), endA, { ship: 'c', action: 'end-turn' }];
    const acsAfter = (commands) =>
      ask('encounter', { ships, commands, dice: rolls({ 20: [20, 1, 11, 10] }) }).state.ships.map(({ ac }) => ac);
    expect(acsAfter(evaded)).toEqual([17, 17, 15]);
    expect(acsAfter([...evaded, endB])).toEqual([15, 15, 15]);
  });

  it("evade: spoils the ship's own aim", () => {
    const setup = { first: armedWith('heavy-mangonel'), rangeFt: 200, dice: { 20: [19, 2] } };
    expect(fight(setup, a('evade'), a('skyship-siege-engine-attacks')).events.at(-1).text).toContain('misses');
  });

  it('make-way: ends at 30 feet, and upsets the loser until the next turn', () => {
    const setup = { rangeFt: 90, dice: { 20: [11, 10] } };
    expect(fight(setup, a('make-way'), endA)).toMatchObject({ rangeFt: 30, b: { ac: 11 } });
    expect(fight(setup, a('make-way'), endA, endB).b.ac).toBe(15);
    const pilot = fight(
      { rangeFt: 90, dice: { 20: [11, 10, 19, 5] } },
      a('make-way', { hindrance: 'pilot' }),
      endA,
      b('back-off'),
      endB,
    );
    expect(pilot.rangeFt).toBe(90);
  });

  it('altitude: is off unless asked for, and a climb in air costs double', () => {
    expect(barred({}, a('close', { climbFt: 30 }))).toBe('altitude');
    const climb = (speedMode) => move('close', 70, { 20: [5] }, { climbFt: 30 }, { altitude: true, speedMode }).rangeFt;
    expect([climb('tactical'), climb('air')]).toEqual([50, Math.floor(Math.hypot(70, 30))]);
  });

  it('many-ships: a move changes one range, and a unit moves at its lowest speed', () => {
    const ranges = (unit) =>
      ask('encounter', {
        ships: [
          { key: 'a', side: 'x', unit, ship: { hull: 'galley' } },
          { key: 'c', side: 'x', unit, ship: caravel() },
          { key: 'b', side: 'y', ship: caravel() },
        ],
        commands: [a('close'), endA],
        dice: rolls({ 20: [20] }, 'average'),
      }).state.ranges.map(({ rangeFt }) => rangeFt);
    expect([ranges(undefined), ranges('line')]).toEqual([
      [500, 600],
      [540, 540],
    ]);
  });
});
