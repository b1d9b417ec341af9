import { calc, duel } from '../../../../../test/support/concordance';

const MAGE = { key: 'mage', level: 5, abilities: { int: 16 }, spellSlots: [4, 3, 2] };

/** What ship `a` does in its first turn, on the lowest dice. */
function firstTurn(setup) {
  const { events, state } = calc('encounter', { ...duel(setup), autopilot: ['a'] });
  const own = events.filter(({ ship }) => ship === 'a');
  return { a: state.ships[0], kinds: own.map(({ kind }) => kind), text: own.map(({ text }) => text).join(' ') };
}

function winsOf(ship, skills) {
  const ships = skills.map((skill, at) => ({ key: 'ab'[at], side: 'ab'[at], ship, skill }));
  return calc('simulation', { ships, runs: 40, dice: { seed: 'mirror' } }).sides.map(({ winRate }) => winRate);
}

describe('a veteran concordance captain', () => {
  it("aims a ballista at the enemy's only weapon, where a green one shoots at the hull", () => {
    expect(firstTurn({}).text).toContain('attacks the Heavy Ballista of b');
    expect(firstTurn({ first: { skill: 'green' } }).text).toContain('attacks b with');
  });

  it('shoots at the hull with a weapon that sinks it in one hit', () => {
    const customWeapon = { name: 'Doom', damage: [{ dice: '100d10' }], targeted: true };
    expect(firstTurn({ a: { hull: 'wasp', weapons: [{ customWeapon }] } }).text).toContain('attacks b with');
  });

  it('turns to fire its other side in the same turn', () => {
    const weapons = [1, 5].map((facing) => ({ id: 'medium-catapult', facing }));
    const { kinds } = firstTurn({ a: { hull: 'tradesman', weapons }, first: { facing: 5 } });
    expect(kinds.filter((kind) => kind === 'attack')).toHaveLength(2);
  });

  it('fires on the way in to a ram', () => {
    const a = { hull: 'squid-ship', pilot: { spellAttackBonus: 9 } };
    const { kinds } = firstTurn({ a, b: { hull: 'galleon' }, hexes: 4 });
    const beforeTheRam = kinds.slice(0, kinds.indexOf('ram'));
    expect([kinds.includes('ram'), beforeTheRam.filter((kind) => kind === 'attack').length]).toEqual([true, 3]);
  });

  it('closes to cast a fireball', () => {
    const ship = { hull: 'wasp', characters: [{ ...MAGE, spells: ['fireball'] }] };
    expect(firstTurn({ a: ship }).a.characters[0].spellSlots).toEqual([4, 3, 1]);
  });

  it('raises its fallen helmsman', () => {
    const characters = [
      { key: 'pilot', hp: 0, maxHp: 20 },
      { ...MAGE, spells: ['healing-word'] },
    ];
    expect(firstTurn({ a: { hull: 'wasp', characters } }).a.characters[0].hp).toBe(1 + 3);
  });

  it('goes to board once its only weapon is destroyed', () => {
    const condition = { weapons: [{ key: 'heavy-ballista-1', hp: 0 }] };
    expect(firstTurn({ a: { hull: 'wasp', condition } }).kinds).toContain('grapple');
  });

  it('runs from an armed enemy once it can neither shoot nor board', () => {
    const condition = { weapons: [{ key: 'heavy-ballista-1', hp: 0 }] };
    expect(firstTurn({ a: { hull: 'wasp', condition }, b: { hull: 'hammership' } }).a.position.r).toBeGreaterThan(0);
  });

  it("does not lie in the enemy's hex for round after round with a loaded catapult", () => {
    const ships = [
      { key: 'a', side: 'party', ship: { hull: 'squid-ship', pilot: { spellAttackBonus: 7, checkBonus: 4 } } },
      {
        key: 'b',
        side: 'pirates',
        ship: { hull: 'hammership', characters: [{ key: 'mage', spells: ['repair-vessel'] }] },
      },
    ];
    // On these dice it pulls its ram free in round 6, which leaves it in the enemy's hex.
    const { events } = calc('encounter', { ships, autopilot: ['a', 'b'], maxRounds: 10, dice: { seed: 'log1' } });
    const shots = events.filter(
      ({ round, text }) => round > 5 && text.startsWith('a attacks b with its Heavy Catapult'),
    );
    expect(shots.length).toBeGreaterThan(0);
  });

  it.each(['wasp', 'squid-ship'])('beats a green one in most duels of the %s', (hull) => {
    expect(winsOf({ hull }, ['veteran', 'green'])[0]).toBeGreaterThan(0.7);
  });
});

describe.each(['green', 'veteran'])('a %s concordance captain', (skill) => {
  it('runs in an unarmed ship that is too weak to board', () => {
    const { a } = firstTurn({ a: { hull: 'mosquito' }, b: { hull: 'galleon' }, first: { skill } });
    expect(a.position.r).toBeGreaterThan(0);
  });

  it('does not shoot at a hull whose threshold it cannot pass', () => {
    const { text } = firstTurn({ a: { hull: 'dragonfly' }, b: { hull: 'galleon' }, first: { skill } });
    expect(text).toMatch(/attacks (a sailor|the [A-Za-z ]+) of b/);
  });
});
