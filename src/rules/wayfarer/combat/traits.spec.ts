import { calculate, rolls } from '../../../../test/support/rules';
import { a, armed, b, barred, END_ROUND, fight, FIRE, galleon } from '../../../../test/support/wayfarer-battle';

const PRIMARY = { creature: 'primary-witchlight-marauder' };
const MAGE = galleon({ characters: [{ key: 'mage', level: 17, casterLevel: 17, spellSaveDc: 40 }] });
const hit = (target, amount, more = {}) =>
  calculate('wayfarer', 'damage', { target, damage: [{ amount, type: 'bludgeoning' }], ...more });
const attacksIn = ({ events }) => events.filter(({ kind }) => kind === 'attack').length;

describe('witchlight marauders', () => {
  const shot = (magicItems) =>
    calculate('wayfarer', 'attack', {
      attacker: armed('heavy-ballista', { magicItems }),
      target: PRIMARY,
      weapon: 'heavy-ballista',
      dice: rolls({ 20: [15] }, 'average'),
    }).damageDealt;

  it('ignore plain weapons and resist magic ones', () => {
    expect([shot([]), shot([{ id: 'magic-siege-weapon', option: 'plus-1' }])]).toEqual([0, (33 + 1) / 2]);
    const secondary = { creature: 'secondary-marauder' };
    expect([hit(secondary, 30).damageDealt, hit(secondary, 30, { magical: true }).damageDealt]).toEqual([15, 30]);
  });

  it('ignore spells of 6th level or lower', () => {
    const shockwave = (level) =>
      fight({ a: MAGE, b: PRIMARY }, [a('cast', { character: 'mage', spell: 'shockwave', level })]).b.hp;
    // Its legendary resistance halves the 38 of a 7th-level one.
    expect([shockwave(3), shockwave(6), shockwave(7)]).toEqual([825, 825, 825 - 19]);
  });

  it('turn two failed saves into successes, as a secondary', () => {
    const cast = [
      a('cast', { character: 'mage', spell: 'shockwave' }),
      b('adjust', { hp: 157, position: { q: 0, r: -3 } }),
    ];
    const after = (rounds) =>
      fight({ a: MAGE, b: { creature: 'secondary-marauder' } }, [
        ...Array(rounds).fill([...cast, ...END_ROUND]),
        cast[0],
      ]);
    expect([after(1).b.hp, after(2).b.hp]).toEqual([157 - 19, 157 - 38]);
  });

  it('are not paralyzed, and have no hull to hole', () => {
    const hold = a('powercast', { character: 'mage', spell: 'hold-person', target: 'b' });
    expect(fight({ a: MAGE, b: { creature: 'tertiary-marauder' } }, [hold]).b.conditions).toEqual([]);
    expect(fight({ a: armed('light-cannon'), b: PRIMARY, rangeFt: 500 }, [FIRE], { 20: [15] }).b.holes).toBe(0);
  });

  it('breathe acid again only on a 5 or a 6', () => {
    const scene = { a: { creature: 'secondary-marauder' }, rangeFt: 0 };
    const breath = { ...FIRE, weapon: 'acid-breath' };
    const ready = (d6) => fight(scene, [breath, END_ROUND], { 6: [d6] }).a.weapons.at(-1).loaded;
    expect([ready(4), ready(5)]).toEqual([false, true]);
    expect(barred(scene, [breath, END_ROUND, a('load')], { 6: [4] }).code).toBe('not-allowed');
  });

  it('poison the crew of a ship in their cloud, and swallow no galleon', () => {
    const scene = { a: galleon({ crew: { count: 40, hp: 30 } }), b: PRIMARY, rangeFt: 0 };
    expect(fight(scene, [a('end-turn')]).a.aboard[0].hp).toBe(59 - 22);
    expect(barred(scene, [a('end-turn'), b('fire', { weapon: 'swallow-whole', target: 'a' })]).rule).toBe(
      'shearing-size',
    );
  });
});

describe('scro', () => {
  it('drop to 1 hit point in place of 0, as often as printed', () => {
    const blow = b('adjust', { damage: [{ amount: 500, type: 'force' }] });
    const after = (creature, blows) => fight({ b: { creature } }, Array(blows).fill(blow)).b.hp;
    expect([1, 2].map((blows) => after('scro-fighter', blows))).toEqual([1, 0]);
    expect([3, 4, 7, 8].map((blows) => after('scro-ethics-committee', blows))).toEqual([1, 300, 1, 0]);
  });

  it('make their multiattack and three legendary attacks', () => {
    const attacks = (creature) => attacksIn(fight({ a: { creature }, rangeFt: 0 }, [FIRE]));
    expect(['scro-fighter', 'scro-accountant', 'scro-ethics-committee'].map(attacks)).toEqual([2, 3 + 3, 4 + 3]);
  });

  it('save with their printed bonuses', () => {
    const seiche = a('cast', { character: 'mage', spell: 'seiche', target: 'b' });
    const { events } = fight({ a: MAGE, b: { creature: 'scro-fighter' } }, [seiche]);
    expect(events.find(({ kind }) => kind === 'save').text).toContain('10 + 3');
  });
});

describe('spirit warriors', () => {
  it("grapple with a carnivore's claws, of which a bite may replace one", () => {
    const scene = { a: { creature: 'carnivore-spirit-warrior' }, rangeFt: 0 };
    const [claw, bite] = [
      { ...FIRE, weapon: 'claws', count: 1 },
      { ...FIRE, weapon: 'bite' },
    ];
    expect(fight(scene, [claw, bite]).b).toMatchObject({ conditions: ['grappled'], speedHexes: 0 });
    expect(barred(scene, [claw, bite, claw]).code).toBe('not-allowed');
  });

  it("vanish with a herbivore's camouflage, in place of its attacks", () => {
    const scene = { a: { creature: 'herbivore-spirit-warrior' } };
    expect(fight(scene, [a('camouflage')]).a.conditions).toEqual(['invisible']);
    expect(barred(scene, [a('camouflage'), { ...FIRE, weapon: 'longbow' }]).rule).toBe('sample-figures');
  });
});

it('lets an argosborn fire two eye beams a day', () => {
  const beam = [{ ...FIRE, weapon: 'eye-beam' }, ...END_ROUND];
  expect(barred({ a: { creature: 'argosborn-noble' }, rangeFt: 0 }, [beam, beam, beam]).path).toContain('/commands/6');
});

describe('ships with traits', () => {
  it('attacks on a wreckboat have disadvantage, and its own have advantage', () => {
    const odds = (attacker, target) =>
      calculate('wayfarer', 'attack-odds', { attacker, target, weapon: 'light-ballista' }).hitChance;
    const wreckboat = { hull: 'wreckboat', weapons: [{ id: 'light-ballista' }] };
    expect(odds(armed('light-ballista'), wreckboat)).toBeCloseTo(0.55 ** 2, 9);
    expect(odds(wreckboat, galleon())).toBeCloseTo(1 - 0.45 ** 2, 9);
    expect(calculate('wayfarer', 'upkeep', { ship: wreckboat, days: 900 }).warnings).toEqual([]);
  });

  it("no spell is cast in a mother ship's cone, while it has its crew", () => {
    const cast = a('cast', { character: 'mage', spell: 'shockwave' });
    const scene = { a: MAGE, b: { hull: 'mother-ship' } };
    expect(barred(scene, [cast]).rule).toBe('antimagic-cone');
    for (const change of [{ facing: 0 }, { crewLoss: 1 }])
      expect(fight(scene, [b('adjust', change), cast]).b.hp).toBe(350 - (38 - 20));
  });

  it("the bosun's whistle does not work in the Phlogiston", () => {
    const scene = { a: galleon({ magicItems: [{ id: 'bosuns-unseen-whistle' }] }), inFlow: true };
    expect(barred(scene, [a('use-item', { item: 'bosuns-unseen-whistle' })]).message).toContain('Phlogiston');
  });
});
