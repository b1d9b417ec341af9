import { a, b } from '../../../../test/support/commands';
import { calculate, houseRule, refusal, rolls } from '../../../../test/support/rules';
import { Budget } from '../../core/budget';
import { Sight } from '../../core/encounter/secrets';
import { calculationIn, rulesetNamed } from '../../registry';
import { AirshipState } from './battle.shapes';

const armed = (...ids) => ({ weapons: ids.map((id) => ({ id })) });
const battery = {
  weapons: [
    { id: 'ballista', count: 2 },
    { id: 'catapult', count: 2 },
  ],
};
const request = (tier, [first, second], commands, bySides = {}, more = {}) => ({
  ships: [
    { key: 'a', side: 'red', ship: first },
    { key: 'b', side: 'blue', ship: second },
  ],
  tier,
  commands,
  dice: rolls(bySides),
  ...more,
});
const fight = (...parts) => calculate('airships', 'encounter', request(...parts)).state;
const refused = (...parts) => refusal('airships', 'encounter', request(...parts));
const hp = ({ ships }) => ships.map((ship) => ship.hp);
const tierOf = ({ ranges }) => ranges[0].tier;

describe('round-order: people fire together', () => {
  const mage = { characters: [{ key: 'mage', level: 1, hp: 5 }] };
  const darts = { character: 'mage', spell: 'magic-missile', targetCharacter: 'mage' };
  const round = [a('attack'), b('attack')];

  it('lets two casters fell each other, whichever ship is listed first', () => {
    const commands = [a('cast-spell', darts), b('cast-spell', darts), ...round];
    const { ships } = fight('close', [mage, mage], commands, {}, { dice: { mode: 'average' } });
    expect(ships.map(({ characters }) => characters[0])).toMatchObject(Array(2).fill({ hp: 0, spellSlots: [1] }));
  });

  it('air-evade: refuses a spell and work at the rigging in one round, in either order', () => {
    const characters = [{ key: 'mage', hp: 1, maxHp: 5, stations: ['deck'] }];
    const rigged = { helm: { id: 'air-helm' }, equipment: [{ id: 'sail-rigging' }], characters };
    const both = [a('cast-spell', { character: 'mage', spell: 'cure-wounds' }), a('evade', { workRigging: true })];
    for (const commands of [both, [...both].reverse()])
      expect(refused('far', [rigged, {}], commands)).toMatchObject({ rule: 'air-evade' });
  });

  it('takes the shot from a gunner who fell before the round', () => {
    const gunner = { ...armed('ballista'), characters: [{ key: 'gus', skillBonuses: { barrage: 5 } }] };
    const aim = [a('aimed-shot', { character: 'gus' }), a('hold-fire')];
    const hpAfter = (...commands) => hp(fight('close', [gunner, {}], commands, {}, { dice: { mode: 'average' } }))[1];
    expect(hpAfter(...aim, ...round)).toBe(9);
    expect(hpAfter(...aim, a('adjust', { character: 'gus', hp: 0 }), ...round)).toBe(10);
  });
});

describe('an airship battle', () => {
  it('plays four rounds as the book has them', () => {
    const raider = { ...armed('ballista', 'blunt-ram'), pilot: { checkBonus: 5 } };
    const commands = [
      // Both close, from out of range to long, and fire at disadvantage: a keeps 2 of (3, 2), b's lone ballista misses on (2, 1).
      ...[a('close-in'), b('close-in')],
      // b's 15 + 5 − 2 beats a's 9, so they are close. a's two ballistas keep 1 of (1, 2), and b hits on (2, 2).
      ...[a('attack'), b('close-in')],
      // b's 10 + 5 − 3 beats a's 12 − 1, so they are adjacent. a keeps 2 of (2, 2), and b misses on (1, 1).
      ...[a('gain-distance'), b('close-in')],
      // a's 20 − 1 beats b's 4 + 5 − 5, so there is no ram. a rolls once for 2, and b misses on (1, 2).
      ...[a('attack'), b('ram')],
    ];
    const dice = { 20: [9, 15, 12, 10, 20, 4], 4: [3, 2], 2: [2, 1, 1, 2, 2, 2, 2, 2, 1, 1, 2, 1, 2] };
    const state = fight(undefined, [battery, raider], commands, dice);
    expect([state.round, tierOf(state), hp(state)]).toEqual([5, 'adjacent', [9, 3]]);
  });

  it('fires only the weapons that an attack names', () => {
    // With advantage, the two catapults keep 2 of (1, 2).
    const commands = [a('attack', { target: 'b', weapon: 'catapult' }), b('attack')];
    expect(hp(fight('long', [battery, {}], commands, { 2: [1, 2] }))).toEqual([10, 8]);
    expect(refused('long', [armed('blunt-ram'), {}], [a('attack', { weapon: 'blunt-ram' })]).path).toBe(
      '/commands/0/weapon',
    );
  });

  it('striking-colours: a die says which of two doomed captains gives way', () => {
    const doomed = { ...battery, condition: { hp: 1 } };
    const winner = (face) =>
      fight('long', [doomed, doomed], [], { 2: [face] }, { autopilot: ['a', 'b'] }).outcome.winner;
    expect([1, 2].map(winner)).toEqual(['blue', 'red']);
  });

  it('striking-colours: an unharmed ship fights, however outgunned', () => {
    const ballistas = (count) => ({ weapons: [{ id: 'ballista', count }] });
    expect(fight('long', [ballistas(11), ballistas(20)], [], {}, { autopilot: ['a'] }).status).toBe('active');
  });

  it('follows the house rule both-move', () => {
    const closing = [a('close-in'), b('close-in')];
    expect(tierOf(fight('far', [{}, {}], closing))).toBe('close');
    expect(tierOf(fight('far', [{}, {}], closing, {}, houseRule('both-move', 'one-tier')))).toBe('long');
  });

  it('moves nobody on a tie, unless the table rerolls it', () => {
    const opposed = [a('close-in'), b('gain-distance')];
    expect(tierOf(fight('long', [{}, {}], opposed, { 20: [8, 8] }))).toBe('long');
    expect(tierOf(fight('long', [{}, {}], opposed, { 20: [8, 8, 2, 3] }, houseRule('opposed-tie', 'reroll')))).toBe(
      'far',
    );
  });

  it('gives advantage to ships that attack each other, and lands all damage together', () => {
    const worn = { ...battery, condition: { hp: 4 } };
    expect(fight('long', [worn, worn], [a('attack'), b('attack')], { 4: [1, 4, 4, 2] }).outcome).toEqual({
      reason: 'downed',
    });
  });

  it('lets a ship leave after three successes out of range', () => {
    const round = [a('evade'), b('close-in')];
    const state = fight('out-of-range', [{}, battery], [...round, ...round, ...round], { 20: [9, 2, 9, 2, 9, 2] });
    expect(state.outcome).toEqual({ winner: 'blue', reason: 'escaped' });
    expect(refused('far', [{}, battery], [a('evade')])).toMatchObject({ rule: 'evade-count', path: '/commands/0' });
  });

  it('loses the successes of a ship that ends a round in range', () => {
    const round = [a('evade'), b('close-in')];
    const state = fight('far', [{}, armed('ballista')], [...round, ...round], { 20: [9, 2, 2, 9], 2: [1, 1] });
    expect(state.ships[0].evadeSuccesses).toBe(0);
  });

  it('lets a ship evade from the last tier, whatever a homebrew weapon reaches', () => {
    const book = rulesetNamed('airships');
    const mortar = { ...book.catalog.get('weapons', 'catapult'), id: 'mortar', tiers: ['far', 'out-of-range'] };
    const rules = { catalog: book.catalog.with({ weapons: [mortar] }), houseRules: book.houseRules };
    const body = request(undefined, [{}, armed('mortar')], [a('evade')]);
    const { state } = calculationIn(book, 'encounter').run(body, { budget: new Budget(), newSeed: () => '', rules });
    expect([tierOf(state), state.ships[0].declaredManeuver]).toEqual(['out-of-range', 'evade']);
  });

  it('parts two ships that evade each other', () => {
    expect(fight('far', [{}, {}], [a('evade'), b('evade')]).outcome).toEqual({ reason: 'escaped' });
  });

  it('gives a rigged air helm advantage to evade, for its fire', () => {
    const rigged = { ...armed('catapult'), equipment: [{ id: 'sail-rigging' }] };
    const state = fight('far', [rigged, {}], [a('evade', { workRigging: true }), b('close-in')], { 20: [2, 15, 10] });
    expect([state.ships[0].evadeSuccesses, hp(state)]).toEqual([1, [10, 10]]);
  });

  describe('locks', () => {
    const rammed = (ram, commands, dice = {}) =>
      fight('adjacent', [armed(ram), {}], [a('ram'), b('end-turn'), ...commands], { 20: [15, 5], ...dice });

    it('holds a piercing ram until both gain distance, and leaves the ships adjacent', () => {
      expect(rammed('piercing-ram', [a('gain-distance'), b('end-turn')], { 2: [1] }).links).toHaveLength(1);
      const state = rammed('piercing-ram', [a('gain-distance'), b('gain-distance')], { 2: [1] });
      expect([state.links, tierOf(state)]).toEqual([[], 'adjacent']);
    });

    it('holds a grappling ram until the grappler lets go', () => {
      expect(rammed('grappling-ram', [a('end-turn'), b('gain-distance')]).links).toHaveLength(1);
      expect(rammed('grappling-ram', [a('gain-distance'), b('end-turn')]).links).toEqual([]);
    });

    it('ends when the ram is destroyed', () => {
      expect(rammed('grappling-ram', [a('destroy-ram')])).toMatchObject({
        links: [],
        ships: [{ weapons: [{ ready: false }] }, {}],
      });
    });

    it('bars a locked ship from ramming', () => {
      expect(
        refused('adjacent', [armed('grappling-ram'), {}], [a('tether'), a('attack'), b('attack'), b('ram')]).rule,
      ).toBe('locked');
    });
  });

  it('disables a ship on a negative total, until a better hand takes the helm', () => {
    const ship = {
      condition: { hp: 6 },
      characters: [
        { key: 'mate', checkBonus: 5 },
        { key: 'cook', checkBonus: 4 },
      ],
    };
    const disabling = [a('close-in'), b('attack')];
    const dice = { 20: [3, 1] };
    expect(fight('long', [ship, {}], disabling, dice).ships[0].conditions).toEqual(['disabled']);
    expect(refused('long', [ship, {}], [...disabling, a('recover', { character: 'cook' })], dice).rule).toBe(
      'recovery',
    );
    const state = fight('long', [ship, {}], [...disabling, a('recover', { character: 'mate' }), b('close-in')], dice);
    expect([state.ships[0].conditions, tierOf(state), hp(state)]).toEqual([[], 'close', [6, 10]]);
  });

  it('takes an aimed weapon out of the volley', () => {
    const ship = { ...battery, characters: [{ key: 'gunner', skillBonuses: { barrage: 4 } }] };
    const commands = [a('aimed-shot', { character: 'gunner', weapon: 'ballista' }), a('attack'), b('attack')];
    // With advantage the gunner keeps 9 + 4 against 12, and the other three weapons keep 3 of (1, 3).
    expect(hp(fight('long', [ship, {}], commands, { 20: [2, 9, 12], 3: [1, 3] }))).toEqual([10, 6]);
  });

  it('waits for the report of a deck fight, or rolls it with nobody to give one', () => {
    const commands = [a('board'), a('resolve-boarding', { captured: 'b' })];
    expect(fight('adjacent', [{}, {}], commands).outcome).toEqual({ winner: 'red', reason: 'captured' });
    const boarders = request('adjacent', [{}, {}], [], {}, { autopilot: ['a', 'b'] });
    boarders.ships[0].tactics = 'board';
    expect(calculate('airships', 'encounter', { ...boarders, dice: { seed: 'deck' } }).state.outcome).toEqual({
      winner: expect.any(String),
      reason: 'captured',
    });
  });

  it('downs a flying ship whose core the game master destroys', () => {
    const state = fight('far', [{ helm: { id: 'necrodrive' } }, {}], [a('adjust', { conditions: ['core-destroyed'] })]);
    expect(state.outcome).toEqual({ winner: 'blue', reason: 'downed' });
  });

  it("hides an enemy's figures until revealed, and its declaration even then", () => {
    const seenByBlue = (commands) => {
      const state = fight('far', [{}, {}], commands);
      return new Sight(state.ships, new Set(['blue'])).state(state, AirshipState).ships[0];
    };
    expect(seenByBlue([a('close-in')]).hp).toBeUndefined();
    const revealed = seenByBlue([a('close-in'), a('adjust', { reveal: true })]);
    expect([revealed.hp, revealed.declaredManeuver]).toEqual([10, undefined]);
  });
});
