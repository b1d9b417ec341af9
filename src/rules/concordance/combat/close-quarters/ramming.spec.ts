import { a, b, barred, calc, duel, play, rounds, steps } from '../../../../../test/support/concordance';

const SQUID = { hull: 'squid-ship' };
const ramming = (d20s, more = {}) => ({
  a: SQUID,
  b: { hull: 'hammership', weapons: [] },
  dice: { 20: d20s },
  ...more,
});
/** The saves of a crew that is shaken. */
const SAVES = Array(5).fill(12);
const kinds = ({ state }) => state.links.map(({ kind }) => kind);

describe('concordance ramming', () => {
  it('counts only the hexes since the last turn, and stops the rammer on a hit', () => {
    const setup = ramming([15], { second: { position: { q: 2, r: -3 } } });
    expect(play(setup, a('ram', steps('frff'))).b.hp).toBe(938 - 18);
    expect(barred(setup, a('ram', steps('frff')), a('move', steps('f'))).rule).toBe('Movement After Ramming');
  });

  it('goes on after a miss, but rams only once a turn and not from the same hex', () => {
    const setup = ramming([2], { hexes: 2, second: { facing: 0 } });
    expect(play(setup, a('ram'), a('move', steps('f'))).a.position).toEqual({ q: 0, r: -3 });
    expect(barred(setup, a('ram'), a('ram')).rule).toBe('Ramming');
    expect(barred(setup, a('ram'), rounds(1), a('ram')).rule).toBe('ram-run');
  });

  it('shakes the rammer until three rounds after its notice', () => {
    const after = (count) => play(ramming([15]), a('announce-ram'), rounds(count), a('ram')).a.conditions;
    expect([after(2), after(3)]).toEqual([['ship-shaken', 'grappled'], ['grappled']]);
  });

  it("meets a missed head-on ram with a counter-ram at the attacker's kinetic energy", () => {
    expect(play(ramming([2, 15, 11]), a('ram')).a.hp).toBe(938 - 27);
    expect(play(ramming([2], { second: { facing: 2 } }), a('ram')).a.hp).toBe(938);
  });

  it('makes a ship too small to ram check for a crash', () => {
    const small = (face) => play(ramming([face], { b: { hull: 'mosquito' } }), a('ram'));
    expect([small(17).b.hp, small(16).b.hp, small(16).a.hp]).toEqual([72, 36, 938 - 72]);
  });

  it('crashes on purpose with no check of its own', () => {
    const { a: ship, b: target } = play({ b: SQUID }, a('crash'));
    expect([ship.hp, target.hp]).toEqual([120, 938 - 240]);
  });

  it('pulls out of a piercing ram at DC 10, once a turn', () => {
    const pulled = (face) =>
      play(ramming([15, ...SAVES.slice(1), ...SAVES, face]), a('ram'), a('end-turn'), b('pull-free'));
    expect([kinds(pulled(9)), kinds(pulled(10))]).toEqual([['locked'], []]);
    expect(barred(ramming([15]), a('ram'), a('end-turn'), b('pull-free'), b('pull-free')).rule).toBe('ram-lock');
  });

  it('holds with a grappling ram against DC 15, and must reset it after a release', () => {
    const setup = (...d20s) => ramming([15, ...SAVES, ...d20s], { a: { hull: 'neogi-deathspider' } });
    expect([14, 15].map((face) => kinds(play(setup(face), a('ram'), a('end-turn'), b('pull-free'))))).toEqual([
      ['locked'],
      [],
    ]);
    const { a: spider, state } = play(setup(), a('ram'), a('release-ram'));
    expect([state.links, spider.weapons.at(-1).actionsNeeded]).toEqual([[], 8]);
  });

  it('shears an MP, and risks a counter-shear on a miss', () => {
    const points = (d20s) =>
      play({ hexes: 0, dice: { 20: d20s } }, a('shear')).state.ships.map((ship) => ship.maneuverabilityPoints);
    expect([points([16]), points([15, 16])]).toEqual([
      [2, 1],
      [1, 2],
    ]);
  });
});

describe('concordance grappling', () => {
  const sized = (tonnage) => ({ customHull: { tonnage, ac: 12, crewMin: 5 } });
  const alongside = (d20s, more = {}) => ({ a: sized(50), b: sized(30), hexes: 0, dice: { 20: d20s }, ...more });
  const hooks = a('grapple', { count: 3 });

  it('takes 3 lines between 50 and 30 tons, and fewer part when a ship moves', () => {
    expect(kinds(play(alongside([10, 10, 10]), hooks))).toEqual(['grappled']);
    expect(kinds(play(alongside([10, 10, 9]), hooks))).toEqual(['lines']);
    expect(kinds(play(alongside([10, 10, 9]), hooks, a('move', steps('f'))))).toEqual([]);
  });

  it('shoots a line from a ballista for no damage', () => {
    const answer = play(
      { b: { hull: 'mosquito' }, hexes: 0, dice: { 20: [11] } },
      a('grapple', { weapon: 'heavy-ballista' }),
    );
    expect([kinds(answer), answer.b.hp]).toEqual([['grappled'], 72]);
  });

  it('cuts a rope at AC 12 and 5 hit points, and halves an axe against a chain', () => {
    const cut = (chains, face, dice) =>
      kinds(
        play(
          alongside([10, 10, 10, face]),
          { ...hooks, chains },
          a('end-turn'),
          b('cut-grapples', { count: 1, damageDice: [{ dice }] }),
        ),
      );
    expect([cut(false, 10, '5'), cut(false, 9, '5'), cut(true, 16, '39'), cut(true, 16, '40')].flat()).toEqual([
      'lines',
      'grappled',
      'grappled',
      'lines',
    ]);
  });

  it('tows with the higher SR, capped for the summed tonnage, and not at all when equal', () => {
    const weaker = alongside([10, 10, 10], { second: { shipRating: 2 } });
    expect(play(weaker, hooks, a('move', steps('ffff'))).b.position).toEqual({ q: 0, r: -4 });
    expect(barred(weaker, hooks, a('move', steps('fffff'))).rule).toBe('Movement');
    expect(barred(alongside([10, 10, 10]), hooks, a('move', steps('f'))).rule).toBe('towing');
  });

  it('boards in the round after the grapple, or at once with a readied party', () => {
    expect(barred(alongside([10, 10, 10]), hooks, a('board')).rule).toBe('Grappling and Boarding');
    expect(kinds(play(alongside([10, 10, 10]), hooks, rounds(1), a('board')))).toEqual(['boarding']);
    const report = a('resolve-boarding', { captured: 'b', losses: [{ ship: 'a', count: 2 }] });
    const { state, a: victor } = play(alongside([10, 10, 10]), a('ready-boarders'), hooks, a('board'), report);
    expect([state.outcome, victor.crew]).toEqual([{ winner: 'a', reason: 'captured' }, 3]);
  });
});

describe('the concordance autopilot', () => {
  const auto = (setup) =>
    calc('encounter', { ...duel({ hexes: 12, ...setup }), autopilot: ['a', 'b'], dice: { seed: 'auto' } });
  const happened = ({ events }, kind) => events.some((event) => event.kind === kind && event.ship === 'a');

  it('boards, and fights the deck fight out with nobody at the table', () => {
    expect(
      auto({
        a: { ...SQUID, crew: { count: 60 } },
        b: { hull: 'galleon', crew: { count: 8 } },
        first: { tactics: 'board' },
      }).state.outcome,
    ).toEqual({
      winner: 'a',
      reason: 'captured',
    });
  });

  it('flees a slower ship', () => {
    expect(auto({ b: SQUID, first: { fleeBelowHp: 241 } }).state.outcome).toEqual({ winner: 'b', reason: 'escaped' });
  });

  it('rams when that pays, and fights fires', () => {
    const answer = auto({ a: { ...SQUID, condition: { fireDice: 1 } }, b: { hull: 'galleon' } });
    expect([happened(answer, 'ram'), happened(answer, 'fire-out')]).toEqual([true, true]);
  });
});

describe('a concordance ship that is crashed into', () => {
  it('stops, and does not drift on without its helmsman', () => {
    const setup = { hexes: 5, dice: { 10: Array(12).fill(9) } };
    const { b: struck } = play(
      setup,
      a('end-turn'),
      b('move', steps('ff')),
      b('end-turn'),
      b('hold-fire'),
      a('crash'),
      a('end-turn'),
    );
    expect([struck.conditions.includes('unpowered'), struck.position]).toEqual([true, { q: 0, r: -3 }]);
  });
});

describe('a concordance ship whose hex is entered', () => {
  // Two 16-ton wasps are held by 2 lines. Each of the 3 sailors throws at +2 against AC 16.
  const passing = (d20s) => ({ b: { hull: 'wasp', weapons: [] }, hexes: 2, dice: { 20: d20s } });
  const readied = [a('end-turn'), b('ready-boarders'), b('end-turn')];
  const through = a('move', steps('ffff'));

  it('hooks a mover that passes through, if its boarders are ready', () => {
    const held = play(passing([14, 14, 13]), readied, through);
    expect([held.a.position, kinds(held)]).toEqual([{ q: 0, r: -2 }, ['grappled']]);
    expect(play(passing([]), through).a.position).toEqual({ q: 0, r: -4 });
  });

  it('loses lines that are too few to hold', () => {
    const free = play(passing([14, 13, 13]), readied, through);
    expect([free.a.position, kinds(free)]).toEqual([{ q: 0, r: -4 }, []]);
  });

  it('is sheared by an autopilot that has no MP to lose', () => {
    const setup = { a: { hull: 'cog' }, first: { skill: 'green' }, hexes: 0, autopilot: ['a'], dice: { 20: [16] } };
    expect(play(setup).b.maneuverabilityPoints).toBe(2 - 1);
  });
});
