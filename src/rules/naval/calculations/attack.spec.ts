import { calculate, houseRule, refusal, rolls } from '../../../../test/support/rules';

const carrying = (id, count = 1, hull = 'sailing-ship') => ({ hull, weapons: [{ id, count }] });
const shot = (weapon, more) => ({
  attacker: carrying(weapon, more.count),
  target: { hull: 'junk' },
  weapon,
  rangeFt: 100,
  ...more,
});
const attack = (weapon, more = {}) =>
  calculate('naval', 'attack', { dice: { mode: 'average' }, ...shot(weapon, more) });
const hit = (target, damage, more = {}) =>
  calculate('naval', 'damage', {
    target,
    damage: damage.map(([amount, type]) => ({ amount, type })),
    dice: { mode: 'max' },
    ...more,
  });
const effectsOf = ({ effects }) => effects.map(({ id }) => id);

describe('damage', () => {
  it('threshold: less deals nothing, and equal deals all', () => {
    expect([9, 10].map((amount) => hit({ hull: 'warship' }, [[amount, 'piercing']]).damageDealt)).toEqual([0, 10]);
  });

  it('threshold: ignores poison and psychic damage, which a sailor feels', () => {
    const damage = [
      [4, 'poison'],
      [4, 'psychic'],
      [4, 'cold'],
    ];
    expect(hit({ hull: 'junk' }, damage).damageDealt).toBe(0);
    expect(hit({ hull: 'junk' }, damage, { aim: 'crew' })).toMatchObject({
      damageDealt: 11,
      effects: [{ id: 'crew-lost' }],
    });
  });

  it('halves a ranged weapon before the threshold', () => {
    const dealt = (amount) => hit({ hull: 'junk' }, [[amount, 'piercing']], { dealtBy: 'ranged-weapon' }).damageDealt;
    expect([dealt(9), dealt(11)]).toEqual([0, 5]);
  });

  it('doubles acid on sails, which break at half', () => {
    const answer = hit({ hull: 'junk' }, [[90, 'acid']], { aim: 'rigging' });
    expect(answer).toMatchObject({
      damageDealt: 180,
      effects: [{ id: 'rigging-broken' }],
      condition: { riggingHp: 180 },
    });
  });

  it("hits a rowboat's oars when its helm is aimed at", () => {
    expect(hit({ hull: 'rowboat' }, [[6, 'slashing']], { aim: 'helm' }).condition.oarsHp).toBe(14);
  });

  it('sinks at 0, and sooner for each further hit above 25', () => {
    const first = hit({ hull: 'junk' }, [[80, 'force']], { targetHp: 30 });
    expect(first).toMatchObject({ damageDealt: 30, effects: [{ id: 'sinking', rounds: 10 }] });
    const again = (amount) =>
      hit({ hull: 'junk', condition: first.condition }, [[amount, 'force']]).condition.sinkingRounds;
    expect([again(25), again(26)]).toEqual([10, 9]);
  });

  it('fire-dc: the DC is the damage, or 10 more', () => {
    const burn = (more) => effectsOf(hit({ hull: 'junk' }, [[16, 'fire']], { dice: rolls({ 20: [10] }), ...more }));
    expect(burn({})).toEqual([]);
    expect(burn(houseRule('fire-dc', 'ten-plus-damage'))).toEqual(['on-fire']);
  });

  it('fails the save without a roll when there is no crew', () => {
    const answer = hit({ hull: 'junk', crew: { count: 0 } }, [[5, 'fire']]);
    expect([effectsOf(answer), answer.rolls]).toEqual([['on-fire'], []]);
  });
});

describe('siege engines', () => {
  it('gives ten light catapults the printed broadside of 220', () => {
    expect(attack('light-catapult', { count: 10 })).toMatchObject({ damageRolled: 220, targetHp: 680 });
  });

  it('siege-dice: ten light ballistas deal 165, or 135 on the original dice', () => {
    expect(attack('light-ballista', { count: 10 }).damageDealt).toBe(165);
    expect(attack('light-ballista', { count: 10, ...houseRule('siege-dice', 'pathfinder') }).damageDealt).toBe(135);
  });

  it('broadside-total: rounds once, and is never critical', () => {
    expect(attack('light-ballista', { count: 3, dice: { mode: 'max' } })).toMatchObject({
      critical: false,
      damageDealt: 49,
    });
  });

  it('broadside-total: takes the worst gunner', () => {
    const attacker = {
      hull: 'junk',
      weapons: [
        { id: 'light-ballista', gunnerBonus: 9 },
        { id: 'light-ballista', gunnerBonus: -9 },
      ],
    };
    expect(attack('light-ballista', { attacker, count: 2 }).hit).toBe(false);
  });

  it('siege-attack: a natural 1 misses, and long range takes the lower die', () => {
    expect(attack('light-ballista', { dice: rolls({ 20: [1] }) }).hit).toBe(false);
    expect(attack('light-ballista', { rangeFt: 121, dice: rolls({ 20: [20, 1] }) }).hit).toBe(false);
  });

  it('lets a firedrake hit without a roll, for half on a save', () => {
    const flame = (save) => attack('firedrake', { rangeFt: 60, dice: rolls({ 20: [save] }, 'average') }).damageDealt;
    expect([flame(8), flame(9)]).toEqual([21, 10]);
  });

  it('gives an engine +2 AC on deck and +5 in a castle', () => {
    const chance = (target) =>
      calculate('naval', 'attack-odds', shot('light-ballista', { target, aim: 'weapon' })).hitChance;
    const warship = carrying('light-ballista', 1, 'warship');
    expect([chance(warship), chance({ ...warship, modifications: [{ id: 'firing-castles' }] })]).toEqual([0.5, 0.35]);
  });

  it.each([
    ['past long range', 'light-ballista', { rangeFt: 481 }, '/rangeFt'],
    ['inside minimum range', 'light-catapult', { rangeFt: 30 }, '/rangeFt'],
    ['with more than one side holds', 'light-ballista', { count: 15 }, '/count'],
    ['as a broadside at the helm', 'light-ballista', { count: 2, aim: 'helm' }, '/aim'],
    ['as a broadside of firedrakes', 'firedrake', { count: 2, rangeFt: 30 }, '/weapon'],
    ['with the wrong shot', 'light-ballista', { ammunition: 'alchemists-fire' }, '/ammunition'],
    ['at oars that are not there', 'light-ballista', { aim: 'oars' }, '/aim'],
    ['at total cover', 'light-ballista', { aim: 'crew', deckCover: 'port' }, '/aim'],
    ['from a corvus', 'corvus', {}, '/weapon'],
  ])('refuses a shot %s', (_what, weapon, more, path) => {
    expect(refusal('naval', 'attack', shot(weapon, more))).toMatchObject({ code: 'not-allowed', path });
  });
});

describe('ram-damage', () => {
  const run = (more = {}) => ({
    attacker: { hull: 'galley' },
    target: { hull: 'keelboat' },
    weapon: 'ram',
    rangeFt: 0,
    ...more,
  });
  const ram = (face, more = {}) =>
    calculate('naval', 'attack', run({ dice: rolls({ 20: [face] }, 'average'), ...more }));

  it('doubles at a margin of 5 and stops the target at 10, while the rammer takes half the plain roll', () => {
    const rams = [5, 6, 11, 16].map((face) => ram(face));
    expect(rams.map(({ damageDealt, attackerDamage }) => [damageDealt, attackerDamage])).toEqual([
      [0, 0],
      [36, 18],
      [72, 18],
      [72, 18],
    ]);
    expect(rams.map(effectsOf)).toEqual([[], [], [], ['stopped', 'grappled']]);
  });

  it('adds 2d8 for a fitted ram, which spares its ship', () => {
    const attacker = { hull: 'galley', modifications: [{ id: 'ram' }] };
    expect(ram(6, { attacker })).toMatchObject({ damageDealt: 45, attackerDamage: 0 });
  });

  it('maneuver-dc: counts the pilot once, or sets size against size', () => {
    const target = { hull: 'keelboat', pilot: { checkBonus: 3 } };
    expect([8, 9].map((face) => ram(face, { target }).hit)).toEqual([false, true]);
    const bySize = { target: { ...target, hull: 'junk' }, ...houseRule('maneuver-dc', 'size-bonus') };
    expect([12, 13].map((face) => ram(face, bySize).hit)).toEqual([false, true]);
  });

  it('has exact odds: a quarter of rams deal 36 on average and half deal 72', () => {
    expect(calculate('naval', 'attack-odds', run())).toMatchObject({
      hitChance: 0.75,
      criticalChance: 0,
      expectedDamage: 45,
    });
  });

  it('needs a run of 30 feet and half a crew', () => {
    expect(refusal('naval', 'attack', run({ speedFt: 20 })).path).toBe('/speedFt');
    expect(refusal('naval', 'attack', run({ attacker: { hull: 'junk', crew: { count: 4 } } })).rule).toBe('Crew');
  });
});
