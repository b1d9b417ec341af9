import fc from 'fast-check';
import { Game } from '../../src/rules/core/encounter/game';
import { fieldsOf } from '../../src/rules/core/shapes/shape';
import { asPlayer, knownTo } from '../../src/rules/players';
import { RULESETS } from '../../src/rules/registry';
import { asJson } from '../support/rules';
import { against, Table } from '../support/table';
import { nearby, specsOf, twinsIn } from '../support/twins';

/** Ways to spoil a command that would ask a question of the enemy. */
const PROBES = [
  { aim: 'weapon' },
  { aim: 'crew' },
  { aim: 'rigging' },
  { aim: 'oars' },
  { aim: 'helm' },
  { aim: 'weapon', targetWeapon: 'ballista' },
  { aim: 'weapon', targetWeapon: 'light-ballista-1' },
  { aim: 'weapon', targetWeapon: 'doom-gun' },
  { aim: 'weapon', targetWeapon: 'nonsense' },
  { weapon: 'doom-gun' },
  { weapon: 'doom-gu' },
  { splashCharacters: ['captain'] },
];

function probesOf({ combat }, command) {
  const { takes } = combat.actions[command.action] ?? { takes: [] };
  const aims = fieldsOf(combat.command).find(({ name }) => name === 'aim')?.choices;
  const fits = (probe) =>
    Object.keys(probe).every((name) => takes.includes(name)) && (!probe.aim || aims.includes(probe.aim));
  return PROBES.filter(fits).map((probe) => ({ ...command, ...probe }));
}

/** Where the player may go, and the whole of the game that a captain of theirs searches on. */
const searchedIn = ({ game, field }) =>
  JSON.stringify([field.combat.grid && asPlayer(game, 'party').reach(), knownTo(game, 'party')]);

const RUNS = Number(process.env.FUZZ_SCALE ?? 1) * 4;
const seeded = (numRuns) => ({ seed: Number(process.env.FUZZ_SEED ?? 14), numRuns, endOnFailure: true });
const picks = fc.array(fc.nat(999), { minLength: 10, maxLength: 10 });
const facesFrom = (pick) => (sides, nth) => 1 + ((pick + 7 * nth) % sides);

/** An attack if there is one, so that a short game has many. */
function choose(options, pick) {
  const attacks = options.filter(({ command }) => command.target && command.weapon);
  const choices = attacks.length > 0 && pick % 3 > 0 ? attacks : options;
  return choices[pick % choices.length].command;
}

describe.each(RULESETS.map((book) => [book.id, book]))('a player in %s', (_id, book) => {
  const ours = fc.constantFrom(...specsOf(book).filter(({ weapons, hull }) => weapons || hull));
  const ranges = fc.constantFrom(0, 60, 150, 300);

  it.each(Object.entries(twinsIn(book)))(
    "learns nothing of the enemy's %s from options, odds, reach, refusals or the dice asked for",
    (_secret, [one, other, homebrew]) => {
      let compared = 0;
      const property = fc.property(ours, ranges, picks, (ship, rangeFt, moves) => {
        const tableFor = (enemy, brewed?) =>
          Table.of(book, against(ship, enemy, nearby(book, rangeFt)), `${moves[0]}`, brewed);
        let tables = [tableFor(one), tableFor(other, homebrew)];
        for (const pick of moves) {
          const [first, second] = tables;
          const { state, options } = first.seen;
          // From here on the secret has told in play, as it may.
          if (JSON.stringify(second.seen.state) !== JSON.stringify(state) || state.outcome) return;
          if (state.ships[1].revealedTo) return;
          expect(second.seen.options).toEqual(options);
          expect(options.filter(({ odds }) => odds)).toEqual([]);
          expect(asJson([asPlayer(second.game, 'party').options(), second.game.view('party')])).toEqual([
            options,
            state,
          ]);
          if (pick % 3 === 0) expect(searchedIn(second)).toBe(searchedIn(first));
          if (first.awaited.includes('b')) {
            tables = tables.map((table) => table.gm({ ship: 'b', action: state.pending ? 'pass' : 'end-turn' }));
            continue;
          }
          const command = choose(options, pick);
          for (const probe of probesOf(book, command))
            expect(second.answerTo(probe, [])).toEqual(first.answerTo(probe, []));
          const loop = first.askedFor(command, facesFrom(pick));
          expect(loop.answer.code).toBe('taken');
          expect(second.reseeded('other').askedFor(command, facesFrom(pick))).toEqual(loop);
          compared++;
          tables = tables.map((table) => table.player(command, loop.rolls));
        }
      });
      fc.assert(property, seeded(RUNS));
      expect(compared).toBeGreaterThan(RUNS);
    },
  );

  it("reads the enemy's hit points in no event of a whole battle", () => {
    const [, sturdy] = twinsIn(book).armor;
    const enemy = sturdy.customHull ? { ...sturdy, customHull: { ...sturdy.customHull, ac: 5, hp: 77_777 } } : sturdy;
    let told = 0;
    const property = fc.property(ours, ranges, fc.nat(), (ship, rangeFt, seed) => {
      const setup = against(ship, enemy, { ...nearby(book, rangeFt), autopilot: ['a', 'b'], maxRounds: 8 });
      // A veteran would take up a spyglass, and learn them fairly.
      if (book.id === 'wayfarer') setup.ships[0].skill = 'green';
      const table = Table.of(book, setup, `${seed}`);
      if (table.played.state.ships[1].revealedTo) return;
      const aboutThem = table.told.filter(({ ship, target }) => ship === 'b' || target === 'b');
      told += aboutThem.length;
      for (const { text } of table.told) expect(text).not.toMatch(/\b7\d,?\d{3}\b/);
      for (const { ship: key, data } of table.told) {
        const { changes = [], amount, hp } = data;
        if (key === 'b') expect([amount, hp]).toEqual([undefined, undefined]);
        const theirs = changes.filter((change) => change.ship === 'b').flatMap((change) => Object.keys(change));
        expect(['ship', 'position', 'facing', 'out']).toEqual(expect.arrayContaining(theirs));
      }
      for (const { text } of aboutThem) expect(text).not.toMatch(/against AC|threshold|\d hit point/);
    });
    fc.assert(property, seeded(RUNS));
    expect(told).toBeGreaterThan(0);
  });

  it('rolls only for their own ship, and every roll names its ship', () => {
    const plenty = [2, 4, 6, 8, 10, 12, 20, 100].flatMap((sides) => Array(120).fill({ sides, value: sides }));
    const counts = { own: 0, enemy: 0 };
    const property = fc.property(
      ours,
      fc.constantFrom(...specsOf(book)),
      ranges,
      picks,
      (ship, enemy, rangeFt, moves) => {
        let table = Table.of(book, against(ship, enemy, { ...nearby(book, rangeFt), autopilot: ['b'] }), `${moves[0]}`);
        for (const pick of [...moves, ...moves]) {
          for (const roll of table.rolls) {
            expect(roll.own ? ['a'] : ['a', 'b']).toContain(roll.ship);
            counts.own += Number(roll.own === true);
            counts.enemy += Number(roll.ship === 'b');
          }
          if (table.played.state.outcome) return;
          const command = choose(table.seen.options, pick);
          table = table.player(command, pick % 2 === 0 ? plenty : table.askedFor(command, facesFrom(pick)).rolls);
        }
      },
    );
    fc.assert(property, seeded(2 * RUNS));
    expect(Math.min(counts.own, counts.enemy)).toBeGreaterThan(0);
  });
});

describe('a concordance ship near an enemy whose weight is hidden', () => {
  const book = RULESETS.find(({ id }) => id === 'concordance');
  const near = (tonnage, rangeFt) => {
    const enemy = { customHull: { ...book.catalog.get('hulls', 'wasp'), tonnage } };
    return Table.of(book, against({ hull: 'squid-ship' }, enemy, { rangeFt })).toOurTurn();
  };
  const escape = { ship: 'a', action: 'escape' };

  it('is not told whether that holds it to tactical speed, until it tries to escape', () => {
    const [light, heavy] = [near(0.5, 3000), near(90, 3000)];
    expect(light.seen).toEqual(heavy.seen);
    const kindsAfter = (table) => table.player(escape).told.map(({ kind }) => kind);
    expect([kindsAfter(light)[0], kindsAfter(heavy)]).toEqual(['escaped', ['no-effect']]);
  });

  it('is not told whether it could tow it', () => {
    const grappled = (tonnage) => {
      const { field, played } = near(tonnage, 0);
      const snapshot = JSON.parse(played.snapshot);
      snapshot.battle.links = [{ kind: 'grappled', holder: 0, held: 1, lines: 99, since: 1 }];
      if (tonnage === 1) snapshot.battle.ships[1].running = 0;
      const game = Game.resume(field, { snapshot, dice: played.dice, lastEventId: 0 });
      return [game.view('party').turn, asPlayer(game, 'party').options(), asPlayer(game, 'party').reach()];
    };
    expect(grappled(1)).toEqual(grappled(900));
  });
});
