// Mirror duels between captains, played in this process. `rules` is the folder of the built or the source rules.
const ARMED_SHIPS = require('./armed-ships.json');

const PARTIES = 20;
/** A trick that is tried this often in one turn is going nowhere. */
const MOST_TRICKS_A_TURN = 12;

/** How the tricks of an option are told apart. */
const trickOf = ({ action, aim, spell, ammunition, maneuver, turn, direction }) =>
  [action, aim, spell, ammunition, maneuver, turn, direction].filter((part) => typeof part === 'string').join(' ');

module.exports = (rules) => {
  const load = (path) => require(`${rules}/${path}`);
  const { Armoury } = load('core/analysis/opponents/armoury');
  const { Budget } = load('core/budget');
  const { choicesOf } = load('core/captains/plans');
  const { SeededSource } = load('core/dice/sources');
  const { Encounter } = load('core/encounter/encounter');
  const { buildDesigns } = load('core/encounter/muster');
  const { seededContext } = load('core/play-context');

  const contextOf = (book, seed) => seededContext(book, seed, new Budget({ work: Infinity, lines: Infinity }));

  /** Each hull as it is printed. One that is printed with no weapon is armed, so that it has something to do. */
  function printedHulls(book) {
    const dice = new SeededSource('armed hulls');
    const armoury = new Armoury(book, contextOf(book, ''), (count) => dice.roll(1, count, '') - 1);
    const hulls = armoury.bodies().filter(({ comesWhole }) => !comesWhole);
    const isArmed = ({ spec }) => book.combat.weaponCount(book.combat.build(spec, contextOf(book, ''))) > 0;
    return hulls.map((hull) => ({ ...hull, ...(!isArmed(hull) && armoury.loadouts(hull).find(isArmed)) }));
  }

  /** The book's example ships, and armed hulls of every size. The list is fixed, so that figures can be compared over time. */
  function armedShips(book) {
    const examples = book.combat.examples.flatMap(({ ships }) => ships.map(({ ship }) => ship));
    return [...new Map([...examples, ...ARMED_SHIPS[book.id]].map((ship) => [JSON.stringify(ship), ship])).values()];
  }

  /** Twenty unlike parties: each armed ship alone, one that is battered, one with no weapons, and then two or three together. */
  function parties(book) {
    const armed = armedShips(book);
    const nth = (index) => armed[index % armed.length];
    const odd = [[{ ...armed[0], condition: { hp: 5 } }], [{ ...armed[0], weapons: [] }]];
    const fleets = Array.from({ length: PARTIES }, (_, index) =>
      [nth(index), nth(3 * index + 1 + Math.floor(index / armed.length)), nth(index + 2)].slice(
        0,
        index % 4 === 3 ? 3 : 2,
      ),
    );
    return [...armed.map((ship) => [ship]), ...odd, ...fleets]
      .slice(0, PARTIES)
      .map((specs) => specs.map((ship, place) => ({ key: `hero-${place}`, side: 'party', ship })));
  }

  /** A green captain on ship `a` who takes one kind of option whenever it is offered. `seen` gathers the kinds. */
  function withTrick(combat, trick, seen) {
    let [turn, tries] = [];
    const autopilot = (battle, ship, ctx) => {
      if (ship.key !== 'a') return combat.autopilot(battle, ship, ctx);
      if (turn !== battle.round) [turn, tries] = [battle.round, 0];
      const commands = choicesOf(combat, battle, ship, ctx).map(({ command }) => command);
      for (const command of commands) seen?.add(trickOf(command));
      const found = tries < MOST_TRICKS_A_TURN && commands.find((command) => trickOf(command) === trick);
      if (found) tries++;
      return found || combat.autopilot(battle, ship, ctx);
    };
    return { ...combat, autopilot };
  }

  /** Each seed is played twice, with the sides swapped. A player is `{skill}`, and the first may have a `trick`. */
  function duels(book, ships, [one, other], seeds) {
    const tally = { won: 0, lost: 0, drawn: 0, rounds: 0, cpuUs: 0, work: 0 };
    const before = process.cpuUsage();
    ships.forEach((ship, number) => {
      const entrants = [one, other].map(({ skill }, index) => ({ key: 'ab'[index], side: 'ab'[index], ship, skill }));
      for (const order of [entrants, entrants.toReversed()]) {
        const setup = { ships: order, autopilot: ['a', 'b'], maxRounds: 100 };
        const designs = buildDesigns(book.combat, setup, contextOf(book, ''));
        for (let seed = 0; seed < seeds; seed++) {
          const combat = one.trick ? withTrick(book.combat, one.trick, one.seen) : book.combat;
          const ctx = contextOf(book, `duel ${number} ${seed}`);
          const { outcome, round } = Encounter.start(combat, setup, designs, ctx).battle;
          tally[{ a: 'won', b: 'lost' }[outcome.winner] ?? 'drawn']++;
          tally.rounds += round;
          tally.work += ctx.budget.spent.work;
        }
      }
    });
    const count = tally.won + tally.lost + tally.drawn;
    const { user, system } = process.cpuUsage(before);
    return { ...tally, count, cpuUs: user + system, share: tally.won / (tally.won + tally.lost || 1) };
  }

  /** Every one-trick player against a veteran, best first. The best few are measured again on more duels. */
  function tricks(book, ships, seeds) {
    const against = (trick, count, seen) => {
      const result = duels(book, ships, [{ skill: 'green', trick, seen }, { skill: 'veteran' }], count);
      return { ...result, trick, winRate: result.won / result.count };
    };
    const seen = new Set();
    against('none', 2, seen);
    const ranked = (results) => results.sort((a, b) => b.winRate - a.winRate);
    const first = ranked([...seen].map((trick) => against(trick, 1)));
    return ranked(first.slice(0, 5).map(({ trick }) => against(trick, seeds)));
  }

  return { armedShips, duels, parties, printedHulls, tricks };
};
