import { a, b, barred, play, rounds, steps } from '../../../../../test/support/concordance';
import { houseRule } from '../../../../../test/support/rules';

const armed = (weapon, count?) => ({
  hull: 'wasp',
  weapons: [{ id: 'heavy-ballista', ...weapon }],
  ...(count && { crew: { count } }),
});
const attacks = ({ events }) => events.filter(({ kind }) => kind === 'attack');
const FULL_HIT = { 20: [15], 10: [10, 10, 10, 10, 10] };

/** The rounds, of the first six, in which `a` can fire. */
function firingRounds(setup) {
  const commands = [];
  const fired = [];
  for (let round = 1; round <= 6; round++) {
    if (play(setup, commands).a.weapons[0].ready) {
      fired.push(round);
      commands.push(a('fire'));
    }
    commands.push(...rounds(1));
  }
  return fired;
}

describe('concordance weapon teams', () => {
  it('fires once a round with a full team', () => {
    expect(firingRounds({})).toEqual([1, 2, 3, 4, 5, 6]);
    expect(barred({}, a('fire'), a('fire')).rule).toBe('weapon-crew-shortage');
  });

  it('plays weapon-crew-shortage with or without an action for each missing member', () => {
    const short = { a: armed({}, 3 + 2) };
    expect(firingRounds(short)).toEqual([3, 6]);
    expect(firingRounds({ ...short, ...houseRule('weapon-crew-shortage', 'no-extra-actions') })).toEqual([2, 4, 6]);
  });

  it('carries work over, and lets a specialist stand in for one member', () => {
    expect(firingRounds({ a: armed({}, 3 + 3) })).toEqual([2, 4, 5]);
    expect(firingRounds({ a: armed({ specialist: true }, 3 + 3) })).toHaveLength(6);
  });

  it('costs MP to take sailors off the rigging', () => {
    expect(play({ a: armed({}, 5) }, a('assign-crew', { weapon: 'heavy-ballista' })).a).toMatchObject({
      sailors: 1,
      maneuverabilityPoints: 1,
    });
  });

  it('works all like weapons with one command, until the shot runs out', () => {
    const setup = { a: { hull: 'dwarven-citadel', ammunition: [{ id: 'catapult-stone', count: 3 }] } };
    expect(attacks(play(setup, a('fire', { weapon: 'heavy-ballista' })))).toHaveLength(4);
    expect(attacks(play(setup, a('fire', { weapon: 'heavy-catapult' })))).toHaveLength(3);
  });
});

describe('concordance fields of fire', () => {
  const at = (q, r, arcs?, more = {}) => ({
    second: { position: { q, r } },
    ...(arcs && houseRule('firing-arcs', arcs)),
    ...more,
  });
  const d20s = (setup) => attacks(play(setup, a('fire')))[0].rolls.length;

  it('plays firing-arcs along a line, in a wedge, or anywhere', () => {
    expect(barred(at(1, -2), a('fire')).rule).toBe('firing-arcs');
    expect(d20s(at(2, -2, 'fields-of-fire'))).toBe(1);
    expect(barred(at(2, -1, 'fields-of-fire'), a('fire')).rule).toBe('firing-arcs');
    expect(d20s(at(0, 2, 'none'))).toBe(1);
  });

  it('gives advantage dead ahead under fields-of-fire, and frees side weapons', () => {
    expect(d20s(at(0, -2, 'fields-of-fire'))).toBe(2);
    expect(d20s(at(-2, 0, 'fields-of-fire', { a: armed({ facing: 1 }) }))).toBe(1);
  });

  it('fires along a chosen facing, or anywhere from a turret', () => {
    expect(d20s(at(2, 0, undefined, { a: armed({ facing: 2 }) }))).toBe(1);
    expect(d20s(at(1, 1, undefined, { a: armed({ turret: true }) }))).toBe(1);
  });
});

describe('concordance shots in battle', () => {
  it('lets a miss fly on, and attack what it meets with disadvantage', () => {
    const more = [{ key: 'c', side: 'a', ship: { hull: 'cog' }, position: { q: 0, r: -8 } }];
    const round = [...rounds(1), { ship: 'c', action: 'end-turn' }];
    const setup = { more, dice: { ...FULL_HIT, 20: [2, 20, 7] } };
    const { c, state } = play(setup, a('fire'), round, round);
    expect([c.hp, state.hazards]).toEqual([216 - 50, []]);
  });

  it('drops a stray shot 26 hexes from every ship', () => {
    expect([8, 9].map((count) => play({}, a('fire'), rounds(count)).state.hazards.length)).toEqual([1, 0]);
  });

  it('has the ship whose hex is entered fire back with what is ready, as its shot for the round', () => {
    const entered = [a('move', steps('fff')), a('end-turn')];
    expect(attacks(play({}, entered))).toEqual([]);
    expect(play({ second: { loaded: true }, dice: FULL_HIT }, entered).a.hp).toBe(190);
    expect(barred({ second: { loaded: true } }, entered, b('fire')).rule).toBe('weapon-crew-shortage');
    expect(attacks(play({ second: { loaded: true } }, b('hold-fire'), entered))).toEqual([]);
  });

  it('lets the mover fire first, and stops a ship that is destroyed in passing', () => {
    const setup = { a: { hull: 'wasp', condition: { hp: 50 } }, second: { loaded: true }, dice: FULL_HIT };
    expect(play(setup, a('move', steps('fffff'))).a).toMatchObject({ out: 'destroyed', position: { q: 0, r: -3 } });
    expect(attacks(play(setup, a('move', steps('fff')), a('fire'))).map(({ ship }) => ship)).toEqual(['a']);
  });

  it('wrecks a weapon that a ballista picks out', () => {
    const setup = { b: { hull: 'caravel' }, dice: FULL_HIT };
    expect(barred(setup, a('fire', { aim: 'weapon' }), a('end-turn'), b('fire')).message).toMatch(/destroyed/);
  });

  it('lowers the AC of a ship that hovers in the air', () => {
    const setup = { setting: 'air', hexes: 10 };
    const { a: moved, b: still } = play(setup, a('move', steps('f')), rounds(1));
    expect([moved.ac, still.ac]).toEqual([16, 14]);
  });
});

describe('concordance characters', () => {
  const FIREBALL = {
    spell: 'fireball',
    damageDice: [{ dice: '8d6', type: 'fire' }],
    rangeFt: 150,
    radiusFt: 20,
    save: { ability: 'dex', dc: 15 },
    ignites: true,
  };

  it('reaches a hex with 150 feet of spell, burns hull and crew, and lights a fire', () => {
    expect(barred({ hexes: 2 }, a('cast-spell', FIREBALL)).message).toMatch(/reaches 150 feet/);
    const { b: burnt } = play(
      { hexes: 1, dice: { 6: [2, 2, 2, 2, 2, 2, 2, 2], 20: [15, 15] } },
      a('cast-spell', FIREBALL),
    );
    expect(burnt).toMatchObject({ hp: 224, crew: 3, condition: { fireDice: 8, lostMaterialHp: 16 } });
  });

  it('shoots a bow into the next hex with disadvantage, and scores no critical hit', () => {
    const bow = a('personal-attack', { damageDice: [{ dice: '20', type: 'piercing' }] });
    expect(play({ hexes: 1, dice: { 20: [20, 20] } }, bow).b.hp).toBe(220);
    expect(play({ hexes: 1, dice: { 20: [20, 2] } }, bow).b.hp).toBe(240);
    expect(barred({ hexes: 1 }, bow, bow).path).toBe('/commands/1/character');
  });

  it('casts repair vessel at will, and mending once an hour', () => {
    const setup = { a: { hull: 'wasp', condition: { hp: 200 } }, dice: { 10: [5, 6, 7] } };
    expect(play(setup, a('cast-spell', { spell: 'Repair Vessel', slotLevel: 2 })).a.hp).toBe(218);
    const mend = a('cast-spell', { spell: 'mending' });
    expect(barred({ a: setup.a }, mend, rounds(1), mend).rule).toBe('Repairs');
  });
});
