import { at, NORTH, table } from '../../../../../test/support/naval-table';
import { quietContext } from '../../../../../test/support/rules';
import { Encounter } from '../../../core/encounter/encounter';
import { buildDesigns } from '../../../core/encounter/muster';
import { rulesetNamed } from '../../../registry';

const naval = rulesetNamed('naval');

function outcomes(ship, tactics, runs) {
  const ships = [
    { key: 'a', side: 'a', ship, tactics },
    { key: 'b', side: 'b', ship, skill: 'green' },
  ];
  const setup = { ships, autopilot: ['a', 'b'] };
  return Array.from({ length: runs }, (_, run) => {
    const ctx = quietContext(naval, `${run}`);
    return Encounter.start(naval.combat, setup, buildDesigns(naval.combat, setup, ctx), ctx).battle.outcome;
  });
}

it('settles nine in ten duels of unarmed hulls by ramming', () => {
  const all = naval.catalog.list('hulls').flatMap(({ id }) => outcomes({ hull: id }, 'destroy', 5));
  expect(all.filter(({ winner }) => winner).length).toBeGreaterThanOrEqual(0.9 * all.length);
});

it.each([
  ['board', 'captured'],
  ['flee', 'escaped'],
])('ends most battles as the tactic %s intends', (tactics, intended) => {
  const ship = { hull: 'junk', weapons: [{ id: 'light-ballista', count: 2 }] };
  expect(outcomes(ship, tactics, 10).filter(({ reason }) => reason === intended).length).toBeGreaterThan(5);
});

it('fights a fire', () => {
  const game = table([at(0, 0, NORTH, { hull: 'junk', condition: { onFire: true } }), at(9, 0, NORTH, 'junk')], {
    autopilot: ['a'],
  });
  expect(game.ship('a')).toMatchObject({ hp: 900, conditions: [] });
});

it('strikes when it is helpless under fire, though its nearest enemy is silent', () => {
  const wreck = { hull: 'junk', condition: { helmHp: 0 } };
  const gunship = { hull: 'warship', weapons: [{ id: 'light-ballista', count: 2 }] };
  const enemies = [
    at(-2, 0, NORTH, wreck, { side: 'them' }),
    at(4, 0, NORTH, gunship, { side: 'them', skill: 'green' }),
  ];
  const { events } = table([at(0, 0, NORTH, wreck), ...enemies], { autopilot: ['a', 'c'] }).skipTo(2);
  expect(events.filter(({ kind }) => kind === 'surrendered').map(({ ship }) => ship)).toEqual(['a']);
});

it('tells a ship that is left to coast from one that cannot steer', () => {
  const textFor = (condition) =>
    table([at(0, 0, NORTH, { hull: 'junk', condition }), at(9, 0, NORTH, 'junk')])
      .skipTo(2)
      .events.find(({ kind }) => kind === 'uncontrolled').text;
  expect([textFor({}), textFor({ helmHp: 0 })]).toEqual([
    'a is left to coast, and slows to 0 ft.',
    'a is uncontrolled, and slows to 0 ft.',
  ]);
});

describe('a fleeing boat', () => {
  const boat = { hull: 'ships-boat', pilot: { checkBonus: 10 }, crew: { count: 5 } };
  // The enemy wins the upper hand and declines it, so the boat sails from where it is.
  const flees = (enemy) =>
    table([at(0, 0, NORTH, boat, { tactics: 'flee' }), enemy], { autopilot: ['a'], dice: { 20: [10, 10, 1, 20] } });

  it('makes way at top speed, with its spare hand to help', () => {
    const kinds = flees(at(0, 9, NORTH, 'junk')).events.map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(['help', 'make-way']));
  });

  it('shears the oars of a rowboat alongside', () => {
    expect(flees(at(1, 0, NORTH, 'rowboat')).ship('b').oarsHp).toBe(10);
  });
});

describe('a veteran', () => {
  const guns = (place) => ({ id: 'light-catapult', count: 5, place });
  const frigate = { hull: 'sailing-ship', pilot: { checkBonus: 6 }, weapons: [guns('port'), guns('starboard')] };
  const shots = ({ events }) => events.filter(({ ship, kind }) => ship === 'a' && /attack|broadside/.test(kind));
  const abeam = (enemy, more = {}) =>
    table([at(0, 0, NORTH, frigate, more), at(4, 0, NORTH, enemy)], { autopilot: ['a'] });

  it('shoots away the wheel first, where a green captain fires at the hull', () => {
    expect(shots(abeam('warship').skipTo(2))[0].text).toContain('at the tiller');
    expect(shots(abeam('warship', { skill: 'green' }).skipTo(2))[0].text).toContain('at the hull');
  });

  it('spares the wheel of an enemy abeam once its own is gone, so that they do not both lie at rest', () => {
    const game = table([at(0, 0, NORTH, { ...frigate, condition: { helmHp: 0 } }), at(4, 0, NORTH, 'warship')], {
      autopilot: ['a'],
    });
    expect(shots(game.skipTo(2))[0].text).not.toContain('at the tiller');
  });

  it('passes over a silent hulk for an enemy that still steers', () => {
    const hulk = at(3, 0, NORTH, { hull: 'junk', condition: { helmHp: 0 } }, { side: 'them' });
    const game = table([at(0, 0, NORTH, frigate), hulk, at(5, 0, NORTH, 'warship', { side: 'them' })], {
      autopilot: ['a'],
    });
    expect(shots(game.skipTo(2))[0].target).toBe('c');
  });

  it('turns to fire its other side while the first reloads', () => {
    const game = abeam('warship').skipTo(4);
    expect(game.ship('a').weapons.filter(({ place, ready }) => place === 'port' && !ready)).toHaveLength(5);
  });

  it('boards an enemy whose crew it far outnumbers', () => {
    const game = table([at(0, 0, NORTH, 'galley'), at(1, 0, NORTH, 'junk')], { autopilot: ['a'] });
    expect(game.events.map(({ kind }) => kind)).toContain('board');
  });

  it("casts the spell that is worth most, and not the character's first", () => {
    const mage = { key: 'mage', level: 5, spells: ['fire-bolt', 'fireball'] };
    const game = table([at(0, 0, NORTH, { ...frigate, characters: [mage] }), at(4, 0, NORTH, 'warship')], {
      autopilot: ['a'],
    });
    expect(game.skipTo(2).events.find(({ kind }) => kind === 'spell').text).toContain('Fireball');
  });
});
