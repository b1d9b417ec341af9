import { rulesetNamed } from '../../src/rules/registry';
import { against, Table } from '../support/table';

const [airships, concordance, naval, skyships, wayfarer] = [
  'airships',
  'concordance',
  'naval',
  'skyships',
  'wayfarer',
].map(rulesetNamed);

const dice = (sides, ...values) => values.map((value) => ({ sides, value }));
const ownRolls = (table) =>
  table.rolls.filter(({ own }) => own).map(({ ship, sides, value }) => `${ship} d${sides} ${value}`);
const enemyOf = (table) => table.played.state.ships[1];
const hexes = (a, b, apart) => ({
  ships: [
    { key: 'a', side: 'party', ship: a, position: { q: 0, r: 0 }, facing: 0 },
    { key: 'b', side: 'pirates', ship: b, position: { q: 0, r: -apart }, facing: 3 },
  ],
});

describe('own dice against a hidden armor class', () => {
  // A light catapult deals 4d10.
  const catapults = (count) => ({
    hull: 'sailing-ship',
    crew: { count: 40 },
    weapons: [{ id: 'light-catapult', count, place: 'port' }],
  });
  const tableWith = (ac, count = 1) =>
    Table.of(naval, {
      ships: [
        { key: 'a', side: 'party', ship: catapults(count), position: { x: 0, y: 0 }, facing: 0 },
        {
          key: 'b',
          side: 'pirates',
          ship: { customHull: { ac, hp: 500, damageThreshold: 0 } },
          position: { x: -5, y: 1 },
          facing: 0,
        },
      ],
    }).toOurTurn();
  const command = { ship: 'a', action: 'attack', target: 'b' };

  it('asks for the damage of a d20 that is sent alone, hit or miss', () => {
    for (const ac of [5, 30]) {
      const table = tableWith(ac);
      for (let face = 19; face > 1; face--) {
        const { needed } = table.answerTo(command, dice(20, face));
        expect(needed).toEqual({ count: 4, sides: 10, reason: 'siege damage', ship: 'a' });
      }
    }
  });

  it('deals the dice of a hit, and drops those of a miss', () => {
    const [hit, miss] = [5, 30].map((ac) => {
      const table = tableWith(ac);
      return table.player(command, [...dice(20, 12), ...dice(10, 7, 8, 9, 10)]);
    });
    expect([enemyOf(hit).hp, hit.played.warnings]).toEqual([500 - 34, []]);
    expect([enemyOf(miss).hp, ownRolls(miss)]).toEqual([500, ['a d20 12']]);
    expect(miss.played.warnings).toEqual([expect.stringContaining('dropped')]);
  });

  it('gives the second shot its own damage when the first has missed', () => {
    const table = tableWith(18, 2);
    const after = table.player(command, [
      ...dice(20, 3),
      ...dice(10, 1, 1, 1, 1),
      ...dice(20, 19),
      ...dice(10, 9, 9, 9, 9),
    ]);
    expect(enemyOf(after).hp).toBe(500 - 36);
  });

  it('refuses a face that the die does not have', () => {
    const table = tableWith(10);
    expect(table.answerTo(command, dice(20, 21)).code).toBe('invalid-request');
  });
});

describe('a round of airships', () => {
  const [{ ship }] = airships.combat.examples[0].ships;
  const opening = Table.of(airships, against(ship, ship, { tier: 'close' }));
  const attack = { ship: 'a', action: 'attack', target: 'b' };

  it('answers six d20s and a d997 alike, whatever the enemy has declared', () => {
    const rolls = [...dice(20, 11, 11, 11, 11, 11, 11), ...dice(997, 1)];
    for (const { command } of opening.seen.options) {
      const answers = ['attack', 'close-in', 'gain-distance', 'end-turn'].map((action) => {
        const table = opening.gm({ ship: 'b', action });
        return [table.answerTo(command, rolls), table.askedFor(command, () => 1).asked];
      });
      expect(answers).toEqual(answers.map(() => [{ code: 'taken' }, answers[0][1]]));
    }
  });

  it("leaves the enemy's volley to the server", () => {
    const rolls = [2, 4, 6].flatMap((sides) => dice(sides, ...Array(20).fill(sides)));
    const after = opening.gm({ ship: 'b', action: 'attack' }).player(attack, rolls);
    const volleys = after.rolls.filter(({ reason }) => reason === 'volley');
    expect(new Set(volleys.map(({ ship, own }) => `${ship} ${own}`))).toEqual(new Set(['a true', 'b undefined']));
  });

  it('keeps the dice of a player who declares first until the round is resolved', () => {
    const { rolls, asked } = opening.askedFor(attack, (sides) => Math.min(sides, 17));
    expect(asked[0]).toMatchObject({ sides: 20, ship: 'a' });
    const declared = opening.player(attack, rolls);
    expect([declared.rolls, declared.played.warnings]).toEqual([[], []]);
    expect(ownRolls(declared.gm({ ship: 'b', action: 'close-in' }))[0]).toBe('a d20 17');
  });
});

describe('a wayfarer battle', () => {
  const mage = { key: 'mage', level: 11, casterLevel: 11, spellcastingModifier: 4 };
  const ours = { hull: 'squidship', crew: { count: 30 }, weapons: [{ id: 'light-cannon' }], characters: [mage] };
  const small = { customHull: { tonnage: 5, ac: 10, hp: 400, damageThreshold: 0 }, crew: { count: 10 } };
  const fireball = { ship: 'a', action: 'powercast', character: 'mage', spell: 'fireball', target: 'b' };

  it("rolls the enemy's save against a Fireball on the server", () => {
    const table = Table.of(wayfarer, hexes(ours, small, 1)).toOurTurn();
    const declared = {
      ...fireball,
      damageDice: [{ dice: '8d6', type: 'fire' }],
      save: { ability: 'dex', onSuccess: 'half' },
    };
    const { asked, rolls } = table.askedFor(declared, () => 6);
    expect(asked.map(({ count, sides }) => `${count}d${sides}`)).toEqual(['8d6']);
    const after = table.player(declared, [...dice(20, 1, 1), ...rolls]).gm({ ship: 'a', action: 'react' });
    expect(after.rolls.find(({ sides }) => sides === 20)).toEqual({
      sides: 20,
      value: expect.any(Number),
      reason: expect.stringContaining('save'),
      ship: 'b',
    });
    expect([400 - 48, 400 - 24]).toContain(enemyOf(after).hp);
  });

  it("keeps a player's damage dice while the enemy decides on Shield", () => {
    const guarded = { ...small, characters: [{ ...mage, reactions: ['shield'] }] };
    let table = Table.of(wayfarer, hexes(ours, guarded, 6)).toOurTurn();
    table = table.player({ ship: 'a', action: 'load' }).player({ ship: 'a', action: 'end-turn' }).toOurTurn();
    const fire = { ship: 'a', action: 'fire', target: 'b' };
    const { rolls } = table.askedFor(fire, (sides) => sides - 1);
    const paused = table.player(fire, rolls);
    expect(paused.seen.state.pending).toEqual({ ship: 'b', text: expect.any(String), rule: expect.any(String) });
    const after = paused.gm({ ship: 'b', action: 'pass' });
    expect(ownRolls(after)).toEqual(rolls.map(({ sides, value }) => `a d${sides} ${value}`));
  });

  it('spends a spell on a hidden ship that turns out to be too heavy for it', () => {
    const table = Table.of(wayfarer, hexes(ours, { customHull: { tonnage: 900, hp: 400 } }, 1)).toOurTurn();
    const missile = table.seen.options.find(({ command }) => command.spell === 'magic-missile').command;
    expect(() => table.gm(missile)).toThrow('tons');
    const after = table.player(missile);
    expect(after.told.map(({ kind }) => kind)).toEqual(['spell', 'no-effect']);
    expect(table.gm({ ship: 'b', action: 'adjust', reveal: true }).answerTo(missile).code).toBe('not-allowed');
  });

  it('lets a player cast no hidden spell by guessing its name', () => {
    const spell = {
      ...wayfarer.catalog.get('spells', 'seiche'),
      id: 'doom',
      name: 'Doom of 7717',
      provenance: 'homebrew',
      hidden: true,
    };
    const guess = { ship: 'a', action: 'powercast', character: 'mage', spell: 'doom', level: 1 };
    const [without, withIt] = [{}, { spells: [spell] }].map((homebrew) =>
      Table.of(wayfarer, hexes(ours, small, 1), 'table', homebrew).toOurTurn(),
    );
    expect(withIt.seen).toEqual(without.seen);
    expect(withIt.player(guess).told).toEqual(without.player(guess).told);
    const cast = { ship: 'a', action: 'cast', character: 'mage', spell: 'doom', target: 'b' };
    expect(withIt.answerTo(cast)).toEqual(without.answerTo(cast));
  });

  it("tells the enemy's rolls without their reasons, and its lots not at all", () => {
    const armed = { ...small, weapons: [{ id: 'light-cannon', count: 3 }] };
    const table = Table.of(wayfarer, hexes(ours, armed, 6)).toOurTurn();
    const ready = table.player({ ship: 'a', action: 'load' }).player({ ship: 'a', action: 'end-turn' }).toOurTurn();
    const fire = { ship: 'a', action: 'fire', target: 'b' };
    const criticals = Array.from({ length: 40 }, (_, seed) =>
      ready.reseeded(`${seed}`).player(fire, ready.askedFor(fire, (sides) => sides).rolls),
    );
    const withLot = criticals.find(({ rolls }) => rolls.some(({ reason }) => reason === 'the weapon damaged'));
    const theirs = withLot.told.flatMap(({ rolls }) => rolls).filter(({ ship }) => ship === 'b');
    expect(theirs.length).toBeGreaterThan(0);
    expect(theirs.filter(({ reason, sides }) => reason || sides === 3)).toEqual([]);
  });
});

describe.each([
  [
    'concordance',
    concordance,
    hexes({ hull: 'wasp' }, { hull: 'wasp' }, 0),
    { action: 'personal-attack', attackBonus: 50 },
  ],
  [
    'wayfarer',
    wayfarer,
    hexes({ hull: 'wasp', characters: [{ key: 'mage', casterLevel: 17 }] }, { customHull: { tonnage: 2, ac: 1 } }, 1),
    { action: 'powercast', character: 'mage', spell: 'magic-missile' },
  ],
  ['naval', naval, against({ hull: 'keelboat' }, { hull: 'keelboat' }), { action: 'attack' }],
  ['skyships', skyships, against({ hull: 'caravel' }, { hull: 'caravel' }, { rangeFt: 60 }), { action: 'cast-spell' }],
])('100,000 damage that a player declares in %s', (_id, book, setup, fields) => {
  const command = { ship: 'a', target: 'b', damage: [{ amount: 100_000, type: 'force' }], ...fields };
  const waiting = () => {
    const before = Table.of(book, setup).toOurTurn();
    return { before, table: before.player(command) };
  };

  it('waits for the game master, whom no player can answer for', () => {
    const { before, table } = waiting();
    expect(table.played.state.pending).toMatchObject({ ship: 'a', gameMaster: true });
    expect(table.played.state.ships).toEqual(before.played.state.ships);
    for (const action of ['react', 'pass']) expect(table.answerTo({ ship: 'a', action }).code).toBe('forbidden');
    expect(table.answerTo({ ship: 'a', action: 'end-turn' }).code).toBe('not-allowed');
  });

  it('is dealt on react, and costs nothing on pass', () => {
    const { before, table } = waiting();
    expect(enemyOf(table.gm({ ship: 'a', action: 'react' })).hp).toBe(0);
    expect(table.gm({ ship: 'a', action: 'pass' }).played.state).toEqual(before.played.state);
  });
});

describe('a naval grapple by agreement', () => {
  const boat = { hull: 'keelboat' };
  const setup = {
    ships: [
      { key: 'a', side: 'party', ship: boat, position: { x: 0, y: 0 }, facing: 0 },
      { key: 'b', side: 'pirates', ship: boat, position: { x: 1, y: 0 }, facing: 0 },
    ],
  };
  const grapple = { ship: 'a', action: 'grapple', target: 'b', agreed: true };
  const ready = () => Table.of(naval, setup).toOurTurn();
  const linksOf = (table) => table.played.state.links.map(({ kind }) => kind);

  it('waits for the other ship', () => {
    const asked = ready().player(grapple);
    expect([linksOf(asked), asked.awaited]).toEqual([[], ['b']]);
    expect(asked.answerTo({ ship: 'a', action: 'react' }).code).toBe('not-allowed');
    expect(linksOf(asked.player({ ship: 'b', action: 'pass' }))).toEqual([]);
    expect(linksOf(asked.player({ ship: 'b', action: 'react' }))).toEqual(['grappled']);
  });

  it('needs no asking when the game master reports it', () => {
    expect(linksOf(ready().gm(grapple))).toEqual(['grappled']);
  });
});
