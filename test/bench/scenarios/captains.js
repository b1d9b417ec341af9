const { join } = require('node:path');
const { inEachBook } = require('../harness/requests');

const RULES = join(__dirname, '../../../dist/src/rules');
const { armedShips, duels, parties, tricks } = require('../harness/duels')(RULES);
const { calculationIn, rulesetNamed, RULESETS } = require(`${RULES}/registry`);
const { WIN_RATES } = require(`${RULES}/core/analysis/opponents/opponents.shapes`);

const TOLERANCE = 0.07;

const skills = (...names) => names.map((skill) => ({ skill }));
const tallyOf = ({ won, lost, drawn }) => `${won} won, ${lost} lost, ${drawn} drawn`;
const scaled = (rig, count) => Math.max(1, Math.round(count * rig.options.seconds));
const calculate = (book, name, body) => calculationIn(book, name).call(body);

function cpuOf(work) {
  const before = process.cpuUsage();
  const answer = work();
  return { answer, cpuMs: process.cpuUsage(before).user / 1000 };
}

/** A row for each book, in which neither may be the weaker, and one for their mean. */
const ladder = (better, worse, seeds, least) => async (rig, name) => {
  const rows = RULESETS.map((book) => {
    const tally = duels(book, armedShips(book), skills(better, worse), scaled(rig, seeds));
    return { name: `${name}, ${book.id}`, result: tallyOf(tally), value: tally.share, least: 0.5 };
  });
  return [
    ...rows,
    { name: `${name}, mean`, value: rows.reduce((sum, { value }) => sum + value, 0) / rows.length, least },
  ];
};

const bestTrick = (id) => async (rig, name) => {
  const book = rulesetNamed(id);
  const [best] = tricks(book, armedShips(book), scaled(rig, 10));
  return { name, result: `\`${best.trick}\`: ${tallyOf(best)}`, value: best.winRate, most: 0.55 };
};

const WORK_TO_TIME = 1_000_000;

const costOfVeteran = (id) => async (rig, name) => {
  const book = rulesetNamed(id);
  const ships = armedShips(book);
  // Where duels are short more are played, or the figure would be that of the compiler warming up.
  const sample = duels(book, ships, skills('veteran', 'green'), 5);
  const seeds = scaled(rig, Math.ceil((WORK_TO_TIME * 5) / sample.work));
  const play = (skill) => duels(book, ships, skills(skill, skill), seeds);
  const [, , veteran, green] = ['veteran', 'green', 'veteran', 'green']
    .map(play)
    .map(({ cpuUs, count }) => cpuUs / count);
  return {
    name,
    result: `${veteran.toFixed(0)} µs`,
    baseline: `green: ${green.toFixed(0)} µs`,
    value: veteran / green,
    most: 2,
  };
};

/** Twenty parties, each at one difficulty. `--seconds 4` gives each of them all four. */
const builtFights = (id) => async (rig, name) => {
  const book = rulesetNamed(id);
  const [all, difficulties] = [parties(book), Object.keys(WIN_RATES)];
  const misses = Array.from({ length: scaled(rig, all.length) }).flatMap((_, index) => {
    const [ships, difficulty] = [all[index % all.length], difficulties[(index + Math.floor(index / all.length)) % 4]];
    const { encounters } = calculate(book, 'opponents', { ships, difficulty, dice: { seed: `party ${index}` } });
    return encounters.map((fight) => {
      const fresh = calculate(book, 'simulation', {
        ships: [...ships, ...fight.ships],
        runs: 600,
        dice: { seed: 'fresh' },
      });
      return Math.abs(fresh.sides[0].winRate - WIN_RATES[difficulty]);
    });
  });
  const within = misses.filter((miss) => miss <= TOLERANCE).length;
  return { name, result: `${within} of ${misses.length}`, value: within / misses.length, least: 0.9 };
};

const costOfAdvice = (id) => async (_rig, name) => {
  const book = rulesetNamed(id);
  const duel = { ...book.combat.examples[0], dice: { seed: 'cost' } };
  const simulate = (ships) => [0, 1].map(() => cpuOf(() => calculate(book, 'simulation', { ...duel, ships })).cpuMs)[1];
  const row = (what, cpuMs, simulationMs, most) => ({
    name: `${name}: \`${what}\``,
    result: `${cpuMs.toFixed(0)} ms`,
    baseline: `a simulation: ${simulationMs.toFixed(0)} ms`,
    value: cpuMs / simulationMs,
    most,
  });
  const [party, simulationMs] = [duel.ships.slice(0, 1), simulate(duel.ships)];
  const best = [0, 1].map(() => cpuOf(() => calculate(book, 'best-move', { ...duel, ship: 'a', autopilot: ['b'] })))[1];
  const built = cpuOf(() => calculate(book, 'opponents', { ...duel, ships: party, difficulty: 'hard' }));
  return [row('best-move', best.cpuMs, simulationMs, 5), row('opponents', built.cpuMs, simulationMs, 50)];
};

module.exports = {
  'Veteran against green': ladder('veteran', 'green', 40, 0.7),
  'Admiral against veteran': ladder('admiral', 'veteran', 3, 0.6),
  ...inEachBook('The best one-trick player against a veteran', bestTrick),
  ...inEachBook("A veteran's duel", costOfVeteran),
  ...inEachBook('Built fights within 0.07 of their target', builtFights),
  ...inEachBook('Cost of advice', costOfAdvice),
};
