import fc from 'fast-check';
import { asJson, calculate, refusal } from '../../../../test/support/rules';
import { calculationIn, rulesetNamed, RULESETS } from '../../registry';
import { Budget, REQUEST_ALLOWANCE } from '../budget';
import { Arena } from './arena';
import { merged } from './totals';
import { sharesOf } from './trial';
import { wilsonInterval } from './wilson';

const runsIn = (trials) => trials.reduce((runs, { from, to }) => runs + to - from, 0);

const dice = { seed: 'odds' };
const AIR_DUEL = rulesetNamed('airships').combat.examples[0];
const byFirstRun = (totals) => ({ ...totals, outcomes: totals.outcomes.toSorted((a, b) => a.firstRun - b.firstRun) });

describe('the Wilson interval', () => {
  // The roots in p of (wins/runs − p)² = 1.96² × p(1 − p)/runs.
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])('of %i in %i is %f to %f', (wins, runs, low, high) => {
    expect(wilsonInterval(wins, runs)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });
});

it('puts every run in exactly one share', () => {
  const trial = fc.record({ from: fc.nat(20), more: fc.nat(60), workPerRun: fc.integer({ min: 1, max: 500 }) });
  const property = fc.property(fc.array(trial, { maxLength: 5 }), fc.integer({ min: 1, max: 5000 }), (parts, size) => {
    const trials = parts.map(({ from, more, workPerRun }) => ({
      series: 's',
      bills: false,
      from,
      to: from + more,
      workPerRun,
    }));
    const pieces = sharesOf(trials, size).flat();
    trials.forEach(({ from, to }, index) => {
      const own = pieces.filter((piece) => piece.index === index);
      expect([from, ...own.map((piece) => piece.to)]).toEqual([...own.map((piece) => piece.from), to]);
    });
    expect(runsIn(pieces)).toBe(runsIn(trials));
  });
  fc.assert(property, { seed: 1 });
});

describe.each(RULESETS.map((book) => [book.id, book]))('a simulation in %s', (id, book) => {
  const [duel] = book.combat.examples;
  const replay = (seed) =>
    calculate(id, 'encounter', { ...duel, autopilot: duel.ships.map(({ key }) => key), dice: { seed }, trace: false })
      .state;

  it('accounts for every run, and gives equal ships about equal chances', () => {
    const { sides, drawRate, outcomes } = calculate(id, 'simulation', { ...duel, runs: 200, dice });
    expect(sides[0].winRate + sides[1].winRate + drawRate).toBeCloseTo(1, 9);
    expect(outcomes.reduce((sum, { count }) => sum + count, 0)).toBe(200);
    expect(Math.abs(sides[0].winRate - sides[1].winRate)).toBeLessThan(4 / Math.sqrt(200));
  });

  it('gives seeds that replay each outcome', () => {
    const { outcomes, sampleSeeds } = calculate(id, 'simulation', {
      ...duel,
      runs: 20,
      dice: { seed: 'x'.repeat(200) },
    });
    expect(sampleSeeds.map((seed) => replay(seed).outcome)).toEqual(
      outcomes.map(({ winner, reason }) => ({ winner, reason })),
    );
  });

  it('reports the rounds, damage and crew loss of the very battle that its seed replays', () => {
    const { meanRounds, ships, sampleSeeds } = calculate(id, 'simulation', { ...duel, runs: 1, dice });
    const [start, end] = [calculate(id, 'encounter', { ...duel, dice }).state, replay(sampleSeeds[0])];
    expect(meanRounds).toBe(end.round);
    end.ships.forEach(({ hp, crew }, index) => {
      expect(ships[index].meanDamage).toBe(start.ships[index].hp - Math.max(0, hp));
      expect(ships[index].meanCrewLoss).toBe(crew === undefined ? undefined : start.ships[index].crew - crew);
    });
  });

  it('comes to the same totals, work included, however the runs are split', () => {
    const play = (from, to) =>
      new Arena(book, book, duel, undefined, new Budget()).play({ series: 's', from, to, bills: true }, new Budget());
    expect(byFirstRun(merged(play(23, 30), play(0, 4), asJson(play(4, 23))))).toEqual(byFirstRun(play(0, 30)));
  });

  it('fits 10,000 duels in the budget of a request', () => {
    const budget = new Budget();
    calculationIn(book, 'simulation').run({ ruleset: id, ...duel, runs: 100 }, { budget, newSeed: () => 's' });
    expect(budget.spent.work * 100).toBeLessThan(REQUEST_ALLOWANCE.work);
  });
});

describe('a simulation', () => {
  const simulate = (more) => calculate('airships', 'simulation', { ...AIR_DUEL, runs: 200, dice, ...more });
  const refuse = (more) => refusal('airships', 'simulation', { ...AIR_DUEL, ...more });
  const withShipA = (more) => ({
    ships: AIR_DUEL.ships.with(0, { ...AIR_DUEL.ships[0], ship: { ...AIR_DUEL.ships[0].ship, ...more } }),
  });

  it('takes a ship as it is tonight', () => {
    const { sides, ships } = simulate(withShipA({ condition: { hp: 3 } }));
    expect(sides[0].interval.high).toBeLessThan(sides[1].interval.low);
    expect(ships[0].meanDamage).toBeLessThanOrEqual(3);
  });

  it('says that a repair has no price, or cannot be made, and shows no bill of 0', () => {
    // A captain surrenders rather than be downed, unless trying to flee.
    const [ship] = simulate({ ships: AIR_DUEL.ships.with(0, { ...AIR_DUEL.ships[0], fleeBelowHp: 7 }) }).ships;
    expect(ship.meanRepairGp).toBeUndefined();
    expect(ship.beyondRepairRate).toBeGreaterThan(0);
    expect(ship.beyondRepairRate + ship.unpricedRepairRate).toBeCloseTo(1, 9);
  });

  it('plays each alternative on the dice that it would have had alone', () => {
    const { alternatives, sides } = simulate({ vary: { path: '/ships/0/ship/pilot/checkBonus', values: [4, 12] } });
    const { outcomes, ships } = simulate(withShipA({ pilot: { checkBonus: 12 } }));
    expect(alternatives).toMatchObject([
      { value: 4, sides },
      { value: 12, outcomes, ships },
    ]);
  });

  it('varies a house rule', () => {
    const ruling = rulesetNamed('airships')
      .catalog.list('rulings')
      .find(({ options }) => options);
    const houseRules = [{ id: ruling.id, value: ruling.options[1] }];
    const { alternatives } = simulate({ vary: { path: '/houseRules', values: [houseRules] } });
    expect(alternatives[0].outcomes).toEqual(simulate({ houseRules }).outcomes);
  });

  it('warns that ships left off autopilot are flown too', () => {
    expect(simulate({ autopilot: ['b'], runs: 1 }).warnings).toEqual([expect.stringMatching(/Every ship/)]);
  });

  it.each([
    ['a dice mode', { dice: { mode: 'average' } }, 'invalid-request', '/dice'],
    ['given rolls', { dice: { seed: 'a', rolls: [{ sides: 20, value: 3 }] } }, 'invalid-request', '/dice'],
    ['commands', { commands: [{ ship: 'a', action: 'end-turn' }] }, 'invalid-request', '/commands'],
    ['more runs than a request may have', { runs: 10_001 }, 'invalid-request', '/runs'],
    ['a path to no field', { vary: { path: '/ships/0/__proto__', values: [1] } }, 'invalid-request', '/vary/path'],
    [
      'a path past the end of a list',
      { vary: { path: '/ships/2/side', values: ['x'] } },
      'invalid-request',
      '/vary/path',
    ],
    ['a path outside the setup', { vary: { path: '/runs', values: [1] } }, 'invalid-request', '/vary/path'],
    [
      'an unknown id in a value',
      { vary: { path: '/ships/0/ship/helm', values: [null, { id: 'oar' }] } },
      'unknown-id',
      '/vary/values/1/id',
    ],
  ])('refuses %s', (_, more, code, path) => {
    expect(refuse(more)).toMatchObject({ code, path });
  });

  it('refuses work past the budget after a few runs, and points to jobs', () => {
    const ships = Array.from({ length: 50 }, (_, index) => ({ ...AIR_DUEL.ships[index % 2], key: `s${index}` }));
    const fought = jest.spyOn(Arena.prototype, 'play');
    expect(refuse({ ships, runs: 10_000 })).toMatchObject({
      code: 'too-large',
      message: expect.stringMatching(/jobs/),
    });
    expect(runsIn(fought.mock.calls.map(([trial]) => trial))).toBeLessThanOrEqual(32);
    fought.mockRestore();
  });
});
