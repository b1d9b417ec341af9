import { a, b } from '../../../../test/support/commands';
import { calculate, houseRule, rolls } from '../../../../test/support/rules';

const play = (tier, ships, commands, bySides = {}, more = {}) =>
  calculate('airships', 'encounter', {
    ships: ships.map((ship, index) => ({ key: 'abc'[index], side: 'abc'[index], ship })),
    tier,
    commands,
    dice: rolls(bySides),
    ...more,
  });
const said = ({ events }) => events.map(({ text }) => text).join('\n');

describe('ships that all choose the same action', () => {
  const ring = (action) => ['ab', 'bc', 'ca'].map(([ship, target]) => ({ ship, action, target }));

  it('roll nothing, though there are three', () => {
    const { state, events } = play('far', [{}, {}, {}], ring('close-in'));
    expect(events.flatMap((event) => event.rolls)).toEqual([]);
    expect(state.ranges.map(({ tier }) => tier)).toEqual(['long', 'long', 'long']);
  });

  it('must also aim at each other, by a house rule', () => {
    const { state } = play(
      'far',
      [{}, {}, {}],
      ring('close-in'),
      { 20: [5, 5, 5] },
      houseRule('many-ships', 'aimed-at-each-other'),
    );
    expect(state.ranges.map(({ tier }) => tier)).toEqual(['far', 'far', 'far']);
  });
});

describe('a negative check against an aimed shot', () => {
  const gunship = { weapons: [{ id: 'ballista' }], characters: [{ key: 'gunner' }] };
  const battered = { condition: { hp: 6 } };

  it.each([
    [3, ['disabled']],
    [4, []],
  ])('is a %d less 4 damage, and leaves the ship %j', (dodge, conditions) => {
    const commands = [a('aimed-shot', { character: 'gunner' }), a('end-turn'), b('end-turn')];
    expect(play('close', [gunship, battered], commands, { 20: [10, 10, dodge] }).state.ships[1].conditions).toEqual(
      conditions,
    );
  });

  it('disables the target of a single attack too', () => {
    const shot = { attacker: gunship, target: battered, weapon: 'ballista', dice: rolls({ 20: [10, 3] }) };
    expect(calculate('airships', 'attack', shot).condition).toEqual({ hp: 5, disabled: true });
  });
});

describe('a tether', () => {
  const thrown = (theirs, checks) =>
    play('adjacent', [{ weapons: [{ id: 'grappling-ram' }] }, {}], [a('tether'), a('attack'), b(theirs)], {
      20: checks,
    }).state;

  it('misses a ship that wins its contest', () => {
    expect(thrown('gain-distance', [5, 15])).toMatchObject({ links: [], ranges: [{ tier: 'close' }] });
  });

  it('holds one that loses it', () => {
    expect(thrown('gain-distance', [15, 5])).toMatchObject({
      links: [{ kind: 'locked' }],
      ranges: [{ tier: 'adjacent' }],
    });
  });
});

describe('the log', () => {
  const battery = { weapons: [{ id: 'ballista', count: 4 }] };

  it("shows a volley's dice", () => {
    expect(said(play('close', [battery, {}], [a('attack'), b('attack')], { 4: [1, 3] }))).toMatch(
      /rolls 1d4 for 1 hit.*again, for 3, and keeps 3/,
    );
  });

  it("says why a pilot's bonus falls, and why nothing is fired", () => {
    const hurt = { ...battery, pilot: { checkBonus: 5 }, condition: { hp: 7 } };
    const text = said(play('far', [hurt, {}], [a('attack'), b('end-turn')], { 20: [10, 1] }));
    expect(text).toContain('navigation at 5, less 3 damage');
    expect(text).toContain('has no target in range');
  });
});
