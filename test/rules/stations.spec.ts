import { Book } from '../../src/rules/core/book/book';
import { asPlayer } from '../../src/rules/players';
import { RULESETS } from '../../src/rules/registry';
import { nearby, pickerOf, randomCommand, specsOf } from '../support/random-battles';
import { asJson } from '../support/rules';

const PARTY = [
  { key: 'pia', name: 'Pia', level: 5, stations: ['helm'] },
  { key: 'gus', name: 'Gus', level: 5, stations: ['guns'] },
  { key: 'dee', name: 'Dee', level: 5, stations: ['deck'] },
];
const CAPTAIN = { key: 'cap', stations: ['captain'] };
const as = (character) => ({ ship: 'a', character });
const done = (character) => ({ ship: 'a', action: 'end-turn', character });

function problemOf(act) {
  try {
    act();
  } catch ({ code, message }) {
    return { code, message };
  }
  return undefined;
}

describe.each(RULESETS.map((book) => [book.id, book]))('a party aboard one ship in %s', (id, ruleset) => {
  const book = new Book(ruleset);
  const { catalog, combat } = ruleset;
  const [spec] = specsOf(ruleset);
  const stationsOf = (action) => catalog.get('actions', action).stations;
  const start = (characters, more = {}, seed = 'party') =>
    book.start(
      asJson({
        ships: [
          { key: 'a', side: 'party', ship: { ...spec, characters }, ...more },
          { key: 'b', side: 'pirates', ship: spec },
        ],
        ...nearby(ruleset, 150),
        dice: { seed },
      }),
    );
  const isOurs = ({ turn }) => turn.waitingOn.includes('a') && turn.phase !== 'upper-hand';

  /** The enemy does nothing. */
  function toOurTurn(game) {
    for (let state = game.view(); !state.outcome && !isOurs(state); state = game.view())
      game.play({
        ship: state.turn.waitingOn[0],
        action: state.turn.phase === 'upper-hand' ? 'upper-hand' : 'end-turn',
      });
    return game;
  }
  const turnOf = (game) => `${game.view().round} ${isOurs(game.view())}`;

  it('finds every command in the actions catalog, with its group and stations', () => {
    const commands = catalog.list('actions').filter(({ stations }) => stations);
    expect(commands.map((entry) => entry.id).sort()).toEqual([...Object.keys(combat.actions), 'pass', 'react'].sort());
    for (const { id: action, group, summary, stations } of commands) {
      const isGameMasters = combat.actions[action]?.gameMaster ?? false;
      expect([action, stations.length === 0, group === 'game-master']).toEqual([action, isGameMasters, isGameMasters]);
      expect(summary).toMatch(/^.{8,200}\.$/);
    }
  });

  it("offers each player their station's commands, and none in another's name", () => {
    const game = toOurTurn(start(PARTY));
    for (const { key, stations } of PARTY) {
      const options = asPlayer(game, as(key)).options();
      expect(options.map(({ command }) => command)).toContainEqual(done(key));
      for (const { command, group, summary } of options) {
        expect(stationsOf(command.action)).toContain(stations[0]);
        expect([command.character ?? key, group, typeof summary]).toEqual([
          key,
          catalog.get('actions', command.action).group,
          'string',
        ]);
        asPlayer(game.clone(), as(key)).play(command);
      }
    }
    expect(
      asPlayer(game, as('pia'))
        .options()
        .some(({ group }) => group === 'move'),
    ).toBe(true);
  });

  it("refuses another station's command, and says whose it is", () => {
    const game = toOurTurn(start(PARTY));
    const { command } = asPlayer(game, as('pia'))
      .options()
      .find(({ group }) => group === 'move');
    expect(problemOf(() => asPlayer(game, as('gus')).play(command))).toEqual({
      code: 'forbidden',
      message: `${command.action} belongs to the helm station, and Pia may send it.`,
    });
    for (const stolen of [
      done('pia'),
      { ...command, character: 'pia' },
      done(undefined),
      { ship: 'b', action: 'end-turn' },
    ])
      expect(problemOf(() => asPlayer(game, as('gus')).play(asJson(stolen))).code).toBe('forbidden');
  });

  it("lets anyone at the helm order the ship's moves, in their own name or in none", () => {
    const game = toOurTurn(start(PARTY));
    const { command } = asPlayer(game, as('pia'))
      .options()
      .find(({ group }) => group === 'move');
    expect(asPlayer(game.clone(), as('pia')).play({ ...command, character: 'pia' })).toEqual(
      asPlayer(game, as('pia')).play(command),
    );
    expect(isOurs(game.view())).toBe(true);
  });

  it('ends the turn when the last player is done, and starts the next with nobody done', () => {
    const game = toOurTurn(start(PARTY));
    const turn = turnOf(game);
    for (const key of ['gus', 'dee', 'gus']) asPlayer(game, as(key)).play(done(key));
    expect([turnOf(game), game.view('party').turn.done]).toEqual([turn, ['gus', 'dee']]);
    expect(
      asPlayer(game, as('gus'))
        .options()
        .map(({ command }) => command),
    ).not.toContainEqual(done('gus'));
    expect(JSON.stringify(game.view('pirates'))).not.toMatch(/gus|"done"/);

    const resumed = book.resume(asJson(game));
    asPlayer(resumed, as('pia')).play(done('pia'));
    expect(turnOf(resumed)).not.toBe(turn);
    expect(toOurTurn(resumed).view().turn.done).toEqual([]);
  });

  it("lets a captain, the ship's own player or the game master end it at once", () => {
    const game = toOurTurn(start([...PARTY, CAPTAIN]));
    const end = { ship: 'a', action: 'end-turn' };
    for (const act of [
      (one) => asPlayer(one, as('cap')).play(end),
      (one) => asPlayer(one, { ship: 'a' }).play(end),
      (one) => one.play(end),
    ]) {
      const copy = game.clone();
      act(copy);
      expect(turnOf(copy)).not.toBe(turnOf(game));
    }
  });

  it('leaves a character with no stations only the commands in their own name', () => {
    const game = toOurTurn(start([{ key: 'old' }]));
    expect(
      asPlayer(game, as('old'))
        .options()
        .filter(({ command }) => command.character !== 'old'),
    ).toEqual([]);
    expect(problemOf(() => asPlayer(game, as('old')).play({ ship: 'a', action: 'end-turn' })).code).toBe('forbidden');
    expect(problemOf(() => asPlayer(game, as('old')).play(done('old'))).code).toBe('not-allowed');
    expect(game.view().turn.done).toBeUndefined();
  });

  /** The kinds of the events about our ship in some rounds in which its one player does nothing. */
  function idleRounds(player, hands) {
    const game = start([player], { hands });
    const kinds = new Set();
    const note = () => game.events.forEach(({ ship, kind }) => ship === 'a' && kinds.add(kind));
    for (let state = game.view(); !state.outcome && state.round < 12; state = game.view()) {
      note();
      const [ship] = state.turn.waitingOn;
      game.play(ship === 'a' ? done(player.key) : { ship, action: 'end-turn' });
    }
    note();
    return ['attack', 'broadside'].some((kind) => kinds.has(kind));
  }

  // An airship's crew fires its volley unbidden.
  if (id !== 'airships')
    it('has hands on autopilot work the guns that nobody holds, and never those that a player does', () => {
      expect(idleRounds(PARTY[2], 'autopilot')).toBe(true);
      expect(idleRounds(PARTY[2], 'table')).toBe(false);
      // With a player at the helm too, since a skyship's broadside is a maneuver.
      expect(idleRounds({ key: 'gus', stations: ['guns', 'helm'] }, 'autopilot')).toBe(false);
    });

  it('has hands on autopilot take an empty helm', () => {
    const far = id === 'airships' ? { tier: 'out-of-range' } : { rangeFt: id === 'skyships' ? 600 : 6000 };
    const moves = (characters) => {
      const ships = [
        { key: 'a', side: 'party', ship: { ...spec, characters }, hands: 'autopilot' },
        { key: 'b', side: 'pirates', ship: spec },
      ];
      const commands = [];
      const body = () => asJson({ ships, ...far, commands, dice: { seed: 'helm' } });
      const game = book.start(body());
      while (game.view().round < 6) {
        commands.push({ ship: game.view().turn.waitingOn[0], action: 'end-turn' });
        game.play(commands.at(-1));
      }
      return book.calculate('encounter', body()).events.some(({ ship, kind }) => ship === 'a' && kind === 'move');
    };
    expect([moves([PARTY[1]]), moves([PARTY[0]])]).toEqual([true, false]);
  });

  it.each(['table', 'autopilot'])('plays from options alone, with hands of the %s', (hands) => {
    for (let seed = 0; seed < 3; seed++) {
      const pick = pickerOf(seed);
      const party = hands === 'table' ? [...PARTY, CAPTAIN] : [PARTY[seed]];
      const game = start(party, { hands }, `${seed}`);
      game.autopilot('b');
      for (let move = 0; move < 60 && !game.view().outcome; move++) {
        const able = party.filter(({ key }) => asPlayer(game, as(key)).options().length > 0);
        if (able.length === 0) {
          // Only a question for the game master leaves every player with nothing to send.
          expect(game.view().pending).toBeDefined();
          game.play(game.options().at(-1).command);
          continue;
        }
        const player = as(pick(able).key);
        const offered = asPlayer(game, player)
          .options()
          .filter(({ group }) => group !== 'leave');
        asPlayer(game, player).play(randomCommand(offered, pick));
      }
      expect(game.view().outcome !== undefined || game.view().round > 1).toBe(true);
    }
  });

  describe('join', () => {
    const entrant = { key: 'c', side: 'pirates', ship: spec };
    const join = (more = {}) => asJson({ ship: 'a', action: 'join', entrant, ...more });

    it('brings in a ship that takes a turn each round, and that a saved game keeps', () => {
      const game = toOurTurn(start([]));
      const turn = turnOf(game);
      const [event] = game.play(join());
      expect(event).toMatchObject({
        kind: 'join',
        ship: 'c',
        data: { side: 'pirates', changes: [{ ship: 'c', hp: game.view().ships[1].maxHp }] },
      });
      expect(turnOf(game)).toBe(turn);
      expect(game.view('party').ships[2].hp).toBeUndefined();

      const resumed = book.resume(asJson(game));
      const { round } = resumed.view();
      let turns = 0;
      for (let state = resumed.view(); state.round < round + 3; state = resumed.view()) {
        const [ship] = state.turn.waitingOn;
        const isPrelude = state.turn.phase === 'upper-hand';
        if (ship === 'c' && !isPrelude && state.round > round) turns++;
        resumed.play({ ship, action: isPrelude ? 'upper-hand' : 'end-turn' });
      }
      expect([turns, resumed.ships().length]).toEqual([2, 3]);
    });

    it('plays like its side, unless it is told otherwise', () => {
      const game = start([]);
      game.autopilot('b');
      const autopilotAfter = (command) => {
        const copy = game.clone();
        copy.play(command);
        return copy.toJSON().snapshot.battle.ships[2].autopilot;
      };
      expect([autopilotAfter(join()), autopilotAfter(join({ autopilot: false }))]).toEqual([true, false]);
    });

    it("is the game master's, and refuses a bad entrant without a change", () => {
      const game = start([]);
      const before = asJson(game);
      expect(problemOf(() => asPlayer(game, 'party').play(join())).code).toBe('forbidden');
      expect(problemOf(() => game.play(join({ entrant: undefined }))).message).toBe('Give the entrant who joins.');
      expect(problemOf(() => game.play(join({ entrant: { ...entrant, key: 'b' } }))).message).toMatch(
        /b is in the battle already/,
      );
      const unknown = { ...entrant, ship: { ...spec, weapons: [{ id: 'nonsense' }] } };
      expect(problemOf(() => game.play(join({ entrant: unknown }))).code).toBe('unknown-id');
      expect(asJson(game)).toEqual(before);
    });
  });
});
