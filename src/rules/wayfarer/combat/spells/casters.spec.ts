import { calculate } from '../../../../../test/support/rules';
import {
  a,
  aboard,
  armed,
  b,
  barred,
  END_ROUND,
  fight,
  FIRE,
  galleon,
} from '../../../../../test/support/wayfarer-battle';

/** Spell attack +8 and DC 16. */
const withMage = (more = {}, ship = {}) =>
  galleon({ characters: [{ key: 'mage', level: 11, casterLevel: 11, spellcastingModifier: 4, ...more }], ...ship });
const act = (action, spell, fields = {}) => a(action, { character: 'mage', spell, target: 'b', ...fields });
const DRAGON = { sampleShip: 'ancient-lunar-dragon' };

describe('a powercast spell with no figures given', () => {
  const scene = { a: withMage() };

  it('allows its usual save', () => {
    const after = (save) => fight(scene, [act('powercast', 'hold-person')], { 20: [save] }).b.conditions;
    expect([after(15), after(16)]).toEqual([['held'], []]);
  });

  it('makes its attack roll', () => {
    const after = (roll) => fight(scene, [act('powercast', 'fire-bolt')], { 20: [roll] }).b.fires;
    expect([after(6), after(7)]).toEqual([0, 1]);
  });

  it("takes Spark Burst's range, and its fire in the Phlogiston even on a miss", () => {
    const burst = [act('powercast', 'spark-burst')];
    expect(barred({ ...scene, rangeFt: 1300 }, burst).rule).toBe('powercast');
    const after = (inFlow) => fight({ ...scene, b: { hull: 'triop' }, inFlow }, burst, { 20: [2] }).b.hp;
    expect([after(false), after(true)]).toEqual([300, 300 - (10 - 5)]);
  });

  it('meets Counterspell at the level of its effect, not of its slot', () => {
    const watched = { ...scene, b: withMage({ reactions: ['counterspell'], spellcastingModifier: 0 }), rangeFt: 0 };
    expect(fight(watched, [act('powercast', 'fireball'), b('react')]).b.fires).toBe(0);
  });
});

describe('items that cast', () => {
  const bearer = (id) => ({ a: withMage({ casterLevel: 0 }, { magicItems: [{ id }] }), rangeFt: 100 });

  it("spends the trident's charges and no slot", () => {
    const item = 'trident-of-the-phlogiston';
    const disable = act('cast', 'disable-helm', { item });
    const scene = { ...bearer(item), b: galleon({ pilot: { level: 9, hp: 1000 } }) };
    expect(aboard(fight(scene, [disable]).b, 'pilot').hp).toBe(1000 - 31);
    const all = Array(14).fill([disable, ...END_ROUND]);
    expect(barred(scene, [...all, disable]).path).toBe('/commands/42/item');
    expect(fight(scene, [...all, act('cast', 'enhance-diminish-rating', { item, target: 'a' })]).a.speedHexes).toBe(7);
  });

  it("casts each of the lyre's spells once", () => {
    const purify = act('cast', 'purify-or-contaminate-air', { item: 'lyre-of-the-stars' });
    expect(barred(bearer('lyre-of-the-stars'), [purify, END_ROUND, purify]).path).toBe('/commands/3/item');
  });
});

describe('a creature', () => {
  it('has no helm to disable or to seek', () => {
    const scene = { a: withMage(), b: DRAGON, rangeFt: 100 };
    expect(barred(scene, [act('cast', 'disable-helm')]).rule).toBe('Disable Helm');
    expect(fight(scene, [act('powercast', 'dispel-magic')]).b.speedHexes).toBe(7);
    const seeker = galleon({ weapons: [{ id: 'heavy-ballista' }], magicItems: [{ id: 'helmseeker' }] });
    const commands = [a('load', { ammunition: 'helmseeker' }), END_ROUND, FIRE];
    expect(barred({ a: seeker, b: DRAGON }, commands).rule).toBe('Helmseeker');
  });

  it('takes damage meant for a pilot itself, and regenerates as its turn starts', () => {
    const scene = { a: withMage(), b: { creature: 'secondary-marauder' } };
    const sliver = act('powercast', 'mind-sliver', { damage: [{ amount: 12, type: 'psychic' }] });
    // Its two legendary resistances go first.
    const third = [sliver, END_ROUND, sliver, END_ROUND, sliver];
    expect([fight(scene, third).b.hp, fight(scene, [...third, a('end-turn')]).b.hp]).toEqual([145, 150]);
  });
});

describe('the people at the helm', () => {
  it('flies at the level and with the feats of the character who is the pilot', () => {
    const pilot = {
      key: 'kit',
      isPilot: true,
      level: 5,
      casterLevel: 5,
      spellcastingModifier: 4,
      feats: ['mercane-touched'],
    };
    const ship = { hull: 'galleon', weapons: [{ id: 'blunt-ram' }], characters: [pilot] };
    // Level 5 is tripled to 15, which is rating 5. Proficiency 3 + 4 rams.
    expect(calculate('wayfarer', 'sheet', { ship })).toMatchObject({
      stats: { speedHexes: 7 },
      weapons: [{ attackBonus: 7 }],
    });
    expect(fight({ a: ship }).a.speedHexes).toBe(7);
  });

  it("spelljammer-shock: uses each co-pilot's own save", () => {
    const after = (conSaveBonus) => {
      const shared = galleon({ helm: { id: 'grand-helm' }, coPilots: [{ level: 9, conSaveBonus }] });
      const dice = { 20: [20, 1, 5], 10: [1, 1, 1, 1, 1, 1, 10] };
      return fight({ a: armed('heavy-ballista'), b: shared }, [FIRE], dice).b.speedHexes;
    };
    expect([after(4), after(5)]).toEqual([0, 6]);
  });
});

describe("a character's own lists", () => {
  it('holds a Ship Worker to the chosen free action', () => {
    const scene = { a: withMage({ feats: ['ship-worker'], freeAction: 'mass-stabilize' }) };
    const commands = [a('bracing', { character: 'mage' }), a('train-aim', { character: 'mage' })];
    expect(barred(scene, commands).rule).toBe('action-budget');
  });

  it('lets a spell be cast that is not listed', () => {
    const { a: ship } = fight({ a: withMage({ spells: ['shockwave'] }) }, [act('cast', 'ships-hex')]);
    expect(ship.timers).toMatchObject([{ id: 'cursing' }]);
  });

  it('has the autopilot cast the first listed spell that is in range and spares its own ship', () => {
    const after = (rangeFt) =>
      fight({ a: withMage({ spells: ['conjure-debris-field', 'shockwave'] }), autopilot: ['a'], rangeFt }).b.hp;
    // 9d12 is 58 and 7d10 is 38, less the threshold of 15.
    expect([after(900), after(800), after(200)]).toEqual([400, 357, 377]);
  });
});
