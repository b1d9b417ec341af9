import { a, b, barred, calc, duel, play, rounds, steps } from '../../../../test/support/concordance';
import { houseRule, quietContext, rolls } from '../../../../test/support/rules';
import { Encounter } from '../../core/encounter/encounter';
import { buildDesigns } from '../../core/encounter/muster';
import { rulesetNamed } from '../../registry';
import { reachOf } from './movement/course';

const armed = (id, count = 1) => ({ hull: 'wasp', weapons: [{ id, count }] });
const AT_CREW = a('fire', { aim: 'crew' });
const kindsOf = ({ events }) => events.map(({ kind }) => kind);

function started(setup) {
  const ruleset = rulesetNamed('concordance');
  const { combat } = ruleset;
  const ctx = quietContext(ruleset, 'seed');
  return { combat, ctx, ...Encounter.start(combat, setup, buildDesigns(combat, setup, ctx), ctx).live };
}

describe('concordance sailors', () => {
  it('keep their wounds, so that two light bolts fell one', () => {
    const setup = (...d10s) => ({ a: armed('light-ballista'), dice: { 20: d10s.map(() => 15), 10: d10s } });
    expect(play(setup(6), AT_CREW, rounds(1)).b).toMatchObject({ crew: 7, condition: { woundedHp: [5] } });
    expect(play(setup(6, 5), AT_CREW, rounds(1), AT_CREW).b.crew).toBe(6);
  });

  it('are worn down by a light jettison, by half on a save', () => {
    const setup = (...d10s) => ({ a: armed('light-jettison'), dice: { 20: [12], 10: d10s } });
    expect(play(setup(9), a('fire')).b.condition.woundedHp).toEqual([7]);
    expect(play(setup(9, 7), a('fire'), rounds(1), a('fire')).b.crew).toBe(6);
  });

  it('take doubled dice from a critical hit', () => {
    const shot = { attacker: armed('light-ballista'), target: { hull: 'wasp' }, weapon: 'light-ballista', aim: 'crew' };
    const answer = calc('attack', { ...shot, dice: rolls({ 20: [20], 10: [6, 5] }) });
    expect([answer.critical, answer.damageDealt, answer.condition.crewLost]).toEqual([true, 11, 1]);
    // Only 2d10 can reach 11, which it does 55 times in 100.
    expect(calc('attack-odds', shot).distribution.at(-1)).toEqual({ damage: 11, chance: 0.0275 });
  });

  it('fall one after another to a volley', () => {
    const setup = { a: armed('medium-ballista', 3), dice: { 20: [15, 15, 15], 10: [9, 9, 9, 9, 9, 9, 1, 1, 1] } };
    expect(play(setup, AT_CREW).b.condition).toMatchObject({ crewLost: 2, woundedHp: [8] });
  });

  it('meet debris as they would the jettison: its 10-foot radius holds 4 of 60', () => {
    const setup = {
      a: { hull: 'hammership', crew: { count: 60 } },
      hexes: 20,
      dice: { 10: [10, 10] },
      more: [{ key: 'c', side: 'b', ship: { hull: 'cog' }, position: { q: 0, r: -5 } }],
    };
    const sunk = { ship: 'c', action: 'adjust', hp: 0 };
    expect(play(setup, sunk, a('move', steps('ffff')), a('end-turn')).a.crew).toBe(56);
  });

  // 200 − 81 is under half of 240, which rolls on the table.
  const critical = (d20s, dice = {}) =>
    calc('damage', {
      target: { hull: 'wasp', crew: { count: 10 } },
      targetHp: 200,
      damage: [{ amount: 81 }],
      dice: rolls({ 20: d20s, ...dice }),
    });

  it('save at DC 12 or fall prone when the ship is shaken, two to a party', () => {
    expect(critical([6, 12, 11, 12, 11, 11]).effects.at(-1)).toMatchObject({ id: 'ship-shaken', amount: 6 });
  });

  it('save at DC 10 beside a deck casualty', () => {
    expect([10, 9].map((save) => critical([2, save]).condition.crewLost)).toEqual([1, 2]);
  });

  it('share the lot for an interior casualty with the helmsman', () => {
    const { condition } = critical([5, 10], { 11: [2], 4: [1] });
    expect([condition.crewLost, condition.helmsmenDown]).toEqual([undefined, 1]);
  });

  it('answer with disadvantage while most of them are prone, and get up in their turn', () => {
    const third = { key: 'c', side: 'a', ship: { hull: 'wasp' }, position: { q: 0, r: -4 }, facing: 3 };
    // Ship c acts before b. The critical hit shakes b, and every save fails.
    const setup = duel({ second: { loaded: true }, more: [third] });
    const commands = [
      a('fire'),
      a('end-turn'),
      { ship: 'c', action: 'move', ...steps('f') },
      { ship: 'c', action: 'end-turn' },
    ];
    const dice = rolls({ 20: [20, 1, 10, 20, 6] }, 'min');
    const { events, state } = calc('encounter', { ...setup, dice, commands });
    expect(events.findLast(({ kind }) => kind === 'attack').text).toMatch(/with disadvantage.*prone/);
    expect(state.ships[1].proneCrew).toBeUndefined();
  });

  it('leave their wounds behind with the battle, and no whole figure is fixed', () => {
    const wounded = { hull: 'wasp', condition: { woundedHp: [3], helmsmenDown: 1, ratingLossRounds: [4] } };
    const { combat, battle, ctx } = started(duel({ b: wounded }));
    expect(combat.shipAfter(battle.ships[1], wounded, ctx).condition).toEqual({});
  });
});

describe('a concordance hand does one job a turn', () => {
  const off = a('assign-crew', { weapon: 'heavy-ballista', crew: 0 });
  const sailorActions = ({ state }) => state.turn.remaining.find(({ id }) => id === 'sailor-actions').count;

  it('so gunners who have fired do not also work the rigging', () => {
    expect([sailorActions(play({}, off)), sailorActions(play({}, a('fire'), off))]).toEqual([7, 3]);
  });

  it('so gunners who leave a weapon take their loading back', () => {
    expect(play({}, off).a.weapons[0].actionsNeeded).toBe(8);
  });

  it('so sailors who gave the MP do not also throw hooks', () => {
    // A wasp needs 3 sailors for 2 MP, and one for 1.
    expect(['rf', 'rrf'].map((path) => sailorActions(play({}, a('move', steps(path)))))).toEqual([2, 0]);
  });

  it('so those who put a fire out do nothing else that turn', () => {
    const lit = a('adjust', { conditions: ['on-fire'] });
    expect(sailorActions(play({}, lit, a('fight-fire'), rounds(1)))).toBe(2);
  });

  const grappled = (target, d20s = []) => ({ b: target, hexes: 0, dice: { 20: [19, 19, ...d20s] } });
  const boarding = (crew) => [a('ready-boarders'), a('grapple', { count: 2 }), a('board', { crew })];

  it('so boarders leave their posts until the deck fight is over', () => {
    const setup = grappled({ hull: 'wasp' });
    expect(barred(setup, boarding(7), a('fire')).message).toMatch(/no team/);
    const losses = [{ ship: 'a', count: 2 }];
    expect(play(setup, boarding(7), a('resolve-boarding', { losses })).a).toMatchObject({ crew: 5 });
    expect(kindsOf(play(setup, boarding(7), a('resolve-boarding', { losses })))).toContain('crew');
  });

  it('and boarders cut netting at AC 10 and 5 hit points', () => {
    const netted = { hull: 'wasp', modifications: [{ id: 'netting' }] };
    const cut = (damage) => play({ ...grappled(netted, [8]), dice: { 20: [19, 19, 8], 6: [damage] } }, boarding(1));
    expect([kindsOf(cut(4)).at(-1), kindsOf(cut(5)).at(-1)]).toEqual(['net-holds', 'net-cut']);
  });
});

describe('a concordance crash', () => {
  it('can be evaded at DC 20, with MP', () => {
    expect([18, 17].map((face) => play({ dice: { 20: [face] } }, a('crash')).b.hp)).toEqual([240, 120]);
  });

  it('costs each of two equals half its hit points, or under the house rule the mover alone', () => {
    const hp = (rules) => play(rules, a('crash')).state.ships.map((ship) => ship.hp);
    expect([hp({}), hp(houseRule('crash', 'mover-crashes'))]).toEqual([
      [120, 120],
      [120, 0],
    ]);
  });

  it('deals its 6d10 to the helmsman too, halved by a DC 15 save', () => {
    const ship = { hull: 'wasp', pilot: { hp: 40, constitutionSaveBonus: 3 } };
    const after = (save) => calc('crash', { ship, deliberate: true, dice: rolls({ 20: [save] }, 'max') }).condition;
    expect([after(12).helmsmanDamage, after(11).helmsmenDown]).toEqual([30, 1]);
  });
});

describe('a concordance fire from a critical hit', () => {
  it('does no damage in its first round, though the ship has yet to act', () => {
    const setup = { dice: { 20: [20, 19] } };
    expect(play(setup, a('fire'), a('end-turn')).b.hp).toBe(240);
    expect(play(setup, a('fire'), a('end-turn'), b('end-turn'), a('end-turn')).b.hp).toBe(239);
  });
});

describe('the concordance log', () => {
  it('says why a weapon stays silent when all are told to fire', () => {
    const ship = { hull: 'wasp', weapons: [{ id: 'light-ballista' }, { id: 'medium-ballista' }] };
    const { events } = play({ a: ship, hexes: 5 }, a('fire'));
    expect(events.find(({ kind }) => kind === 'not-fired').text).toMatch(/reaches 4 hexes/);
  });
});

describe('the reach of a concordance move', () => {
  it('is every place that a legal path ends at', () => {
    const setup = duel({ first: { shipRating: 2 }, second: { shipRating: 2 }, hexes: 20 });
    const { combat, battle, ctx } = started(setup);
    const [ship] = combat.waitingOn(battle);
    const keyOf = (path) => {
      const copy = started(setup).battle;
      const moved = copy.ships[ship.index];
      combat.actions.move.apply(copy, moved, { path }, ctx);
      return [moved.q, moved.r, moved.facing].join();
    };
    const legal = (path) => !combat.actions.move.refuse(battle, ship, { path }, ctx);
    // Two SR, two MP and the free turn pay for five steps at most.
    let paths = [[]];
    const ends = new Set();
    for (let length = 0; length < 5; length++) {
      paths = paths.flatMap((path) => ['forward', 'reverse', 'left', 'right'].map((step) => [...path, step]));
      for (const path of paths.filter(legal)) ends.add(keyOf(path));
    }
    ends.delete([ship.q, ship.r, ship.facing].join());
    const reach = reachOf(battle, ship);
    expect(reach.map(({ q, r, facing }) => [q, r, facing].join()).sort()).toEqual([...ends].sort());
    expect(reach.every(({ path }) => legal(path))).toBe(true);
  });
});
