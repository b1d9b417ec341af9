import { Book } from '../../src/rules/core/book/book';
import { Problem } from '../../src/rules/core/problem';
import { asPlayer } from '../../src/rules/players';
import { RULESETS, rulesetNamed } from '../../src/rules/registry';
import { pickerOf, randomCommand, randomGame, specsOf } from '../support/random-battles';
import { asJson } from '../support/rules';

const SUCCESS = { mode: 'max' };
const placeOf = ({ position, facing }) => JSON.stringify(asJson([position, facing]));
const shipIn = (game, key) => game.view().ships.find((ship) => ship.key === key);

const listsOf = (items, most) =>
  most === 0 ? [[]] : [[], ...items.flatMap((item) => listsOf(items, most - 1).map((rest) => [item, ...rest]))];

function navalCommands() {
  const paths = listsOf(['forward', 'left', 'right'], 3);
  const straight = ['stay-the-course', 'full-ahead', 'heave-to', 'full-astern', 'make-way'];
  const turns = ['hard-to-port', 'hard-to-starboard'].flatMap((action) =>
    [0, 1, 2, 3].map((turnAfter) => ({ action, turnAfter })),
  );
  return [
    { action: 'uncontrolled' },
    ...[...straight.map((action) => ({ action })), ...turns].flatMap((command) =>
      paths.map((path) => ({ ...command, path })),
    ),
  ];
}

const hexCommands = (steps, most) =>
  listsOf(steps, most)
    .slice(1)
    .map((path) => ({ action: 'move', path }));

/** A ship that is slow enough for every command that could move it to be tried. */
const SMALL_BOARDS = {
  naval: {
    a: { ship: { hull: 'sailing-ship', condition: { speedFt: 60 } }, position: { x: 0, y: 0 }, facing: 0 },
    b: { position: { x: 1, y: -4 }, facing: 1 },
    setup: { windFrom: 2 },
    commands: navalCommands,
  },
  concordance: {
    a: { ship: { hull: 'tradesman' }, position: { q: 0, r: 0 }, shipRating: 1 },
    b: { position: { q: 9, r: 0 } },
    commands: () => hexCommands(['forward', 'reverse', 'left', 'right'], 5),
  },
  wayfarer: {
    a: { ship: { hull: 'galleon', pilot: { level: 1 } }, position: { q: 0, r: 0 } },
    b: { position: { q: 9, r: 0 } },
    commands: () => hexCommands(['forward', 'left', 'right'], 5),
  },
};

/** Where a command leaves the ship. Nothing if it is refused, or if a die or a collision has a say. */
function placeAfter(game, command) {
  const copy = game.clone();
  try {
    if (copy.play(command, SUCCESS).some(({ kind }) => ['collision', 'drift'].includes(kind))) return undefined;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
  return placeOf(shipIn(copy, command.ship));
}

describe.each(Object.keys(SMALL_BOARDS))('reach in %s', (id) => {
  const ruleset = rulesetNamed(id);
  const book = new Book(ruleset);

  it('lists each place once, with a command that gets there when its checks succeed', () => {
    let tried = 0;
    for (let seed = 0; seed < 6; seed++) {
      const pick = pickerOf(seed);
      const game = randomGame(ruleset, seed, { rangeFt: pick([300, 1500]) });
      for (let move = 0; move < 12 && game.options().length > 0; move++) {
        const reach = game.reach();
        expect(new Set(reach.map(placeOf)).size).toBe(reach.length);
        for (const { ship, command, ...place } of reach.length > 0 ? [1, 2, 3, 4].map(() => pick(reach)) : []) {
          const copy = game.clone();
          const events = copy.play(command, SUCCESS);
          // A ship may be stopped on its way, or fail even on its best roll.
          if (events.some(({ kind, text }) => /return-fire|halted|pending/.test(kind) || /fails/.test(text))) continue;
          expect([command, placeOf(shipIn(copy, ship))]).toEqual([command, placeOf(place)]);
          tried++;
        }
        game.play(randomCommand(game.options(), pick));
      }
    }
    expect(tried).toBeGreaterThan(60);
  });

  it('misses no place that any command reaches, on a small board', () => {
    const { a, b, setup, commands } = SMALL_BOARDS[id];
    const ships = [
      { key: 'a', side: 'party', ...a },
      { key: 'b', side: 'pirates', ship: specsOf(ruleset)[0], ...b },
    ];
    const body = { ships, ...setup, commands: [], dice: { seed: 'small' } };
    const game = book.start(asJson(body));
    for (let { turn } = game.view(); turn.waitingOn[0] !== 'a' || turn.phase === 'upper-hand'; { turn } = game.view()) {
      body.commands.push({ ship: turn.waitingOn[0], action: turn.phase === 'upper-hand' ? 'upper-hand' : 'end-turn' });
      game.play(body.commands.at(-1));
    }
    const found = new Set(commands().map((command) => placeAfter(game, { ship: 'a', ...command })));
    for (const place of [undefined, placeOf(shipIn(game, 'a'))]) found.delete(place);
    const reach = game.reach();
    expect(found.size).toBeGreaterThan(5);
    expect(reach.map(placeOf)).toEqual(expect.arrayContaining([...found]));
    for (const place of reach) expect(placeAfter(game, place.command)).toBe(placeOf(place));
    expect(book.calculate('encounter', asJson({ ...body, reach: true })).reach).toEqual(reach);
    expect([asPlayer(game, 'party').reach(), asPlayer(game, 'pirates').reach()]).toEqual([reach, []]);
  });
});

it.each(RULESETS.filter(({ id }) => !(id in SMALL_BOARDS)))('$id has no grid, and says so', (ruleset) => {
  const book = new Book(ruleset);
  const setup = asJson(ruleset.combat.examples[0]);
  expect(() => book.start(setup).reach()).toThrow('has no grid');
  expect(() => book.calculate('encounter', { ...setup, reach: true })).toThrow(
    expect.objectContaining({ code: 'not-in-ruleset' }),
  );
});
