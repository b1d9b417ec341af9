import { a, b, barred, calc, play, rounds, steps } from '../../../../../test/support/concordance';
import { houseRule, rolls } from '../../../../../test/support/rules';

const FAR = { hexes: 20 };
const COG = { ...FAR, a: { hull: 'cog' }, first: { shipRating: 3 } };
const entrants = (first, second) => [
  { key: 'a', side: 'a', ship: first },
  { key: 'b', side: 'b', ship: second },
];

describe('the start of a concordance battle', () => {
  it('brings the enemy in at 1d10 + 10 hexes on a d6 bearing, heading this way', () => {
    const { state } = calc('encounter', {
      ships: entrants({ hull: 'wasp' }, { hull: 'wasp' }),
      dice: rolls({ 10: [4], 6: [3] }, 'min'),
    });
    expect(state.ships[1]).toMatchObject({ position: { q: 14, r: 0 }, facing: 5 });
  });

  it('rolls initiative with MP and crew status, and breaks a tie by MP', () => {
    const ships = entrants({ hull: 'cog', crew: { quality: 'crack' } }, { hull: 'wasp' });
    const { state } = calc('encounter', { ships, rangeFt: 900, dice: rolls({ 20: [10, 10] }) });
    expect([state.turn.order, state.ships.map(({ initiative }) => initiative)]).toEqual([
      ['b', 'a'],
      [12, 12],
    ]);
  });
});

describe('concordance movement', () => {
  it('moves 3 hexes at SR 3, or moves, turns and moves', () => {
    expect(play(COG, a('move', steps('fff'))).a.position).toEqual({ q: 0, r: -3 });
    expect(play(COG, a('move', steps('frf'))).a).toMatchObject({ position: { q: 1, r: -2 }, facing: 1 });
    expect(barred(COG, a('move', steps('frff')))).toMatchObject({ rule: 'Movement', path: '/commands/0/path' });
  });

  it('turns once for free at the end, and then goes no further', () => {
    expect(play(COG, a('move', steps('fffl'))).a.facing).toBe(5);
    expect(barred(COG, a('move', steps('fffll'))).rule).toBe('Movement');
  });

  it('pays for turns with MP, across commands and at most 3 a hex', () => {
    expect(play(FAR, a('move', steps('fr')), a('move', steps('rffff'))).a.position).toEqual({ q: 4, r: -1 });
    const flitter = { ...FAR, a: { hull: 'elven-flitter' }, first: { shipRating: 1 } };
    expect(play(flitter, a('move', steps('rrrf'))).a.position).toEqual({ q: 0, r: 1 });
    expect(barred(flitter, a('move', steps('rrrrf'))).rule).toBe('Movement');
  });

  it('backs at 2 SR a hex, and one hex at SR 1', () => {
    expect(barred(COG, a('move', steps('bb'))).rule).toBe('Movement');
    expect(play({ ...COG, first: { shipRating: 1 } }, a('move', steps('b'))).a.position).toEqual({ q: 0, r: 1 });
  });

  it('drifts along its last run without power, whichever way it is turned', () => {
    const adrift = [
      a('move', steps('frff')),
      a('adjust', { conditions: ['unpowered'] }),
      rounds(1),
      a('move', steps('ll')),
      rounds(1),
    ];
    expect(play(FAR, ...adrift).a).toMatchObject({ position: { q: 6, r: -7 }, facing: 5, shipRating: 0 });
  });

  it('loses a turn and 1 SR with the creature that controls a series helm', () => {
    const setup = { ...FAR, a: { hull: 'wasp', helm: { id: 'series-helm', count: 3 } } };
    const lost = [a('break-link', { controller: true }), rounds(1)];
    expect(barred(setup, ...lost, a('move', steps('f'))).rule).toBe('Movement');
    expect(play(setup, ...lost, rounds(1), a('move', steps('ff'))).a.shipRating).toBe(2);
  });

  it('lets a boost lapse after 10 minutes, and buys another with slots', () => {
    const setup = { ...FAR, a: { hull: 'wasp', pilot: { slotLevels: 3 } } };
    expect([99, 100].map((count) => play(setup, rounds(count)).a.shipRating)).toEqual([5, 1]);
    expect(play(setup, a('boost', { shipRating: 3 })).a.boostRounds).toBe(100);
    expect(barred(setup, a('boost', { shipRating: 3 }), a('boost', { shipRating: 2 })).rule).toBe('helm-boost');
  });

  it('gets lost SR back when its rounds are over', () => {
    const setup = { ...FAR, a: { hull: 'wasp', condition: { ratingLossRounds: [1, 2] } } };
    expect([0, 1, 2].map((count) => play(setup, rounds(count)).a.shipRating)).toEqual([3, 4, 5]);
  });

  it('escapes only from a turn that began 26 hexes away', () => {
    expect(play({ hexes: 26 }, a('escape')).state.outcome).toEqual({ winner: 'b', reason: 'escaped' });
    expect(barred({ hexes: 25 }, a('move', steps('b')), a('escape')).rule).toBe('capture-tonnage');
  });

  it('plays capture-tonnage so that a flitter holds a ship at 1, and not at 10', () => {
    const setup = { b: { hull: 'elven-flitter' } };
    expect(barred(setup, a('escape')).rule).toBe('capture-tonnage');
    expect(play({ ...setup, ...houseRule('capture-tonnage', '10') }, a('escape')).a.out).toBe('escaped');
  });
});

describe('concordance hazards', () => {
  const wreck = (dice?) => ({
    ...FAR,
    dice,
    more: [{ key: 'c', side: 'b', ship: { hull: 'cog' }, position: { q: 1, r: -2 } }],
  });
  const sink = (conditions = []) => ({ ship: 'c', action: 'adjust', conditions, hp: 0 });

  it('pelts the crew for each hex of debris, by the speed of the whole turn', () => {
    expect(play(wreck(), sink(), a('move', steps('f')), a('end-turn')).a.crew).toBe(7);
    const { a: ship, rolls: rolled } = play(
      wreck({ 10: [6, 6, 1, 1] }),
      sink(),
      a('move', steps('ffff')),
      a('end-turn'),
    );
    expect([ship.crew, ship.hp, rolled.filter(({ reason }) => reason === 'debris').length]).toEqual([5, 240, 4]);
  });

  it('catches fire in burning debris', () => {
    expect(play(wreck(), sink(['on-fire']), a('move', steps('f'))).a.conditions).toContain('on-fire');
  });

  it('grows a fire by a die a round, and fouls the air at a tenth of the hull', () => {
    const { a: ship } = play(
      { ...FAR, dice: { 6: [4, 4, 4, 4, 4, 4] } },
      a('adjust', { conditions: ['on-fire'] }),
      rounds(3),
    );
    expect([ship.hp, ship.conditions]).toEqual([240 - 4 - 8 - 12, ['on-fire', 'fouled-air']]);
  });

  it('takes a condition in any spelling, and only shows one that it does not know', () => {
    const adjusted = a('adjust', { conditions: ['On Fire', 'haunted'] });
    const { a: ship } = play({ ...FAR, dice: { 6: [4] } }, adjusted, rounds(1));
    expect(ship).toMatchObject({ hp: 240 - 4, conditions: ['on-fire', 'haunted'] });
  });

  it('takes a die from a fire for each firefighter', () => {
    const setup = { ...FAR, a: { hull: 'wasp', condition: { fireDice: 2 } } };
    expect(play(setup, a('fight-fire', { crew: 2 }), rounds(1)).a).toMatchObject({
      hp: 240 - 3 - 2,
      condition: { fireDice: 2 },
    });
    expect(play(setup, a('fight-fire'), rounds(1)).a).toMatchObject({ hp: 240 - 3, conditions: [] });
  });

  it('suffocates a crew in deadly air after a minute and a round', () => {
    const setup = { ...FAR, a: { hull: 'wasp', condition: { airQuality: 'deadly' } } };
    expect([10, 11].map((count) => play(setup, rounds(count)).a.out)).toEqual([undefined, 'suffocated']);
  });
});

describe('concordance morale', () => {
  const on = (more = {}) => ({ ...FAR, ...houseRule('morale-checks', 'on'), ...more });
  const losses = b('adjust', { crewLoss: 2 });

  it('plays morale-checks off, or on with a DC 10 save that ends in surrender', () => {
    expect(play(FAR, losses, rounds(1)).state.status).toBe('active');
    expect(play(on({ dice: { 20: [9] } }), losses, rounds(1)).state.outcome).toEqual({
      winner: 'a',
      reason: 'surrendered',
    });
  });

  it('takes a shot that is aimed at a weapon for no critical hit', () => {
    const { events } = play(on({ hexes: 3, dice: { 20: [15] } }), a('fire', { aim: 'weapon' }), rounds(1));
    const kinds = events.map(({ kind }) => kind);
    expect([kinds.includes('ship-weapon-damaged'), kinds.includes('morale')]).toEqual([true, false]);
  });

  it('tests a lasting trigger once', () => {
    expect(play(on({ dice: { 20: [10] } }), losses, rounds(3)).state.status).toBe('active');
  });

  it('gives a green crew disadvantage, on a trigger that the game master names', () => {
    const setup = on({ b: { hull: 'wasp', crew: { quality: 'green' } }, dice: { 20: [20, 9] } });
    expect(play(setup, b('test-morale', { trigger: 'bribe' }), rounds(1)).b.out).toBe('surrendered');
  });
});
