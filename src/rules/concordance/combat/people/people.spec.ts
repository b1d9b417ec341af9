import { a, b, barred, calc, duel, idsOf, play, rounds, steps } from '../../../../../test/support/concordance';
import { rolls } from '../../../../../test/support/rules';
import { concordance } from '../../index';

/** +6 to hit, and DC 14. */
const MAGE = { key: 'mage', level: 5, hp: 30, abilities: { int: 16 }, spellSlots: [4, 3, 2] };
const PILOT = { ...MAGE, key: 'pilot' };
const HERO = { key: 'hero', level: 5, hp: 40, ac: 15, abilities: { dex: 14, con: 14 } };
const wasp = (...characters) => ({ hull: 'wasp', characters });
const cast = (spell, more = {}) => a('cast-spell', { character: 'mage', spell, ...more });
const hurtBy = (...d20s) => ({ b: wasp(HERO), dice: { 20: d20s, 10: [4, 4, 4, 4, 4] } });
const hits = ({ events }) => events.find(({ kind }) => kind === 'attack').data.hit;
const recordOf = (setup, ...commands) => {
  const game = concordance.start(duel(setup));
  for (const command of commands) game.play(command);
  return game.ships().map(({ ship }) => ship);
};

describe('a hand weapon with no target named', () => {
  const shoot = a('personal-attack', { character: 'hero', weapon: 'crossbow' });

  it('is told that the enemy is too far', () => {
    expect(barred({ a: wasp(HERO), hexes: 2 }, shoot).rule).toBe('hex-size');
  });

  it('takes an enemy in its own hex before one in the next', () => {
    const more = [{ key: 'c', side: 'b', ship: wasp(), position: { q: 0, r: 0 }, facing: 0 }];
    const { events } = play({ a: wasp(HERO), hexes: 1, more }, shoot);
    expect(events.find(({ kind }) => kind === 'personal-attack').target).toBe('c');
  });
});

describe('named people aboard a concordance ship', () => {
  it('Deck Crew Casualty: the one who is struck takes the damage of the attack', () => {
    const setup = hurtBy(20, 2, 20);
    expect(play({ ...setup, dice: { ...setup.dice, 8: [1] } }, a('fire')).b.characters[0].hp).toBe(40 - 20);
  });

  it('Deck Crew Casualty: a bystander takes it on a failed DC 10 Dexterity save', () => {
    const hp = (save) => {
      const setup = hurtBy(20, 2, 20, save);
      return play({ ...setup, dice: { ...setup.dice, 8: [5] } }, a('fire')).b.characters[0].hp;
    };
    expect([hp(7), hp(8)]).toEqual([20, 40]);
  });

  it('Ship Shaken: a failed DC 12 save leaves a character prone until the ship has its turn', () => {
    const setup = (save) => hurtBy(20, 6, 20, 20, 20, 20, save);
    const conditions = (...args) => play(...args).b.characters[0].conditions;
    expect([conditions(setup(9), a('fire')), conditions(setup(10), a('fire'))]).toEqual([['prone'], []]);
    expect(conditions(setup(9), a('fire'), a('end-turn'))).toEqual([]);
  });

  it('Radius: a jettison catches a character, for half on a DC 12 save', () => {
    const setup = { a: { hull: 'wasp', weapons: [{ id: 'light-jettison' }] }, b: wasp(HERO) };
    const hp = (save) => play({ ...setup, dice: { 10: [9], 20: [1, save] } }, a('fire')).b.characters[0].hp;
    expect([hp(9), hp(10)]).toEqual([31, 36]);
  });

  it('Targeted: a ballista picks out a character, and a 20 doubles its dice', () => {
    const shot = a('fire', { aim: 'crew', targetCharacter: 'hero' });
    const hp = (roll) => play({ b: wasp(HERO), dice: { 20: [roll] } }, shot).b.characters[0].hp;
    expect([hp(8), hp(9), hp(20)]).toEqual([40, 35, 30]);
  });

  it('Crashes: everyone aboard takes 6d10, or half on a DC 15 Constitution save', () => {
    const ship = { ...wasp(HERO), pilot: { hp: 70 }, crew: { count: 0 } };
    const after = (save) =>
      calc('crash', { ship, deliberate: true, dice: rolls({ 20: [1, save], 10: Array(6).fill(5) }, 'min') });
    expect([12, 13].map((save) => after(save).characters[0].hp)).toEqual([10, 25]);
    expect([after(12).condition.helmsmanDamage, idsOf(after(12).effects)]).toEqual([
      30,
      expect.arrayContaining(['helmsman-hurt', 'character-hurt']),
    ]);
  });

  it('lending-a-hand: a gunner lays a weapon for +1, and anyone can be its missing hand', () => {
    const gunner = wasp({ ...HERO, stations: ['guns'] });
    const lend = a('lend-hand', { character: 'hero', weapon: 'heavy-ballista' });
    const setup = { a: gunner, b: { hull: 'elven-man-o-war' }, dice: { 20: [7] } };
    expect([play(setup, a('fire')), play(setup, lend, a('fire'))].map(hits)).toEqual([false, true]);
    const short = { a: { ...wasp(HERO), crew: { count: 6 } } };
    expect([play(short), play(short, lend)].map(({ a }) => a.weapons[0].ready)).toEqual([false, true]);
    expect(barred({ a: gunner }, lend, lend).path).toBe('/commands/1/character');
  });

  it('lending-a-hand: a character takes a die from a fire, or makes up the rigging', () => {
    const lend = a('lend-hand', { character: 'hero' });
    const burning = { a: { ...wasp(HERO), condition: { fireDice: 0 } } };
    expect(play(burning, lend, rounds(1)).a.condition.fireDice).toBe(1);
    const short = { a: { ...wasp(HERO), crew: { count: 2 } } };
    expect([play(short), play(short, lend)].map(({ a }) => a.maneuverabilityPoints)).toEqual([1, 2]);
  });
});

describe('a concordance helmsman who is a character', () => {
  const fall = a('adjust', { character: 'pilot', hp: 0 });

  it('leaves the helm at 0 hit points, and takes it again when healed', () => {
    const setup = { a: wasp(PILOT, MAGE) };
    expect(play(setup, fall).a).toMatchObject({ shipRating: 0, conditions: ['unpowered'] });
    expect(play(setup, fall, cast('healing-word', { targetCharacter: 'pilot' })).a.shipRating).toBe(1);
  });

  it('is relieved by a co-pilot, without the boost', () => {
    expect(play({ a: { ...wasp(PILOT), coPilots: [{}] } }, fall).a.shipRating).toBe(1);
  });

  it('Spelljammer Shock: is woken by healing, but stays unattuned', () => {
    const setup = { b: wasp(PILOT, MAGE), dice: { 20: [20, 20, 14] } };
    expect(play(setup, a('fire')).b.characters[0].conditions).toEqual(['unconscious']);
    const heal = b('cast-spell', { character: 'mage', spell: 'cure-wounds', targetCharacter: 'pilot' });
    const woken = play(setup, a('fire'), a('end-turn'), heal).b;
    expect([woken.characters[0].conditions, woken.shipRating]).toEqual([[], 0]);
  });

  it('Standard Helm: pays for a boost with their own slots, which the record keeps', () => {
    const setup = { a: wasp(PILOT), first: { shipRating: 1 } };
    // SR 4 costs a 16-ton ship five levels: a third-level slot and a second.
    expect(recordOf(setup, a('boost', { shipRating: 4 }))[0].characters[0].spellSlots).toEqual([4, 2, 1]);
    expect(barred({ ...setup, a: wasp({ ...PILOT, spellSlots: [1] }) }, a('boost', { shipRating: 2 })).rule).toBe(
      'helm-boost',
    );
  });
});

describe('spells against a concordance ship', () => {
  const near = (target, more = {}) => ({ a: wasp(MAGE), b: { hull: target }, hexes: 1, ...more });

  it('Fire: a fireball passes the threshold of wood, and burns on with its own dice', () => {
    const { a: caster, b: burnt } = play(near('wasp'), cast('fireball'));
    expect([burnt.hp, burnt.condition.fireDice, caster.characters[0].spellSlots]).toEqual([232, 8, [4, 3, 1]]);
    expect(play(near('damselfly'), cast('fireball')).b.condition).not.toHaveProperty('fireDice', 8);
  });

  it('Damage Threshold: stone has none against thunder', () => {
    const setup = near('beholder-tyrant-ship', { hexes: 0 });
    expect(play(setup, cast('shatter')).b.hp).toBe(500 - 3);
  });

  it('hex-size: 120 feet of spell do not reach the next hex', () => {
    expect(barred(near('wasp'), cast('fire-bolt')).message).toMatch(/reaches 120 feet/);
  });

  it('Critical Hits: a spell scores none on a hull', () => {
    expect(play(near('wasp', { hexes: 0, dice: { 20: [20] } }), cast('fire-bolt')).b.hp).toBe(240 - 2);
  });

  it('Repair Vessel: takes a slot of a caster who lists them', () => {
    const setup = { a: { ...wasp({ ...MAGE, spellSlots: [0, 1] }), condition: { hp: 200 } } };
    expect(play(setup, cast('repair-vessel')).a).toMatchObject({ hp: 203, characters: [{ spellSlots: [0, 0] }] });
    expect(barred(setup, cast('repair-vessel'), rounds(1), cast('repair-vessel')).rule).toBe('casting');
  });

  it('Long-Range Combat: a dagger is thrown into the next hex, and a sword needs a grapple', () => {
    const dagger = { name: 'Dagger', attackBonus: 11, damage: [{ dice: '3' }], rangeFt: { normal: 20, long: 60 } };
    const thrower = { a: wasp({ ...HERO, attacks: [dagger] }), hexes: 1, dice: { 20: [20, 2] } };
    expect(play(thrower, a('personal-attack', { character: 'hero' })).b.condition.woundedHp).toEqual([8]);
    const sword = a('personal-attack', { character: 'hero', weapon: 'Sword' });
    expect(barred({ a: wasp(HERO), hexes: 0 }, sword).rule).toBe('personal-attacks');
  });
});

describe('a concordance deck fight that is rolled', () => {
  function fight(crew, defender) {
    const setup = duel({ a: { hull: 'wasp', crew: { count: 16 } }, b: defender, hexes: 1 });
    const commands = [b('hold-fire'), a('ready-boarders'), a('move', steps('f')), a('grapple'), a('board', { crew })];
    const { state } = calc('encounter', {
      ...setup,
      dice: rolls({ 20: [20, 10] }, 'max'),
      commands: [...commands, a('resolve-boarding', { roll: true })],
    });
    return { state, a: state.ships[0] };
  }

  it('Grappling and Boarding: beaten defenders surrender', () => {
    expect(fight(12, { hull: 'wasp', crew: { count: 2 } }).state.outcome).toEqual({ winner: 'a', reason: 'captured' });
  });

  it('Grappling and Boarding: beaten boarders go back to their ship, and only they are lost', () => {
    const { state, a: boarder } = fight(2, wasp({ ...HERO, level: 12, hp: 100 }));
    expect([state.outcome, boarder.boarders]).toEqual([undefined, undefined]);
    expect([14, 15]).toContain(boarder.crew);
  });
});
