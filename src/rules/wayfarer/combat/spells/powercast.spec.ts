import { calculate } from '../../../../../test/support/rules';
import {
  a,
  aboard,
  ahead,
  armed,
  b,
  barred,
  END_ROUND,
  fight,
  FIRE,
  galleon,
  timer,
} from '../../../../../test/support/wayfarer-battle';
import { wayfarer } from '../..';

/** Spell attack +8 and DC 16. With average dice a galleon fails every save, and is hit by every attack. */
const mage = (more = {}) => ({
  characters: [{ key: 'mage', level: 11, casterLevel: 11, spellcastingModifier: 4, ...more }],
});
const scene = (more = {}) => ({ a: armed('heavy-ballista', mage()), ...more });
const cast = (spell, fields = {}) => a('powercast', { character: 'mage', spell, ...fields });
const AT_B = { target: 'b' };
const RAM = a('ramming', { ...AT_B, path: ahead(3) });
const SOFT = { customHull: { tonnage: 10, ac: 5, hp: 1000, damageThreshold: 0 } };

/** Ships at the given hexes, the first of them the caster's. No save is made and every die is at its highest. Gives the hit points that each has lost. */
function losses(hexes, command) {
  const ships = hexes.map(([q, r], at) => ({
    key: 'abcde'[at],
    side: at === 0 ? 'party' : 'pirates',
    position: { q, r },
    ship: at === 0 ? { ...SOFT, ...mage({ spellSaveDc: 40 }) } : SOFT,
  }));
  const { state } = calculate('wayfarer', 'encounter', { ships, commands: [command], dice: { mode: 'max' } });
  return state.ships.map(({ hp }) => 1000 - hp);
}

describe('PowerCast by id alone', () => {
  it('Fireball deals 8d6 less the threshold, starts 2d4 fires and takes a 4th-level slot', () => {
    const after = fight(scene(), [cast('fireball')]);
    expect([after.b.hp, after.b.fires, aboard(after.a, 'mage').spellSlots.slice(2, 4)]).toEqual([
      400 - (28 - 15),
      5,
      [3, 2],
    ]);
  });

  it.each([{ level: 5 }, { slotLevel: 6 }])('upcasts to 10d6 with %o', (higher) => {
    expect(fight(scene(), [cast('fireball', higher)]).b.hp).toBe(400 - (35 - 15));
  });

  it("Burning Hands at 2nd level deals 4d6 in a cone of 150 ft, as in the book's example", () => {
    const hands = cast('burning-hands', { ...AT_B, level: 2 });
    expect(
      losses(
        [
          [0, 0],
          [0, -1],
          [0, 1],
          [0, -2],
        ],
        hands,
      ),
    ).toEqual([0, 24, 0, 0]);
  });

  it('Lightning Bolt strikes every ship on its line of 10 hexes', () => {
    expect(
      losses(
        [
          [0, 0],
          [0, -4],
          [0, -10],
          [0, -11],
          [1, -5],
        ],
        cast('lightning-bolt', AT_B),
      ),
    ).toEqual([0, 48, 48, 0, 0]);
  });

  it('refuses a near miss of a name with a suggestion', () => {
    for (const fields of [{}, { level: 3 }])
      expect(barred(scene(), [cast('firebal', fields)]).message).toContain('fireball');
  });

  it.each([
    ['fireball', 5000],
    ['shocking-grasp', 6000],
    ['fire-bolt', 1300],
  ])('refuses %s at %d ft', (spell, rangeFt) => {
    expect(barred(scene({ rangeFt }), [cast(spell, AT_B)]).rule).toBe('powercast');
  });

  it('refuses a spell that takes longer than an action', () => {
    expect(barred(scene(), [cast('geas', AT_B)]).rule).toBe('powercast');
  });

  it('powercast-aim: one Fireball burns the ship beside its target, and not two that are far apart', () => {
    expect(
      losses(
        [
          [0, 0],
          [0, -6],
          [1, -6],
          [0, -9],
        ],
        cast('fireball', AT_B),
      ),
    ).toEqual([0, 48, 48, 0]);
    const both = cast('fireball', { targets: ['b', 'c'] });
    expect(
      losses(
        [
          [0, 0],
          [0, -6],
          [0, -10],
        ],
        both,
      ),
    ).toEqual([0, 48, 48]);
    expect(() =>
      losses(
        [
          [0, 0],
          [0, -14],
          [0, 14],
        ],
        both,
      ),
    ).toThrow(/does not reach/);
  });

  it("powercast-aim: spares the caster's ship where it can", () => {
    expect(
      losses(
        [
          [0, 0],
          [0, -1],
        ],
        cast('fireball', AT_B),
      ),
    ).toEqual([0, 48]);
    expect(
      losses(
        [
          [0, 0],
          [0, -1],
        ],
        cast('fireball', { position: { q: 0, r: -1 } }),
      ),
    ).toEqual([48, 48]);
  });

  it('powercast-aim: deals the three darts of Magic Missile between two targets', () => {
    expect(
      losses(
        [
          [0, 0],
          [0, -3],
          [0, 3],
        ],
        cast('magic-missile', { targets: ['b', 'c'] }),
      ),
    ).toEqual([0, 10, 5]);
  });

  it('casting: Call Lightning strikes again for no slot', () => {
    const after = fight(scene(), [cast('call-lightning'), END_ROUND, cast('call-lightning')]);
    expect([after.b.hp, aboard(after.a, 'mage').spellSlots[3]]).toEqual([400 - 2 * (16 - 15), 2]);
  });

  it('has every damaging spell of one action harm a ship or its crew', () => {
    const lich = { ...SOFT, ...mage({ level: 20, casterLevel: 20, spellSaveDc: 40 }) };
    const spells = wayfarer.catalog
      .list('spells')
      .filter(
        ({ provenance, damage, indirect, onWeaponHit, level = 0, powercastRuling }) =>
          provenance === 'borrowed' &&
          damage &&
          !indirect &&
          !onWeaponHit &&
          level < 9 &&
          powercastRuling?.timing !== 'barred',
      );
    expect(spells.length).toBeGreaterThan(60);
    const harmless = spells.filter(({ id, damage }) => {
      const atCrew = id !== 'mind-sliver' && ['psychic', 'poison'].includes(damage?.[0]?.type ?? '');
      const target = { ...SOFT, crew: { count: 5, hp: 1 } };
      const hit = fight({ a: lich, b: target, rangeFt: 0 }, [cast(id, atCrew ? { aim: 'crew' } : {})]).b;
      return hit.hp === 1000 && hit.crew === 5 && aboard(hit, 'pilot').hp === 30;
    });
    expect(harmless.map(({ id }) => id)).toEqual([]);
  });
});

describe('Powercast and Space Rulings', () => {
  const rammer = { a: armed('blunt-ram', mage()) };
  const rammed = (commands, dice = {}) => fight(rammer, [commands, RAM], dice).b;
  const plainRam = () => rammed([]).hp;

  it('Thunderous Smite adds 2d6 and pushes a hex', () => {
    expect(rammed(cast('thunderous-smite'))).toMatchObject({ hp: plainRam() - 7, position: { r: -4 } });
  });

  it('Wrathful Smite hurts and shocks the pilot whatever the Wisdom save, which is against the fear', () => {
    // The attack, Spelljammer Shock at DC 10, and then the Wisdom save.
    const after = (...saves) => rammed(cast('wrathful-smite'), { 20: [10, ...saves] });
    expect([aboard(after(10, 20), 'pilot').hp, after(10, 20).conditions]).toEqual([59 - 3, rammed([]).conditions]);
    expect(after(10, 15).conditions).toContain('frightened');
    expect(after(9).conditions).toContain('spelljammer-shock');
  });

  it('Ensnaring Strike holds the ship, and deals 1d6 past the threshold as its turn starts', () => {
    const after = fight(scene(), [cast('ensnaring-strike'), FIRE, a('end-turn')]).b;
    expect(after).toMatchObject({ hp: 400 - 18 - 3, speedHexes: 0 });
  });

  it('Branding Smite adds 2d6, and shows an invisible ship', () => {
    expect(fight(scene(), [cast('branding-smite'), FIRE]).b).toMatchObject({
      hp: 400 - 18 - 7,
      conditions: ['branded'],
    });
    const lit = a('adjust', { ship: 'b', conditions: ['invisible', 'branded'] });
    const d20s = (first) => fight(scene(), [first, FIRE]).rolls.filter(({ sides }) => sides === 20).length - 2;
    expect([d20s({ ...lit, conditions: ['invisible'] }), d20s(lit)]).toEqual([2, 1]);
  });

  it('Hex takes no ship action, and adds 1d6 to each hit on its target', () => {
    expect(fight(scene(), [cast('hex'), a('fire', { ...AT_B, character: 'mage' })]).b.hp).toBe(400 - 18 - 3);
    expect(fight(scene({ c: galleon() }), [cast('hex', { target: 'c' }), FIRE]).b.hp).toBe(400 - 18);
  });

  it('Elemental Bane adds 2d6 of its type, once a turn', () => {
    const rays = [END_ROUND, cast('scorching-ray')].flat();
    const after = (option) => fight(scene({ b: SOFT }), [cast('elemental-bane', { option }), rays]).b.hp;
    expect([after('fire'), after('cold')]).toEqual([1000 - 3 * 7 - 7, 1000 - 3 * 7]);
  });

  it('Gravity Sinkhole deals 5d10 and pulls to its middle on a failed save', () => {
    const after = (save) => fight(scene(), [cast('gravity-sinkhole', { position: { q: 0, r: -5 } })], { 20: [save] }).b;
    expect(after(11)).toMatchObject({ hp: 400 - (27 - 15), position: { r: -5 } });
    expect(after(12)).toMatchObject({ hp: 400, position: { r: -3 } });
  });

  it('Mind Sliver deals 3d6 to the pilot, and takes 1d4 off the next save', () => {
    expect(aboard(fight(scene(), [cast('mind-sliver')]).b, 'pilot').hp).toBe(59 - 10);
    const fires = (first, ...saves) => fight(scene(), [first, END_ROUND, cast('fireball')], { 20: saves }).b.fires;
    expect([fires(cast('mind-sliver'), 1, 15), fires(a('bracing'), 15)]).toEqual([5, 0]);
  });

  it('Caustic Brew burns only as the turn of its victim starts', () => {
    const after = (...more) => fight(scene({ b: SOFT }), [cast('caustic-brew'), ...more]).b.hp;
    expect([after(), after(a('end-turn'))]).toEqual([1000, 1000 - 5]);
  });

  it('Silvery Barbs rerolls a save that was made, and gives the next roll aboard advantage', () => {
    const barbed = { a: armed('heavy-ballista', mage({ reactions: ['silvery-barbs'] })) };
    const after = fight(barbed, [cast('fireball'), a('react'), FIRE], { 20: [20, 2, 2, 10] });
    expect([after.b.hp, timer(after.a, 'emboldened')]).toEqual([400 - 13 - 18, undefined]);
  });

  it('Hold Person is resisted by the best save aboard', () => {
    const wise = galleon({ characters: [{ key: 'monk', level: 5, abilities: { wis: 16 }, savingThrows: ['wis'] }] });
    const after = (ship) => fight(scene({ b: ship }), [cast('hold-person')]).b.conditions;
    expect([after(wise), after(galleon())]).toEqual([[], ['held']]);
  });

  it('Shatter reaches nobody aboard', () => {
    expect(barred(scene(), [cast('shatter', { aim: 'crew' })]).path).toBe('/commands/0/aim');
  });

  it('Vortex Warp needs a free hex', () => {
    expect(barred(scene(), [cast('vortex-warp', { position: { q: 0, r: 0 } })]).path).toBe('/commands/0/position');
  });
});

describe('personal-attacks: a spell at the people on deck', () => {
  const manned = {
    b: galleon({
      characters: [
        { key: 'mate', hp: 40 },
        { key: 'kit', isPilot: true, casterLevel: 9, hp: 50 },
      ],
    }),
  };

  it('a powercast Fireball covers the deck, which holds half the hands and never the pilot', () => {
    const after = fight(scene(manned), [cast('fireball', { aim: 'crew' })]).b;
    expect([after.hp, after.crew, aboard(after, 'mate').hp, aboard(after, 'kit').hp]).toEqual([
      387,
      40 - 20,
      40 - 28,
      50,
    ]);
    expect(barred(scene(manned), [cast('fire-bolt', { targetCharacter: 'kit' })]).path).toBe(
      '/commands/0/targetCharacter',
    );
  });

  it('Hold Person holds one character until a save', () => {
    const held = [cast('hold-person', { targetCharacter: 'mate' }), a('end-turn')];
    expect(barred(scene(manned), [held, b('bracing', { character: 'mate' })]).rule).toBe('people');
  });

  it('a wound from a spell of the usual size tests the concentration on a powercast', () => {
    const both = { a: galleon(mage()), b: galleon(mage()), rangeFt: 100 };
    const darts = b('cast-spell', { character: 'mage', spell: 'magic-missile', targetCharacter: 'mage' });
    const after = (save) => fight(both, [cast('blur'), a('end-turn'), darts], { 20: [save] }).a.conditions;
    expect([after(9), after(10)]).toEqual([[], ['blurred']]);
  });
});
