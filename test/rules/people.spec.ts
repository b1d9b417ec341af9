import fc from 'fast-check';
import { airships } from '../../src/rules/airships';
import { concordance } from '../../src/rules/concordance';
import { naval } from '../../src/rules/naval';
import { skyships } from '../../src/rules/skyships';
import { wayfarer } from '../../src/rules/wayfarer';
import { logged } from '../support/ships-log';

/** +6 to hit, and DC 14. */
const MAGE = { key: 'mage', level: 5, hp: 30, ac: 12, abilities: { int: 16 }, spellSlots: [4, 3, 2] };
const ARCHER = {
  key: 'archer',
  level: 5,
  hp: 40,
  ac: 15,
  attacks: [{ name: 'Longbow', attackBonus: 7, damage: [{ dice: '1d8+4' }], rangeFt: { normal: 150, long: 600 } }],
};
const PARTY = [MAGE, ARCHER];

/** For each book: a plain ship, and a setup in which the two lie within 120 feet. */
const BOOKS = [
  ['skyships', skyships, { hull: 'caravel' }, { rangeFt: 100 }],
  ['concordance', concordance, { hull: 'galleon' }, { rangeFt: 60, setting: 'air' }],
  ['wayfarer', wayfarer, { hull: 'galleon' }, { rangeFt: 100 }],
  ['naval', naval, { hull: 'sailing-ship' }, { rangeFt: 90 }],
  ['airships', airships, { weapons: [{ id: 'ballista' }] }, { tier: 'close' }],
];

describe.each(BOOKS)('people aboard in %s', (_id, book, ship, near) => {
  const start = (dice: object, more = {}, characters: object[] = PARTY, tactics = 'destroy') =>
    book.start({
      ships: ['a', 'b'].map((key) => ({ key, side: key, tactics, ship: { ...ship, characters } })),
      dice,
      ...near,
      ...more,
    });
  const own = (game) => game.options().filter(({ command }) => command.ship === 'a');
  const pass = (game, key) => game.play({ ship: key, action: 'end-turn' });

  /** Plays on until `a` may use a person's action. */
  function ready(game) {
    while (!own(game).some(({ command }) => command.action === 'personal-attack')) {
      const [key] = game.view().turn.waitingOn;
      game.play(
        game.view().turn.phase === 'upper-hand'
          ? { ship: key, action: 'upper-hand' }
          : { ship: key, action: 'end-turn' },
      );
    }
    return game;
  }

  function act(game, command) {
    ready(game).play({ ship: 'a', target: 'b', ...command });
    if (game.view().turn.phase === 'declare') for (const key of ['a', 'b']) pass(game, key);
    return game.view().ships;
  }

  it('serves the SRD figures of a spell', () => {
    expect(book.catalog.get('spells', 'Fireball')).toMatchObject({
      level: 3,
      damage: [{ dice: '8d6', type: 'fire' }],
      reachFt: 150,
      area: { shape: 'sphere', sizeFt: 20 },
      save: { ability: 'dex', onSuccess: 'half' },
    });
    expect(book.catalog.get('spells', "Melf's Acid Arrow").id).toBe('acid-arrow');
  });

  it('casting: three darts of 1d4+1 strike the character who is named, for one slot', () => {
    const game = start({ mode: 'max' });
    const [a, b] = act(game, {
      action: 'cast-spell',
      character: 'mage',
      spell: 'magic-missile',
      targetCharacter: 'archer',
    });
    expect([a.characters[0].spellSlots, b.characters[1].hp]).toEqual([[3, 3, 2], 25]);
    expect(game.ships()[1].ship.characters[1]).toMatchObject({ hp: 25, maxHp: 40 });
  });

  it('personal-attacks: a critical hit on a character doubles the dice', () => {
    const [, b] = act(start({ mode: 'max' }), {
      action: 'personal-attack',
      character: 'archer',
      targetCharacter: 'mage',
    });
    expect(b.characters[0].hp).toBe(10);
  });

  it('refuses a spell out of range or misspelt, and spends nothing', () => {
    const game = ready(start({ mode: 'max' }));
    const cast = (spell) => () => game.play({ ship: 'a', action: 'cast-spell', character: 'mage', spell });
    expect(cast('shocking-grasp')).toThrow(/reaches 10 feet/);
    expect(cast('firebal')).toThrow(/Try fireball/);
    expect(game.view().ships[0].characters[0].spellSlots).toEqual([4, 3, 2]);
  });

  it('people: a fall deals 1d6 for each 10 feet, up to 20d6, and leaves a character prone', () => {
    const after = (fallFt) => {
      const game = ready(start({ mode: 'max' }, {}, [{ ...ARCHER, hp: 200 }]));
      game.play({ ship: 'a', action: 'adjust', character: 'archer', fallFt });
      const { hp, conditions } = game.view().ships[0].characters[0];
      return [hp, ...conditions];
    };
    expect([9, 35, 500].map(after)).toEqual([[200], [200 - 18, 'prone'], [200 - 120, 'prone']]);
    expect(() => start({ mode: 'max' }).play({ ship: 'a', action: 'adjust', fallFt: 30 })).toThrow(/character/);
  });

  it('gives the odds of a spell with only a save, which are those of play', () => {
    const characters = [{ ...MAGE, spells: ['fireball'] }];
    const game = ready(start({ seed: 'odds' }, {}, characters));
    const { command, odds } = own(game).find((one) => one.command.spell === 'fireball');
    const saves = Array.from({ length: 20 }, (_, face) => {
      const copy = game.clone();
      const dice = { rolls: [{ sides: 20, value: face + 1 }], mode: 'min' };
      const isDeclared = copy.view().turn.phase === 'declare';
      if (isDeclared) for (const order of [command, { ship: 'a', action: 'end-turn' }]) copy.play(order);
      const events = copy.play(isDeclared ? { ship: 'b', action: 'end-turn' } : command, dice);
      return events.find(({ kind }) => kind === 'save' || kind === 'crew-struck');
    });
    const failed = saves.filter(
      ({ text, detail }) => /fails/.test(text) || / 0 successful saves/.test(`${text} ${detail}`),
    );
    expect(odds).toEqual({ hitChance: failed.length / 20, criticalChance: 0, decidedBy: 'save' });
  });

  it("hides an enemy's characters", () => {
    const [a, b] = start({ mode: 'max' }).view('a').ships;
    expect([a.characters.length, b.characters]).toEqual([2, undefined]);
  });

  it('people: adjust sets a character, and the fallen cannot act', () => {
    const game = ready(start({ mode: 'max' }));
    game.play({ ship: 'a', action: 'adjust', character: 'mage', conditions: ['stunned'], spellSlots: [1] });
    game.play({ ship: 'a', action: 'adjust', character: 'archer', hp: 0 });
    expect(game.view().ships[0].characters).toMatchObject([
      { conditions: ['stunned'], spellSlots: [1] },
      { hp: 0, conditions: ['unconscious', 'dying'] },
    ]);
    expect(own(game).filter(({ command }) => command.character && command.character !== 'pilot')).toEqual([]);
  });

  it('quick-deck-fight: board tactics play out to a winner, with named characters or none', () => {
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (seed, named) => {
        const characters = named ? [{ key: 'captain', level: 6 }] : [];
        const game = start({ seed: String(seed) }, { autopilot: ['a', 'b'] }, characters, 'board');
        expect(game.view().outcome.winner).toBeDefined();
      }),
      { seed: 2, numRuns: 10 },
    );
  });

  it('takes any option, and leaves ships that can fight again', () => {
    const cleric = {
      key: 'cleric',
      level: 9,
      spells: ['healing-word', 'hold-person', 'spiritual-weapon', 'divine-favor'],
    };
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 40, maxLength: 40 }), (seed, picks) => {
        const game = start({ seed: String(seed) }, {}, [...PARTY, cleric]);
        for (const pick of picks) {
          const options = game
            .options()
            .filter(({ command }) => /cast-spell|personal-attack|end-turn/.test(command.action));
          if (options.length > 0) game.play(options[pick % options.length].command);
        }
        const ships = game.ships().map(({ key, ship: after }) => ({ key, side: key, ship: after }));
        const hitPoints = (one) => one.view().ships.map(({ characters }) => characters.map(({ hp }) => hp));
        expect(hitPoints(book.start({ ships, dice: { mode: 'min' }, ...near }))).toEqual(hitPoints(game));
      }),
      { seed: 3, numRuns: 6 },
    );
  });
});

describe('a spell at a ship', () => {
  const cast = { ship: 'a', action: 'cast-spell', character: 'mage', spell: 'fireball', target: 'b' } as const;
  const dice = { mode: 'max' } as const;
  /** No ship makes this save. */
  const mage = { ...MAGE, spellSaveDc: 40 };

  it('personal-attacks: in naval a Fireball also burns the ship beside its target, and none farther off', () => {
    const at = (key, side, x, more = {}) => ({
      key,
      side,
      position: { x, y: 0 },
      facing: 0,
      ship: { hull: 'sailing-ship', ...more },
    });
    const ships = [at('a', 'a', 0, { characters: [mage] }), at('b', 'b', 3), at('c', 'b', 4), at('d', 'b', 7)];
    const game = naval.start({ ships, windFrom: 2, dice });
    game.play(cast);
    expect(game.view().ships.map(({ hp = 0, maxHp = 0 }) => maxHp - hp)).toEqual([0, 48, 48, 0]);
  });

  it('own-attacks: in airships it falls with the round, for a point in each full 20', () => {
    const ships = ['a', 'b'].map((key) => ({ key, side: key, ship: { characters: [mage] } }));
    const game = airships.start({ ships, tier: 'close', dice });
    game.play(cast);
    expect(game.view().ships[1].hp).toBe(10);
    for (const ship of ['a', 'b']) game.play({ ship, action: 'end-turn' });
    expect(game.view().ships[1].hp).toBe(8);
  });
});

describe.each([
  ['skyships', { hull: 'caravel' }],
  ['concordance', { hull: 'wasp' }],
  ['wayfarer', { hull: 'galleon' }],
  ['naval', { hull: 'sailing-ship' }],
  ['airships', {}],
])('rest in the log of %s', (book, ship) => {
  const worn = { key: 'mage', hp: 3, maxHp: 30, spellSlots: [0, 1], maxSpellSlots: [4, 2] };
  const dead = { key: 'mate', hp: 0, maxHp: 9, dead: true };
  const after = (hours: number[]) =>
    logged(book, { ...ship, characters: [worn, dead] }, ...hours.map((stay) => ({ kind: 'port', days: stay / 24 })))
      .spec.characters;

  it('people: eight hours restore the living, however the stay is split', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 4 }), (hours) => {
        const rested = hours.reduce((sum, stay) => sum + stay) >= 8;
        expect(after(hours)).toEqual([rested ? { ...worn, hp: 30, spellSlots: [4, 2] } : worn, dead]);
      }),
      { seed: 4, numRuns: 20 },
    );
  });
});
