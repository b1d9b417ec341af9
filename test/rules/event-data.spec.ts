import { Budget } from '../../src/rules/core/budget';
import { EVENT_KINDS } from '../../src/rules/core/encounter/event-data';
import { EncounterEvent } from '../../src/rules/core/encounter/events';
import { Game } from '../../src/rules/core/encounter/game';
import { hexDistance } from '../../src/rules/core/geometry/hex';
import { Problem } from '../../src/rules/core/problem';
import { RULESETS } from '../../src/rules/registry';
import { answerMismatches } from '../support/answers';
import { pickerOf, randomCommand, randomGame, specsOf } from '../support/random-battles';
import { asJson } from '../support/rules';

const BATTLES = 6 * Number(process.env.FUZZ_SCALE ?? 1);
const COMMANDS = 50;

/** All that a client needs to keep. It never reads a text or a state. */
class Board {
  ships = {};
  ranges = {};
  /** Where the `move` events alone have taken each ship. */
  movedTo = {};

  apply({ kind, ship, data }) {
    if (kind === 'undone') Object.assign(this, new Board());
    for (const { ship: key, ...figures } of data.changes ?? []) {
      this.ships[key] = { ...this.ships[key], ...figures };
      this.movedTo[key] ??= figures.position;
    }
    for (const { ships, ...distance } of data.ranges ?? []) this.ranges[ships.join()] = distance;
    if (kind !== 'move' || !this.movedTo[ship]) return;
    expect(data.from).toEqual(this.movedTo[ship]);
    expect(data.path.at(-1) ?? data.from).toEqual(data.to);
    this.movedTo[ship] = data.to;
  }

  expectToMatch({ ships, ranges = [] }) {
    const figures = ships.map(({ key, position, facing, hp, crew, out }) => [key, { position, facing, hp, crew, out }]);
    expect(this.ships).toEqual(Object.fromEntries(figures));
    for (const { key, position } of ships) expect(this.movedTo[key]).toEqual(position);
    for (const { ships: pair, ...distance } of ranges) expect(this.ranges[pair.join()]).toEqual(distance);
  }
}

function adjustment({ ships }, pick) {
  const { key: ship, position, maxHp } = pick(ships);
  const moved = position && Object.fromEntries(Object.entries(position).map(([axis, at]) => [axis, at + 9]));
  const changes = [{ hp: Math.ceil(maxHp / 2) }, { hp: maxHp }, { damage: [{ amount: 3, type: 'fire' }] }];
  return { ship, action: 'adjust', ...pick(moved ? [...changes, { position: moved }, { facing: 1 }] : changes) };
}

const reinforcement = (book, { ships }, pick) => ({
  ship: pick(ships).key,
  action: 'join',
  entrant: asJson({ key: `late-${ships.length}`, side: pick(['side-0', 'side-1', 'new']), ship: pick(specsOf(book)) }),
});

function undone(game, earlier) {
  const { dice, lastEventId } = game.toJSON();
  const rewound = Game.resume(game.field, { snapshot: earlier.toJSON().snapshot, dice, lastEventId });
  rewound.make({ kind: 'undo', toVersion: 1 }, new Budget());
  return rewound;
}

/** Yields the game after its start and after each move. */
function* playAtRandom(book, seed) {
  const pick = pickerOf(seed);
  let game = randomGame(book, seed);
  const history = [game.clone()];
  yield game;
  for (let move = 1; move <= COMMANDS && game.options().length > 0; move++) {
    try {
      if (move % 17 === 0) game = undone(game, pick(history));
      else if (move % 19 === 0) game.play(reinforcement(book, game.view(), pick));
      else game.play(move % 7 === 0 ? adjustment(game.view(), pick) : randomCommand(game.options(), pick));
    } catch (error) {
      if (error instanceof Problem && move % 7 === 0) continue;
      throw error;
    }
    history.push(game.clone());
    yield game;
  }
}

describe.each(RULESETS.map((book) => [book.id, book]))("the events' data in %s", (_id, book) => {
  const events = [];

  it("rebuilds every ship's position, facing, hit points and crew, through adjustments, joins and undos", () => {
    for (let seed = 0; seed < BATTLES; seed++) {
      const board = new Board();
      for (const game of playAtRandom(book, seed)) {
        for (const event of asJson(game.events)) {
          board.apply(event);
          events.push(event);
        }
        board.expectToMatch(asJson(game.view()));
      }
    }
    expect(events.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['move', 'attack', 'damage', 'join', 'undone']),
    );
  });

  it('has the fields of its kind, and no others', () => {
    for (const event of events) {
      const { has = [], mayHave = [] } = EVENT_KINDS[event.kind] ?? {};
      const own = Object.keys(event.data).filter((name) => !['changes', 'ranges', ...mayHave].includes(name));
      expect([event.kind, own.sort(), answerMismatches(EncounterEvent, event)]).toEqual([
        event.kind,
        has.toSorted(),
        [],
      ]);
    }
  });

  it('leads a move of its own through neighbouring hexes', () => {
    const moves = events.filter(({ kind, text, data }) => kind === 'move' && 'q' in data.to && !/is moved/.test(text));
    for (const { data } of moves)
      data.path.forEach((hex, at) => expect(hexDistance(data.path[at - 1] ?? data.from, hex)).toBe(1));
  });
});
