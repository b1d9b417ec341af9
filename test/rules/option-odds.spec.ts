import { Book } from '../../src/rules/core/book/book';
import { asPlayer } from '../../src/rules/players';
import { RULESETS } from '../../src/rules/registry';
import { pickerOf, randomCommand, randomGame } from '../support/random-battles';
import { asJson } from '../support/rules';

const TRIES = 150;

describe.each(RULESETS.map((book) => [book.id, book]))("an option's odds in %s", (id, ruleset) => {
  const found = [];

  it('change nothing, and are given to a player only for a ship whose figures they may see', () => {
    for (let seed = 0; seed < 8; seed++) {
      const pick = pickerOf(seed);
      const game = randomGame(ruleset, seed);
      for (let move = 0; move < 20 && !game.view().outcome; move++) {
        const before = JSON.stringify(game);
        const options = game.options();
        expect(JSON.stringify(game)).toBe(before);
        const { ships } = game.view('side-0');
        for (const { command, odds } of asPlayer(game, 'side-0').options())
          if (odds) expect(ships.find(({ key }) => key === command.target).hp).toBeDefined();
        for (const option of options.filter(({ odds }) => odds)) found.push({ game: game.clone(), ...option });
        game.play(randomCommand(options, pick));
      }
    }
    const { game, command, odds } = found.find((one) => one.odds.expectedDamage > 0);
    const { side } = game.view().ships.find(({ key }) => key === command.ship);
    const revealed = game.clone();
    revealed.play({ ship: command.target, action: 'adjust', reveal: true });
    expect(asPlayer(revealed, side).options()).toContainEqual(expect.objectContaining({ command, odds }));
  });

  // An airship's shots fall only once every ship has declared.
  if (id !== 'airships')
    it('are those of play, on the attacks of random battles', () => {
      const pick = pickerOf('tried');
      const atHull = found.filter(({ game, command, odds }) => {
        // These are tried face by face: their rolls come later, or leave no attack event.
        if (odds.decidedBy || (id === 'skyships' && command.action === 'ram')) return false;
        const isPlain = (command.aim ?? 'hull') === 'hull' && !/archery/.test(command.action);
        return isPlain && game.view().ships.every(({ conditions }) => conditions.length === 0);
      });
      for (const { game, command, odds } of [1, 2, 3].map(() => pick(atHull))) {
        const hpIn = (one) => one.view().ships.find(({ key }) => key === command.target).hp;
        const runs = Array.from({ length: TRIES }, (_, run) => {
          const copy = game.clone();
          const events = copy.play(command, { seed: `${run}` });
          return {
            hit: events.some(({ ship, data }) => ship === command.ship && data.hit),
            lost: hpIn(game) - hpIn(copy),
          };
        });
        const meanOf = (figure) => runs.reduce((sum, run) => sum + figure(run), 0) / TRIES;
        const isNear = (figure, mean) =>
          Math.abs(meanOf(figure) - mean) <= 0.02 + 4 * Math.sqrt(meanOf((run) => (figure(run) - mean) ** 2) / TRIES);
        expect([command, odds, isNear(({ hit }) => Number(hit), odds.hitChance)]).toEqual([command, odds, true]);
        if (odds.expectedDamage !== undefined)
          expect([command, odds, isNear(({ lost }) => lost, odds.expectedDamage)]).toEqual([command, odds, true]);
      }
    });
});

describe('odds worked out by hand', () => {
  const bookOf = (id) => new Book(RULESETS.find((one) => one.id === id));

  it("gives an airship's volley of one weapon, which hits on the toss of a coin", () => {
    const [{ ships }] = bookOf('airships').ruleset.combat.examples;
    const ship = { ...ships[0].ship, weapons: [{ id: ships[0].ship.weapons[0].id }] };
    const game = bookOf('airships').start(asJson({ ships: ships.map((one) => ({ ...one, ship })), tier: 'close' }));
    expect(game.options().find(({ command }) => command.action === 'attack').odds.hitChance).toBe(0.5);
  });

  /** Plays on until `a` may ram. */
  function ramOdds(id, [ours, theirs], setup) {
    const ships = [
      { key: 'a', side: 'party', ...ours },
      { key: 'b', side: 'pirates', ...theirs },
    ];
    const game = bookOf(id).start({ ships, dice: { mode: 'average' }, ...setup });
    const ram = () => game.options().find(({ command }) => command.ship === 'a' && command.action === 'ram');
    for (let turn = 0; turn < 6 && !ram(); turn++) {
      const { waitingOn, phase } = game.view().turn;
      game.play({ ship: waitingOn[0], action: phase === 'upper-hand' ? phase : 'end-turn' });
    }
    return { game, ...ram() };
  }

  it("gives an airship's ram between equal pilots: of 400 pairs of faces 20 tie, and it wins half of the rest", () => {
    const { odds } = ramOdds('airships', [{ ship: {} }, { ship: {} }], { tier: 'adjacent' });
    expect(odds).toEqual({ hitChance: 190 / 400, criticalChance: 0, decidedBy: 'check' });
  });

  it.each([
    ['skyships', [{ ship: { hull: 'caravel' } }, { ship: { hull: 'caravel' } }], { rangeFt: 30 }],
    [
      'naval',
      [
        { ship: { hull: 'junk', condition: { speedFt: 90 } }, position: { x: 0, y: 0 }, facing: 0 },
        { ship: { hull: 'junk' }, position: { x: 1, y: -3 }, facing: 1 },
      ],
      { windFrom: 2 },
    ],
  ])('gives a ram in %s as many faces as hit in play', (id, entrants, setup) => {
    const { game, command, odds } = ramOdds(id, entrants, setup);
    const hits = Array.from({ length: 20 }, (_, face) => {
      const copy = game.clone();
      const d20s = (...values) => ({ rolls: values.map((value) => ({ sides: 20, value })), mode: 'average' });
      // A skyship rams as its turn ends, and a junk must first pass the check of its approach.
      if (id === 'skyships') copy.play(command);
      const events =
        id === 'naval'
          ? copy.play(command, d20s(20, face + 1))
          : copy.play({ ship: 'a', action: 'end-turn' }, d20s(face + 1));
      return events.some(({ kind, text, data }) => data?.hit || (kind === 'ram' && / hits/.test(text)));
    });
    expect(odds.hitChance).toBe(hits.filter(Boolean).length / 20);
    expect(hits).toEqual(expect.arrayContaining([true, false]));
  });

  it("gives a spell attack at +5 against a hull's AC 15: 11 faces hit, of which one is critical", () => {
    const characters = [{ key: 'mage', spellAttackBonus: 5, spells: ['fire-bolt'] }];
    const ships = [
      { key: 'a', side: 'party', ship: { hull: 'caravel', characters } },
      { key: 'b', side: 'pirates', ship: { customHull: { ac: 15, hp: 100 } } },
    ];
    const game = bookOf('skyships').start({ ships, rangeFt: 30, dice: { mode: 'average' } });
    while (game.view().turn.waitingOn[0] !== 'a') game.play({ ship: 'b', action: 'end-turn' });
    const { odds } = game.options().find(({ command }) => command.spell === 'fire-bolt' && !command.aim);
    expect(odds).toEqual({ hitChance: 0.55, criticalChance: 0.05 });
  });
});
