import { Armoury } from '../../src/rules/core/analysis/opponents/armoury';
import { Budget } from '../../src/rules/core/budget';
import { guessedBattle } from '../../src/rules/core/captains/guess';
import { Encounter } from '../../src/rules/core/encounter/encounter';
import { buildDesigns } from '../../src/rules/core/encounter/muster';
import { stateIn } from '../../src/rules/core/encounter/state';
import { Sight } from '../../src/rules/core/encounter/secrets';
import { seededContext } from '../../src/rules/core/play-context';
import { rulesetNamed, RULESETS } from '../../src/rules/registry';
import { asJson, calculate, refusal } from '../support/rules';
import { nearby, specsOf, twinsIn } from '../support/twins';

const sides = (ours, theirs, more = {}) => [
  { key: 'a', side: 'party', ship: ours, ...more },
  { key: 'b', side: 'pirates', ship: theirs, skill: 'green' },
];

/** Each of ship a's first commands, with all that its side could see as it chose. */
function decisions(book, setup, homebrew = {}) {
  const made = [];
  const ctx = seededContext({ ...book, catalog: book.catalog.with(homebrew) }, 'twins', new Budget());
  const autopilot = (battle, ship, seen, spec) => {
    const state = stateIn({ combat: book.combat, battle, ctx, entrantOf: ({ index }) => setup.ships[index] });
    const sight = asJson(new Sight(battle.ships, new Set(['party'])).state(state, book.combat.state, ctx.catalog));
    const command = book.combat.autopilot(battle, ship, seen, spec);
    if (ship.key === 'a') made.push({ sight, command: asJson(command) });
    return command;
  };
  Encounter.start({ ...book.combat, autopilot }, setup, buildDesigns(book.combat, setup, ctx), ctx);
  return made;
}

describe.each(RULESETS.map((book) => [book.id, book]))('captains in %s', (id, book) => {
  const [duel] = book.combat.examples;
  const [ours] = specsOf(book);

  it.each(['green', 'veteran', 'admiral'])(
    "give the same commands whatever the enemy's hidden figures (%s)",
    (skill) => {
      let compared = 0;
      const twins = Object.entries(twinsIn(book));
      for (const [secret, [one, other, homebrew]] of skill === 'admiral' ? twins.slice(0, 2) : twins) {
        for (const rangeFt of skill === 'admiral' ? [150] : [60, 150, 900]) {
          const setupFor = (enemy) => ({
            ships: sides(ours, enemy, { skill }),
            autopilot: ['a', 'b'],
            maxRounds: skill === 'admiral' ? 1 : 4,
            ...nearby(book, rangeFt),
          });
          const [first, second] = [decisions(book, setupFor(one)), decisions(book, setupFor(other), homebrew)];
          for (const [index, { sight, command }] of first.entries()) {
            // From here on the secret has told in play, as it may.
            if (JSON.stringify(second[index]?.sight) !== JSON.stringify(sight) || sight.ships[1].revealedTo) break;
            expect({ secret, command: second[index].command }).toEqual({ secret, command });
            compared++;
          }
        }
      }
      expect(compared).toBeGreaterThan(0);
    },
  );

  it('end a hopeless battle as a stalemate, and the simulation warns of it', () => {
    const unarmed = {
      ...ours,
      weapons: [],
      ...(ours.hull && { customHull: { ac: 100, hp: 5000, damageThreshold: 1000 }, hull: undefined }),
    };
    const { meanRounds, warnings } = calculate(id, 'simulation', { ships: sides(unarmed, unarmed), runs: 4 });
    expect(meanRounds).toBeLessThan(100);
    expect(warnings).toEqual(expect.arrayContaining(['a is unarmed: it has no weapons.']));
  });

  it('rank moves that can be sent, best first', () => {
    const body = { ...duel, ...nearby(book, 150), autopilot: ['b'], maxRounds: 4, dice: { seed: 'advice' } };
    const { moves } = calculate(id, 'best-move', { ...body, ship: 'a', runs: 50 });
    expect(moves.length).toBeGreaterThan(1);
    expect(moves.map(({ winRate }) => winRate)).toEqual(moves.map(({ winRate }) => winRate).sort((x, y) => y - x));
    for (const { command, label, winRate, interval } of moves) {
      expect(label).toContain(`Wins ${Math.round(100 * winRate)}%`);
      expect(interval.low <= winRate && winRate <= interval.high).toBe(true);
      expect(calculate(id, 'encounter', { ...body, commands: [command] }).state).toBeDefined();
    }
    expect(refusal(id, 'best-move', { ...body, ship: 'b' })).toMatchObject({ code: 'not-allowed', path: '/ship' });
  });

  it('build a legal enemy that the party beats as often as was asked, on fresh dice', () => {
    const party = duel.ships.slice(0, 1);
    const { encounters } = calculate(id, 'opponents', {
      ships: party,
      difficulty: 'hard',
      count: 1,
      dice: { seed: 'tonight' },
    });
    const [{ ships }] = encounters;
    for (const { ship } of ships) expect(calculate(id, 'sheet', { ship }).legal).toBe(true);
    const fresh = calculate(id, 'simulation', { ships: [...party, ...ships], runs: 500, dice: { seed: 'fresh' } });
    expect(Math.abs(fresh.sides[0].winRate - 0.6)).toBeLessThan(0.12);
  });
});

describe('opponents for an unusual party', () => {
  const built = (id, ship, more = {}) => {
    const party = [{ key: 'a', side: 'party', ship }];
    const body = { ships: party, difficulty: 'medium', count: 1, runs: 300, dice: { seed: 'odd' }, ...more };
    const [fight] = calculate(id, 'opponents', body).encounters;
    const fresh = calculate(id, 'simulation', { ships: [...party, ...fight.ships], runs: 300, dice: { seed: 'new' } });
    return { ...fight, miss: Math.abs(fresh.sides[0].winRate - 0.8) };
  };

  it.each([
    ['a creature', 'skyships', { customCreature: { size: 'gargantuan', ac: 18, hp: 250, flySpeedFt: 80 } }],
    ['a ship that can harm no hull', 'wayfarer', { hull: 'thorn-ship', weapons: [{ id: 'tangle-line-guns' }] }],
  ])('are found for %s', (_party, id, ship) => expect(built(id, ship).miss).toBeLessThan(0.12));

  it("have a title that reads well whatever the hull's name", () => {
    const { name, ships } = built('wayfarer', { hull: 'wasp' }, { hulls: ['fleet-footed'], maxShips: 1, runs: 3 });
    expect(name).toMatch(new RegExp(`^The (pirate|navy) ship ${ships[0].name} \\(Fleet Footed[,)]`));
  });

  it('are no people or conjured hulls, unless those are asked for', () => {
    const book = rulesetNamed('wayfarer');
    const armoury = new Armoury(book, seededContext(book, '', new Budget()), () => 0);
    const names = armoury.bodies(undefined).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['Galleon', 'Ancient Lunar Dragon', 'Primary Witchlight Marauder']));
    expect(names.filter((name) => /Accountant|Summoned|Example|Wadaven/.test(name))).toEqual([]);
    expect(armoury.bodies(['scro-accountant'])).toHaveLength(1);
  });
});

describe("an admiral's guess at a hidden enemy", () => {
  const book = rulesetNamed('wayfarer');
  const copy = { ...book.catalog.get('hulls', 'wasp'), id: 'hornet', name: 'Hornet', provenance: 'homebrew' };
  const ours = { hull: 'squidship', weapons: [{ id: 'light-ballista' }] };

  function guessAt(theirs, spec: object = ours, rules = { ...book, catalog: book.catalog.with({ hulls: [copy] }) }) {
    const ctx = seededContext(rules, 'guess', new Budget());
    const setup = { ships: sides(spec, theirs) };
    const { battle } = Encounter.start(rules.combat, setup, buildDesigns(rules.combat, setup, ctx), ctx);
    const guess = guessedBattle(rules.combat, battle, battle.ships[0], spec, ctx);
    return rules.combat.shipView(guess, guess.ships[1], ctx);
  }

  it('takes an exact homebrew copy of a hull for the printed one', () => {
    expect(guessAt({ hull: 'hornet' })).toEqual(guessAt({ hull: 'wasp' }));
    expect(guessAt({ hull: 'hornet' }).hull).toBe('wasp');
  });

  it("gives a ship on the admiral's own hull the admiral's losses", () => {
    const battered = { hull: 'caravel', crew: { count: 30 }, condition: { hp: 50, helmHp: 3 } };
    expect(guessAt({ hull: 'caravel' }, battered, rulesetNamed('skyships'))).toMatchObject({
      crew: 30,
      hp: 50,
      helmHp: 3,
    });
  });
});

describe('the opponents of a party with positions', () => {
  it.each([
    ['wayfarer', 'squidship', { q: 40, r: 2 }, { q: 40, r: 5 }],
    ['concordance', 'wasp', { q: 40, r: 2 }, { q: 40, r: 5 }],
    ['naval', 'longship', { x: 40, y: 2 }, { x: 46, y: 2 }],
  ])('have positions too, and are ready to append, in %s', (id, hull, ...positions) => {
    const ship = { hull, weapons: [{ id: 'light-ballista' }] };
    const party = positions.map((position, index) => ({ key: `p${index}`, side: 'party', ship, position }));
    const dice = { seed: 'placed' };
    const body = { ships: party, difficulty: 'hard', count: 1, hulls: [hull], runs: 5, maxRounds: 10, dice };
    const [{ ships }] = calculate(id, 'opponents', body).encounters;
    const { state } = calculate(id, 'encounter', { ships: [...party, ...ships], dice });
    expect(state.ships.map(({ position }) => position)).toEqual([...party, ...ships].map(({ position }) => position));
    for (const { position } of ships) expect(positions).not.toContainEqual(position);
  });
});

describe('a battle with an illegal ship', () => {
  const wasp = { hull: 'wasp', weapons: [{ id: 'heavy-cannon', count: 12 }] };

  it.each(['encounter', 'simulation'])('is warned of by %s', (name) => {
    const { warnings } = calculate('wayfarer', name, { ships: sides(wasp, specsOf(RULESETS[2])[0]), maxRounds: 1 });
    expect(warnings.filter((warning) => warning.includes('not a legal build'))).toEqual([
      expect.stringMatching(/^a is not/),
    ]);
  });
});
