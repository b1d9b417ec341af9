import fc from 'fast-check';
import { a, ask, b, barred, caravel, duel, endA, endB, fight, refused } from '../../../../test/support/skyships';
import { skyships } from '../index';

/** +3 proficiency and +3 Intelligence: +6 to hit, and DC 14. */
const MAGE = { key: 'mage', level: 5, hp: 30, ac: 12, abilities: { int: 16 }, spellSlots: [4, 3, 2, 1] };
const FIGHTER = {
  key: 'fighter',
  level: 12,
  hp: 100,
  ac: 18,
  attacks: [
    { name: 'Longbow', attackBonus: 9, damage: [{ dice: '1d8+5' }], rangeFt: { normal: 150, long: 600 }, count: 3 },
  ],
};
const aboard = (...characters) => caravel({ characters, crew: { count: 20 } });
const scene = (more = {}) => ({ first: aboard(MAGE, FIGHTER), second: aboard(), rangeFt: 100, ...more });
const cast = (spell, more = {}) => a('cast-spell', { character: 'mage', spell, ...more });
const adjust = (character, more) => a('adjust', { character, ...more });
const all = (count, face) => Array(count).fill(face);
const rolled = (events, sides) => events.flatMap(({ rolls }) => rolls).filter((roll) => roll.sides === sides).length;

function shipsAfter({ commands, dice: _given, ...setup }) {
  const game = skyships.start({ ...setup, dice: { mode: 'max' } } as never);
  for (const command of commands) game.play(command);
  return game.ships().map(({ ship }) => ship);
}

describe('a spell by its id', () => {
  it('casting: Fireball deals 8d6, halved on a save, for a 3rd-level slot', () => {
    const failed = fight(scene({ dice: { 6: all(8, 5), 20: [11, 20] } }), cast('fireball'));
    expect([failed.b.hp, failed.a.characters[0].spellSlots]).toEqual([10, [4, 3, 1, 1]]);
    expect(fight(scene({ dice: { 6: all(8, 5), 20: [12, 20] } }), cast('fireball')).b.hp).toBe(30);
  });

  it('casting: a higher slot adds dice, and a cantrip grows at 5th level', () => {
    const upcast = fight(scene({ dice: { 6: all(9, 2), 20: [1, 20] } }), cast('fireball', { slotLevel: 4 }));
    expect([upcast.b.hp, upcast.a.characters[0].spellSlots]).toEqual([32, [4, 3, 2, 0]]);
    expect(fight(scene({ dice: { 10: [9, 9], 20: [9, 20] } }), cast('fire-bolt')).b.hp).toBe(32);
    expect(fight(scene({ dice: { 20: [8] } }), cast('fire-bolt')).b.hp).toBe(50);
  });

  it('casting: needs a slot of its level', () => {
    expect(barred(scene(), cast('cone-of-cold'))).toBe('casting');
    expect(barred(scene(), cast('fireball', { slotLevel: 2 }))).toBe('casting');
  });

  it('personal-attacks: Burning Hands reaches 15 feet, and Fireball 150', () => {
    expect(barred(scene({ rangeFt: 600 }), cast('burning-hands'))).toBe('personal-attacks');
    expect(barred(scene({ rangeFt: 151 }), cast('fireball'))).toBe('personal-attacks');
    expect(fight(scene({ rangeFt: 15, dice: { 6: [6, 6, 6], 20: [1, 20] } }), cast('burning-hands')).b.hp).toBe(32);
  });

  it('refuses a near miss of a name with a suggestion, figures or no', () => {
    for (const more of [{}, { damage: [{ amount: 20 }] }]) {
      const { code, suggestions } = refused('encounter', duel(scene(), [cast('firebal', more)]));
      expect([code, suggestions[0]]).toEqual(['unknown-id', 'fireball']);
    }
  });

  it('takes declared figures for a spell that is not in the catalog', () => {
    const { a: ship, b: enemy } = fight(scene(), cast('Tidal Wave', { damage: [{ amount: 20 }], slotLevel: 3 }));
    expect([enemy.hp, ship.characters[0].spellSlots]).toEqual([30, [4, 3, 1, 1]]);
  });

  it('Magic in space: a spell that targets only creatures does nothing to a ship', () => {
    expect(barred(scene(), cast('magic-missile', { aim: 'hull' }))).toBe('personal-attacks');
  });

  it('divides the darts of Magic Missile among its targets', () => {
    const request = duel(scene({ dice: { 4: all(4, 4) } }), [
      cast('magic-missile', { targets: ['b', 'c'], slotLevel: 2 }),
    ]);
    request.ships.push({ key: 'c', side: 'pirates', ship: aboard() });
    expect(rolled(ask('encounter', request).events, 4)).toBe(4);
    expect(
      shipsAfter(request)
        .slice(1)
        .map(({ condition }) => condition?.crewDamage),
    ).toEqual([10, 10]);
  });

  it('personal-attacks: an area catches the share of the crew that it covers', () => {
    const second = { customHull: { ac: 15, hp: 500, lengthFt: 100, beamFt: 40 }, crew: { count: 20 } };
    // 1,257 of 4,000 square feet holds 6.3 of 20 hands.
    const { b: enemy } = fight(
      scene({ second, dice: { 6: all(8, 3), 20: [1, 20] } }),
      cast('fireball', { aim: 'crew' }),
    );
    expect([enemy.crew, enemy.hp]).toEqual([13, 476]);
  });

  it('casting: Call Lightning strikes again with no slot', () => {
    const { a: ship, events } = fight(scene(), cast('call-lightning'), endA, endB, cast('call-lightning'));
    expect([rolled(events, 10), ship.characters[0].spellSlots]).toEqual([6, [4, 3, 1, 1]]);
  });

  it('casting: Branding Smite adds its dice to one hit only', () => {
    const first = aboard({ ...FIGHTER, spellSlots: [0, 1] });
    const commands = [cast('branding-smite', { character: 'fighter' }), endA, endB];
    const shoot = a('personal-attack', { character: 'fighter' });
    expect(rolled(fight(scene({ first, dice: { 20: [15, 15, 15] } }), commands, shoot).events, 6)).toBe(2);
  });

  it('casting: Hold Person holds until a save, or until its caster loses concentration', () => {
    const held = [cast('hold-person', { targetCharacter: 'fighter' }), endA];
    const setup = scene({ second: aboard(FIGHTER), rangeFt: 60 });
    expect(barred(setup, held, b('personal-attack', { character: 'fighter' }))).toBe('people');
    expect(fight(setup, held, endB).b.characters[0].conditions).toEqual(['paralyzed']);
    expect(fight({ ...setup, dice: { 20: [1, 14] } }, held, endB).b.characters[0].conditions).toEqual([]);
    expect(fight(setup, held, adjust('mage', { damage: [{ amount: 1 }] }), endB).b.characters[0].conditions).toEqual(
      [],
    );
  });
});

describe('people aboard a skyship', () => {
  it("personal-attacks: a fighter's arrows meet a hand's AC with half cover", () => {
    const shoot = a('personal-attack', { character: 'fighter' });
    expect(fight(scene({ dice: { 20: [5, 4, 5], 8: [6, 6] } }), shoot).b.crew).toBe(18);
    expect(barred(scene(), shoot, shoot)).toBe('personal-actions');
  });

  it('offers a caster and a fighter something to do, all of it legal', () => {
    const own = fight(scene()).options.filter(({ command }) => /^(cast-spell|personal-attack)$/.test(command.action));
    expect(own.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['mage casts Fireball at b', "fighter: Longbow at b's crew"]),
    );
    for (const { command } of own) expect(fight(scene(), command).events.length).toBeGreaterThan(2);
  });

  it('people: three failed death saves kill, a 1 counts twice, and a 20 brings one round', () => {
    const after = (...faces) =>
      fight(scene({ dice: { 20: faces } }), adjust('mage', { hp: 0 }), ...faces.map(() => [endA, endB])).a
        .characters[0];
    expect(after(9)).toMatchObject({ conditions: ['unconscious', 'dying'], deathSaveFailures: 1 });
    expect(after(9, 1).conditions).toEqual(['dead']);
    expect(after(10, 10, 10).conditions).toEqual(['unconscious', 'stable']);
    expect(after(20)).toMatchObject({ hp: 1, conditions: [] });
  });

  it('people: damage that passes 0 by the whole maximum kills outright', () => {
    const struck = (amount) => fight(scene(), adjust('mage', { damage: [{ amount }] })).a.characters[0].conditions;
    expect([struck(59), struck(60)]).toEqual([['unconscious', 'dying'], ['dead']]);
  });

  it('Pilots: a fallen pilot stops steering until healed, and no hand is lost', () => {
    const setup = scene({ first: aboard({ key: 'pilot', hp: 59 }, MAGE), dice: { 4: [2] } });
    const down = adjust('pilot', { hp: 0 });
    expect(fight({ ...setup, dice: {} }, down).a).toMatchObject({ crew: 20, conditions: ['pilot-unconscious'] });
    const { a: ship } = fight(setup, down, cast('healing-word', { targetCharacter: 'pilot' }));
    expect([ship.characters[0].hp, ship.conditions]).toEqual([5, []]);
  });

  it('people: wounds and spent slots go into the ship afterwards', () => {
    const [ship] = shipsAfter(duel(scene(), [cast('magic-missile'), adjust('mage', { hp: 7 })]));
    expect(ship.characters).toEqual([
      { ...MAGE, hp: 7, maxHp: 30, spellSlots: [3, 3, 2, 1], maxSpellSlots: [4, 3, 2, 1] },
      FIGHTER,
    ]);
  });
});

describe('a boarding of named characters', () => {
  const alongside = scene({ second: aboard({ ...FIGHTER, key: 'captain' }), rangeFt: 0 });
  const grappled = [a('come-alongside'), endA, endB, a('grapple'), endA];
  const setup = { ...alongside, dice: { 20: [20, 20] } };

  it('Winning: the table reports how each character came out', () => {
    const characters = [
      { ship: 'a', key: 'mage', hp: 3 },
      { ship: 'b', key: 'captain', hp: 0 },
    ];
    const after = fight(setup, grappled, a('resolve-boarding', { captured: 'b', characters }));
    expect([after.state.outcome.winner, after.a.characters[0].hp]).toEqual(['party', 3]);
    expect(after.b.characters[0].conditions).toEqual(['unconscious', 'stable']);
    expect(barred(setup, grappled, a('resolve-boarding', { roll: true, captured: 'b' }))).toBe('Winning');
  });

  it('quick-deck-fight: with nobody at the table, board tactics end with a winner', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const ship = caravel({ characters: [{ key: 'captain', level: 8 }], crew: { count: 40 } });
        const ships = ['a', 'b'].map((key) => ({ key, side: key, ship, tactics: 'board' as const }));
        const game = skyships.start({ ships, rangeFt: 60, autopilot: ['a', 'b'], dice: { seed: String(seed) } });
        expect(game.view().outcome?.winner).toBeDefined();
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  it('quick-deck-fight: two heroes beat ten sailors', () => {
    const heroes = caravel({ crew: { count: 20 }, characters: [MAGE, FIGHTER] });
    const request = duel({ ...setup, first: heroes, second: caravel({ crew: { count: 10 } }) }, [
      ...grappled,
      a('resolve-boarding', { roll: true }),
    ]);
    request.dice = { rolls: request.dice.rolls, seed: 'deck' } as never;
    expect(ask('encounter', request).state.outcome).toEqual({ winner: 'party', reason: 'captured' });
  });
});

describe('engines against named characters', () => {
  const gunboat = caravel({ weapons: [{ id: 'heavy-ballista' }], ammunition: [{ id: 'alchemists-fire' }] });
  const shoot = (hands, more, dice) => {
    const second = caravel({ characters: [MAGE], crew: { count: hands } });
    const shot = a('skyship-siege-engine-attacks', { aim: 'crew', ...more });
    return ask('encounter', duel({ first: gunboat, second, rangeFt: 100, dice }, [shot])).state.ships[1].characters[0]
      .hp;
  };

  it('siege-crew-target: a shot at the crew strikes a character once no hand is left', () => {
    expect(shoot(0, {}, { 20: [15], 10: [4, 4, 4] })).toBe(18);
    expect(shoot(20, {}, { 20: [15], 10: [4, 4, 4] })).toBe(30);
  });

  // The rings cover 15 by 15 and 65 by 20 feet of a deck of 70 by 20. Every save is a 1, and burning is 1d4 = 1.
  it.each([
    [16, 30 - 12 - 1],
    [17, 30 - 6],
    [92, 30 - 6],
    [93, 30],
  ])('special-shot: a splash catches a character by lot, so %i leaves %i', (lot, hp) => {
    expect(shoot(20, { ammunition: 'alchemists-fire' }, { 20: [15], 6: [3, 3, 3, 3], 100: [lot] })).toBe(hp);
  });
});

it('recovery: a battle that is called off gives each side back a quarter of what its crew lost', () => {
  const game = skyships.start({ ships: duel({}, []).ships, dice: { mode: 'average' } } as never);
  game.play(b('adjust', { crewLoss: 8 }));
  game.make({ kind: 'finish' });
  expect(game.ships()[1].ship.crew.count).toBe(14);
});
