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

/** Spell attack +8 and DC 16. */
const mage = (more = {}) => ({
  characters: [{ key: 'mage', level: 11, casterLevel: 11, spellcastingModifier: 4, ...more }],
});
const MAGE = { character: 'mage' };
const scene = (more = {}) => ({ a: armed('heavy-ballista', mage()), ...more });
const cast = (spell, fields = {}) => a('cast', { ...MAGE, spell, ...fields });
const powercast = (spell, fields = {}) => a('powercast', { ...MAGE, spell, ...fields });
const AT_B = { target: 'b' };
const dice = (text, type) => ({ damageDice: [{ dice: text, type }] });

describe('ship action spells', () => {
  it('throws ships to the edge of a Shockwave, or 300 ft on a save', () => {
    const after = (save) => fight(scene({ rangeFt: 100 }), [cast('shockwave')], { 20: [save] }).b;
    expect(after(11)).toMatchObject({ hp: 400 - 23, position: { r: -6 } });
    expect(after(12)).toMatchObject({ hp: 400 - 4, position: { r: -4 } });
  });

  it('changes Speed by the level of Enhance/Diminish Rating, on one ship at a time', () => {
    const enhance = cast('enhance-diminish-rating', { target: 'a', level: 3 });
    expect(fight(scene(), [enhance]).a.speedHexes).toBe(9);
    const after = fight(scene({ rangeFt: 200 }), [enhance, END_ROUND, cast('enhance-diminish-rating', AT_B)]);
    expect([after.a.speedHexes, after.b.speedHexes]).toEqual([6, 5]);
    expect(
      barred(scene({ b: { hull: 'hammership' }, rangeFt: 200 }), [cast('enhance-diminish-rating', AT_B)]).message,
    ).toContain('too heavy');
  });

  it("ship-spells: adds 3d8 from Ship's Hex to an attack that beats the threshold", () => {
    expect(fight(scene(), [cast('ships-hex', AT_B), FIRE]).b.hp).toBe(400 - 18 - 13);
    expect(fight(scene(), [cast('ships-hex', AT_B), FIRE], { 10: [1, 1, 1, 1, 1, 1] }).b.hp).toBe(400);
  });

  it('ship-spells: holes a ship under Softwood before its new save', () => {
    const commands = [cast('softwood', AT_B), a('move', { path: ahead(1) }), FIRE];
    expect(fight(scene({ rangeFt: 0 }), commands, { 20: [1, 10, 20] }).b).toMatchObject({
      holes: 1,
      conditions: ['holed'],
    });
  });

  it('stalls a helm and bars its pilot with Disable Helm', () => {
    const after = fight(scene({ rangeFt: 100 }), [cast('disable-helm', AT_B), END_ROUND, END_ROUND, END_ROUND]).b;
    expect([aboard(after, 'pilot').hp, after.speedHexes, after.conditions]).toEqual([59 - 31, 0, []]);
  });

  it('debris-field: batters, covers and slows the ships in it', () => {
    const field = [cast('conjure-debris-field', AT_B), a('end-turn')];
    const after = fight(scene(), field);
    expect([after.b.hp, after.b.holes, after.state.hazards.length]).toEqual([400 - 43, 1, 19]);
    expect(barred(scene(), [field, b('move', { path: ahead(3) })]).rule).toBe('hex-facing');
    expect(fight(scene(), [field, b('move', { path: ahead(3), reckless: true })]).b.hp).toBe(357 - 22);
    // Half cover turns a 12 into a save against the stirring: 32 is halved to 16.
    expect(
      fight(scene(), [field, b('end-turn'), a('direct-spell', { ...MAGE, option: 'stir' })], { 20: [10, 12] }).b.hp,
    ).toBe(357 - 1);
  });

  it('keeps the Phlogiston from a spark shot with Chill Fire', () => {
    const sparks = {
      a: galleon({ ...mage(), weapons: [{ id: 'heavy-ballista' }], magicItems: [{ id: 'spark-shot' }] }),
      inFlow: true,
    };
    const shot = [a('load', { ammunition: 'spark-shot' }), ...END_ROUND, FIRE];
    expect([fight(sparks, shot).b.hp, fight(sparks, [cast('chill-fire'), shot]).b.hp]).toEqual([400 - 49, 400 - 28]);
  });

  it('fouls air for good after ten rounds of concentration', () => {
    const commands = [cast('purify-or-contaminate-air', AT_B), ...Array(10).fill(END_ROUND)];
    expect(fight(scene({ rangeFt: 100 }), commands).events.find(({ kind }) => kind === 'air').text).toContain('foul');
  });

  it('needs a slot and the range', () => {
    expect(barred(scene({ a: galleon(mage({ spellSlots: [4, 3] })) }), [cast('shockwave')]).path).toBe(
      '/commands/0/character',
    );
    expect(barred(scene(), [cast('disable-helm', AT_B)]).rule).toBe('Disable Helm');
  });
});

describe('reactions', () => {
  const shielded = { a: armed('heavy-ballista'), b: galleon(mage({ reactions: ['shield'] })) };

  it('stops a hit for Shield, which adds 5 AC for a 2nd-level slot', () => {
    const paused = fight(shielded, [FIRE], { 20: [12] });
    expect(paused.state.pending).toMatchObject({ ship: 'b', character: 'mage' });
    const after = fight(shielded, [FIRE, b('react')], { 20: [12] }).b;
    expect([after.hp, after.ac, aboard(after, 'mage').spellSlots[1]]).toEqual([400, 20, 2]);
    expect(fight(shielded, [FIRE, b('pass')], { 20: [12] }).b.hp).toBe(382);
    expect(fight(shielded, [FIRE, b('react'), a('end-turn')], { 20: [13] }).b).toMatchObject({ hp: 382, ac: 15 });
  });

  it('stops darts with Shield', () => {
    expect(fight({ ...shielded, a: { hull: 'tyrant-scout' } }, [FIRE, b('react')]).b.hp).toBe(400);
  });

  it('ship-spells: makes an attack miss with a Seiche shove', () => {
    const commands = [cast('seiche', { target: 'a' }), a('end-turn'), b('fire', { target: 'a' }), a('react')];
    expect(fight(scene({ b: armed('heavy-ballista') }), commands).a).toMatchObject({ hp: 400, position: { r: -4 } });
  });

  it('forces a reroll with Silvery Barbs', () => {
    const barbed = { a: armed('heavy-ballista'), b: galleon(mage({ reactions: ['silvery-barbs'] })) };
    expect(fight(barbed, [FIRE, b('react')], { 20: [19, 2] }).b.hp).toBe(400);
  });

  it('counters a spell only once the caster has been seen', () => {
    const watched = scene({ b: galleon(mage({ reactions: ['counterspell'] })) });
    expect(fight(watched, [cast('shockwave')]).b.hp).toBe(377);
    expect(
      fight(watched, [a('end-turn'), b('spyglass', { target: 'a' }), b('end-turn'), cast('shockwave'), b('react')]).b
        .hp,
    ).toBe(400);
  });
});

describe('powercast', () => {
  const bolt = powercast('Lightning Bolt', {
    ...AT_B,
    level: 3,
    areaFt: 100,
    save: { ability: 'dex', onSuccess: 'half' },
    ...dice('8d6', 'lightning'),
  });

  it('sends a 3rd-level Lightning Bolt 10 hexes for a 4th-level slot', () => {
    const after = fight(scene({ rangeFt: 1000 }), [bolt]);
    expect([after.b.hp, aboard(after.a, 'mage').spellSlots.slice(2, 4)]).toEqual([400 - 13, [3, 2]]);
    expect(barred(scene({ rangeFt: 1100 }), [bolt]).rule).toBe('powercast');
  });

  it('refuses barred spells and ships over 100 tons a level', () => {
    expect(barred(scene(), [powercast('alarm')]).rule).toBe('Powercast and Space Rulings');
    expect(
      barred(scene({ b: { customHull: { tonnage: 101 } } }), [
        powercast('fire-bolt', { ...AT_B, ...dice('1d10', 'fire') }),
      ]).rule,
    ).toBe('powercast');
  });

  it.each([
    ['fireball', { save: { ability: 'dex' }, damage: [{ amount: 30, type: 'fire' }] }, { hp: 385, fires: 5 }],
    ['fire-bolt', dice('3d10', 'fire'), { hp: 399, fires: 1 }],
    ['magic-missile', dice('3d4+3', 'force'), { hp: 390 }],
    ['mind-sliver', { save: { ability: 'int' }, ...dice('3d6', 'psychic') }, { hp: 400, aboard: [{ hp: 49 }] }],
    ['dispel-magic', {}, { speedHexes: 0 }],
    ['binding-ice', { save: { ability: 'con' } }, { speedHexes: 0, conditions: ['frozen'] }],
    ['hold-person', { save: { ability: 'wis' } }, { conditions: ['held'] }],
    ['lightning-lure', { save: { ability: 'str' }, rangeFt: 30 }, { position: { r: -2 } }],
    ['vortex-warp', { position: { q: 4, r: 0 } }, { position: { q: 4, r: 0 } }],
  ])('adds the ruling on %s', (spell, fields, ship) => {
    expect(fight(scene(), [powercast(spell, { ...AT_B, ...fields })]).b).toMatchObject(ship);
  });

  it('teleports 3 hexes with Misty Step, and keeps the ship action', () => {
    const after = fight(scene(), [powercast('misty-step', { position: { q: 3, r: 0 } }), a('bracing', MAGE)]).a;
    expect(after).toMatchObject({ position: { q: 3, r: 0 }, damageThreshold: 20 });
  });

  it('gives attackers disadvantage with Blur, and a duplicate to hit with Mirror Image', () => {
    const shot = [a('end-turn'), b('fire', { target: 'a' })];
    const guarded = scene({ b: armed('heavy-ballista') });
    expect(fight(guarded, [powercast('blur'), shot], { 20: [19, 2] }).a.hp).toBe(400);
    expect(timer(fight(guarded, [powercast('mirror-image'), shot], { 20: [19, 6] }).a, 'mirror-image').amount).toBe(2);
  });

  it('ends Invisibility when the ship attacks', () => {
    expect(fight(scene(), [powercast('invisibility'), FIRE], { 20: [2, 15] })).toMatchObject({
      a: { conditions: [] },
      b: { hp: 382 },
    });
  });

  it('lasting-effects: Haste doubles Speed, gives a second action, and then stops the ship', () => {
    expect(fight(scene(), [powercast('haste'), FIRE, a('hasten'), a('load')]).a).toMatchObject({
      speedHexes: 12,
      weapons: [{ loaded: true }],
    });
    expect(fight(scene(), [powercast('haste'), a('direct-spell', { ...MAGE, option: 'end' })]).a.speedHexes).toBe(0);
  });

  it('blesses a weapon', () => {
    expect(fight(scene(), [powercast('bless', { recipients: ['heavy-ballista-1'] }), FIRE], { 20: [6] }).b.hp).toBe(
      382,
    );
  });

  it('adds a smite to the next hit of a ram', () => {
    const smite = powercast('thunderous-smite', { save: { ability: 'str' }, ...dice('2d6', 'thunder') });
    const after = fight({ a: armed('blunt-ram', mage()) }, [smite, a('ramming', { ...AT_B, path: ahead(3) })]);
    expect(after).toMatchObject({ a: { timers: [] }, b: { hp: 400 - 14, position: { r: -4 } } });
  });
});
