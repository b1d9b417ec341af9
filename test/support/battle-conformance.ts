import { checkVariant } from '../../src/rules/core/validation/check';
import { SeededSource } from '../../src/rules/core/dice/sources';
import { Encounter } from '../../src/rules/core/encounter/encounter';
import { Book } from '../../src/rules/core/book/book';
import { buildDesigns } from '../../src/rules/core/encounter/muster';
import { TACTICS } from '../../src/rules/core/encounter/setup.shapes';
import { stateIn } from '../../src/rules/core/encounter/state';
import { rulesetNamed } from '../../src/rules/registry';
import { answerMismatches } from './answers';
import { asJson, calculate, quietContext } from './rules';

const RANDOM_COMMANDS = 120;
const DUELS = 120;
const RANDOM_DUELS = 20;

const pickerOf = (seed) => {
  const source = new SeededSource(seed);
  return (items) => items[source.roll(1, items.length, '', undefined) - 1];
};

/** What every battle engine must hold to, tried on the book's own example setups. */
export function battleConformance(id) {
  const ruleset = rulesetNamed(id);
  const { combat } = ruleset;
  const examples = combat.examples.map((setup, index) => ({ setup, index }));
  const keysOf = (setup) => setup.ships.map(({ key }) => key);
  const start = (setup, seed, houseRules?) => {
    // A step that pauses for a reaction runs again on its recorded dice.
    const ctx = quietContext(
      ruleset,
      seed,
      houseRules,
      setup.autopilot?.length === setup.ships.length ? undefined : [],
    );
    return Encounter.start(combat, setup, buildDesigns(combat, setup, ctx), ctx);
  };
  const melee = (setup) => ({
    ships: [0, 1, 2, 3, 4].map((index) => {
      const { ship } = setup.ships[index % setup.ships.length];
      return { key: `s${index}`, side: `side-${index % 3}`, ship, tactics: TACTICS[index % TACTICS.length] };
    }),
  });
  const randomHouseRules = (pick) =>
    ruleset.catalog
      .list('rulings')
      .flatMap((ruling) => (ruling.options ? [{ id: ruling.id, value: pick(ruling.options) }] : []));

  function playAtRandom(setup, seed) {
    const pick = pickerOf(`player-${seed}`);
    const houseRules = seed % 2 === 0 ? [] : randomHouseRules(pick);
    let encounter = start(setup, `${seed}`, ruleset.houseRules.with(houseRules));
    const commands = [];
    while (!encounter.battle.outcome && commands.length < RANDOM_COMMANDS) {
      const before = encounter.snapshot;
      const options = encounter.options();
      expect(options.length).toBeGreaterThan(0);
      expect(encounter.snapshot).toBe(before);
      // Playing on from stored JSON must change nothing.
      const designs = encounter.battle.ships.map(({ design }) => design);
      encounter = Encounter.resume(combat, JSON.parse(before), designs, encounter.ctx);
      const action = pick([...new Set(options.map(({ command }) => command.action))]);
      commands.push(
        checkVariant(combat.command, pick(options.filter(({ command }) => command.action === action)).command, id),
      );
      encounter.play(commands.at(-1));
      for (const { hp, maxHp, crew = 0 } of stateIn(encounter).ships)
        expect(hp >= 0 && hp <= maxHp && crew >= 0).toBe(true);
    }
    return { encounter, request: { ...setup, houseRules, commands, dice: { seed: `${seed}` } } };
  }

  it.each(examples)('accepts random offered commands and replays them from the seed (example $index)', ({ setup }) => {
    for (const [seed, one] of [setup, setup, { ...melee(setup), autopilot: ['s1', 's2'] }, melee(setup)].entries()) {
      const { encounter, request } = playAtRandom(one, seed);
      const answer = calculate(id, 'encounter', request);
      expect(answer.state).toEqual(asJson(stateIn(encounter)));
      expect(calculate(id, 'encounter', request).events).toEqual(answer.events);
    }
  });

  it.each(examples)('plays on from a game in memory as from its saved text (example $index)', ({ setup }) => {
    const book = new Book(ruleset);
    const pick = pickerOf('kept');
    const game = book.start(asJson({ ...setup, dice: { seed: 'kept' } }));
    for (let moves = 0; moves < 40 && game.options().length > 0; moves++) {
      const saved = asJson(game);
      const resumed = book.resume(saved);
      const { command } = pick(game.options());
      // This is refused only after it has changed the battle.
      expect(() => game.play(command, { seed: 'own', rolls: [{ sides: 997, value: 1 }] })).toThrow('no use for 1 roll');
      expect(asJson(game)).toEqual(saved);
      expect(game.play(command)).toEqual(resumed.play(command));
      expect(asJson(game)).toEqual(asJson(resumed));
      expect(game.view()).toEqual(resumed.view());
    }
  });

  it.each(examples)(
    'leaves ships that every call accepts, with the hit points that they ended on (example $index)',
    ({ setup }) => {
      const encounter = start({ ...setup, autopilot: keysOf(setup) }, 'after');
      const state = asJson(stateIn(encounter));
      expect(answerMismatches(combat.state, state)).toEqual([]);
      for (const ship of encounter.battle.ships) {
        const after = asJson(combat.shipAfter(ship, setup.ships[ship.index].ship, encounter.ctx));
        const { stats } = calculate(id, 'sheet', { ship: after });
        expect(stats.currentHp ?? stats.hp).toBe(state.ships[ship.index].hp);
        const { hp, crew } = state.ships[ship.index];
        expect(combat.strengthOf(ship)).toEqual({ hp, crew });
      }
    },
  );

  it.each(examples)('has an autopilot for every tactic, house rule and mode of dice (example $index)', ({ setup }) => {
    const pick = pickerOf('tactics');
    for (let run = 0; run < 12; run++) {
      const one =
        run % 3 === 0 ? melee(setup) : { ships: setup.ships.map((ship) => ({ ...ship, tactics: pick(TACTICS) })) };
      const dice = run < 9 ? { seed: `${run}` } : { mode: ['min', 'average', 'max'][run - 9] };
      const request = { ...one, autopilot: keysOf(one), maxRounds: 25, houseRules: randomHouseRules(pick), dice };
      expect(calculate(id, 'encounter', request).state.status).toBe('ended');
    }
  });

  it('decides duels of equal ships, whichever is listed first', () => {
    const [setup] = combat.examples;
    const winners = Array.from(
      { length: DUELS },
      (_, run) => start({ ...setup, autopilot: keysOf(setup) }, `duel-${run}`).battle.outcome.winner,
    );
    const [first, second] = setup.ships.map(({ side }) => winners.filter((winner) => winner === side).length);
    expect(first + second).toBeGreaterThanOrEqual(0.9 * DUELS);
    expect(Math.abs(first - second)).toBeLessThan(3 * Math.sqrt(DUELS));
  });

  it('has an autopilot that beats a random player', () => {
    const [setup] = combat.examples;
    let wins = 0;
    for (let run = 0; run < RANDOM_DUELS; run++) {
      const { key, side } = setup.ships[run % 2];
      const encounter = start({ ...setup, autopilot: [key] }, `random-${run}`);
      const pick = pickerOf(`player-${run}`);
      while (!encounter.battle.outcome) {
        encounter.play(
          pick(encounter.options().filter(({ command }) => !combat.actions[command.action]?.gameMaster)).command,
        );
      }
      if (encounter.battle.outcome.winner === side) wins++;
    }
    expect(wins).toBeGreaterThanOrEqual(0.85 * RANDOM_DUELS);
  });
}
