import { Encounter } from '../../../core/encounter/encounter';
import { buildDesigns } from '../../../core/encounter/muster';
import { hexDistance } from '../../../core/geometry/hex';
import { wayfarer } from '../../ruleset';
import { calculate, quietContext } from '../../../../../test/support/rules';
import { armed, galleon } from '../../../../../test/support/wayfarer-battle';

const setupOf = (first, second, entrant = {}) => ({
  ships: [
    { key: 'a', side: 'party', ship: first, ...entrant },
    { key: 'b', side: 'pirates', ship: second },
  ],
});

const duel = (first, second, entrant = {}, more = {}) =>
  calculate('wayfarer', 'encounter', {
    ...setupOf(first, second, entrant),
    autopilot: ['a', 'b'],
    dice: { seed: 'captain' },
    ...more,
  });

const did = ({ events }, kind, words = '') =>
  events.some((event) => event.ship === 'a' && event.kind === kind && event.text.includes(words));

describe('the autopilot', () => {
  it('closes to range and destroys an unarmed ship', () => {
    expect(duel(armed('heavy-trebuchet'), galleon()).state.outcome).toEqual({ winner: 'party', reason: 'destroyed' });
  });

  it("opens the distance from inside a cannon's minimum range", () => {
    expect(did(duel(armed('light-cannon'), galleon(), {}, { rangeFt: 100, maxRounds: 2 }), 'attack')).toBe(true);
  });

  it("turns a clipper's side to the enemy", () => {
    const clipper = {
      hull: 'clipper',
      pilot: { level: 9 },
      weapons: [{ id: 'light-trebuchet', count: 2, loaded: true }],
    };
    expect(did(duel(clipper, galleon(), {}, { rangeFt: 400, maxRounds: 1 }), 'attack')).toBe(true);
  });

  it('rams when told to, but not when the recoil would destroy it', () => {
    const weapons = [{ id: 'heavy-ballista' }, { id: 'blunt-ram' }];
    expect(did(duel(galleon({ weapons }), galleon(), { tactics: 'ram' }), 'attack', 'Blunt Ram')).toBe(true);
    expect(
      did(duel({ hull: 'flitter', weapons: [{ id: 'blunt-ram' }] }, galleon(), { tactics: 'ram' }), 'attack'),
    ).toBe(false);
  });

  it('sends claws at the crew where the threshold would stop them, and at the hull where it would not', () => {
    const struck = (ship) =>
      duel(armed('claws'), ship, {}, { rangeFt: 100, maxRounds: 1, dice: { mode: 'average' } }).state.ships[1];
    // 2d10 is 11: nothing against a threshold of 15, but death to each of 2d4 = 5 hands with 5 hit points.
    expect(struck(galleon({ crew: { count: 40, hp: 5 } }))).toMatchObject({ hp: 400, crew: 39 });
    expect(struck({ hull: 'triop' }).hp).toBe(300 - (11 - 5));
  });

  it('fights fires', () => {
    expect(duel(galleon({ condition: { fires: 6 } }), galleon(), {}, { maxRounds: 6 }).state.ships[0].fires).toBe(0);
  });

  it('boards, and fights it out in a battle that nobody attends', () => {
    expect(duel(galleon(), galleon(), { tactics: 'board' }).state.outcome).toMatchObject({
      reason: 'captured',
      winner: expect.any(String),
    });
  });

  it('flees below its hit points', () => {
    const swift = { hull: 'dragonfly', pilot: { level: 9 }, condition: { hp: 140 } };
    expect(duel(swift, armed('light-ballista'), { fleeBelowHp: 145 }).state.outcome).toEqual({
      winner: 'pirates',
      reason: 'escaped',
    });
  });

  it('plays every weapon, sample ship, creature and helm without a refused command', () => {
    const all = (kind) => wayfarer.catalog.list(kind).map(({ id }) => id);
    const ships = [
      ...all('weapons').map((id) => galleon({ weapons: [{ id }] })),
      ...all('sample-ships').map((sampleShip) => ({ sampleShip })),
      ...all('creatures').map((creature) => ({ creature })),
      ...all('helms').map((id) => armed('light-trebuchet', { helm: { id } })),
    ];
    for (const [at, ship] of ships.entries()) {
      const setup = { ...setupOf(ship, ships[(at * 7 + 3) % ships.length]), autopilot: ['a', 'b'], maxRounds: 30 };
      const ctx = quietContext(wayfarer, `${at}`);
      expect(
        Encounter.start(wayfarer.combat, setup, buildDesigns(wayfarer.combat, setup, ctx), ctx).battle.outcome,
      ).toBeDefined();
    }
  });
});

describe('a rammer in pursuit', () => {
  it('closes on a slower ship that runs, instead of stopping three hexes short', () => {
    // Speed 4 cannot cover the 3 + 2 hexes that a halt at the start of the run would leave.
    const ships = [
      { key: 'a', side: 'party', ship: { hull: 'galleon', weapons: [{ id: 'piercing-ram' }] } },
      { key: 'b', side: 'pirates', tactics: 'flee', ship: { hull: 'junk', pilot: { level: 5 } } },
    ];
    const body = { ships, autopilot: ['a', 'b'], rangeFt: 900, maxRounds: 8, dice: { mode: 'max' } };
    expect(calculate('wayfarer', 'encounter', body).state.ships[1].hp).toBeLessThan(200);
  });
});

describe('a veteran', () => {
  const kindsOf = ({ events }) => new Set(events.filter(({ ship }) => ship === 'a').map(({ kind }) => kind));
  const bySkill = (judge) => ['veteran', 'green'].map((skill) => judge({ skill }));

  it('works every free station, and looks at the enemy', () => {
    const [veteran, green] = bySkill((skill) => kindsOf(duel(armed('heavy-ballista'), armed('heavy-ballista'), skill)));
    for (const kind of ['bracing', 'train-aim', 'cookies', 'spyglass'])
      expect([kind, veteran.has(kind), green.has(kind)]).toEqual([kind, true, false]);
  });

  it('rams with a gunship', () => {
    const weapons = [{ id: 'heavy-trebuchet' }, { id: 'heavy-mangonel' }, { id: 'blunt-ram' }];
    const gunship = { hull: 'squidship', pilot: { level: 9 }, weapons };
    const rams = (skill) => did(duel(gunship, galleon(), skill, { rangeFt: 400, maxRounds: 1 }), 'attack', 'Blunt Ram');
    expect(bySkill(rams)).toEqual([true, false]);
  });

  it('sweeps the deck with a chain shot', () => {
    const more = { rangeFt: 100, maxRounds: 1, dice: { mode: 'average' } };
    const sweeper = galleon({ weapons: [{ id: 'super-sweeper', loaded: true }] });
    const crewLeft = (skill) => duel(sweeper, galleon({ crew: { count: 40 } }), skill, more).state.ships[1].crew;
    // 2d4 is 5 hands, and half of 7d10 + 5d10 kills each.
    expect(bySkill(crewLeft)).toEqual([35, 40]);
  });

  it('powercasts, but not into its own ship', () => {
    const characters = [{ key: 'mage', level: 9, casterLevel: 9, spells: ['fireball'] }];
    const fight = (rangeFt) => duel(galleon({ characters }), galleon(), {}, { rangeFt, maxRounds: 1 });
    expect(did(fight(900), 'spell', 'Fireball')).toBe(true);
    expect(fight(0).state.ships[0].hp).toBe(400);
  });

  const wasp = { hull: 'wasp', pilot: { level: 7 }, weapons: [{ id: 'heavy-ballista' }] };

  it('does not desert a consort because it could not win alone', () => {
    const squidship = {
      hull: 'squidship',
      pilot: { level: 9 },
      crew: { count: 45 },
      weapons: [{ id: 'heavy-trebuchet' }, { id: 'light-cannon', count: 2 }],
    };
    const { ships } = setupOf({ ...wasp, condition: { hp: 100 } }, squidship);
    const gapWith = (...more) => {
      const all = [...ships, ...more];
      const body = {
        ships: all,
        autopilot: all.map(({ key }) => key),
        rangeFt: 600,
        maxRounds: 5,
        dice: { mode: 'min' },
      };
      const [own, enemy] = calculate('wayfarer', 'encounter', body).state.ships;
      return hexDistance(own.position, enemy.position);
    };
    expect(gapWith({ key: 'c', side: 'party', ship: wasp })).toBeLessThan(gapWith());
  });

  it('keeps running in an unarmed ship once it has begun', () => {
    // The pursuer seems slower only in the rounds that it spends at rest.
    const hunted = { hull: 'dragonfly', pilot: { level: 7 }, condition: { hp: 140, crewLoss: 2 } };
    const { events } = duel(hunted, wasp, {}, { rangeFt: 600, maxRounds: 8, dice: { mode: 'average' } });
    const rounds = events.filter(({ ship, kind }) => ship === 'a' && kind === 'move').map(({ round }) => round);
    expect(rounds.length).toBeGreaterThan(2);
    expect(rounds.at(-1) - rounds[0]).toBe(rounds.length - 1);
  });

  it('is not told why the weapons that it left out hold their fire', () => {
    const halfLoaded = galleon({ weapons: [{ id: 'heavy-ballista', loaded: true }, { id: 'heavy-trebuchet' }] });
    const fight = duel(halfLoaded, galleon(), {}, { rangeFt: 400, maxRounds: 1 });
    expect([did(fight, 'attack'), did(fight, 'held-fire')]).toEqual([true, false]);
  });

  it('boards a ship with far fewer hands that it could not sink', () => {
    const crowded = armed('water-cannon', { crew: { count: 40 } });
    expect(duel(crowded, galleon({ crew: { count: 21 } })).state.outcome).toEqual({
      winner: 'party',
      reason: 'captured',
    });
  });
});

describe.each(['green', 'veteran'])('a %s captain', (skill) => {
  it('runs in a faster, unarmed ship', () => {
    const swift = { hull: 'dragonfly', pilot: { level: 9 } };
    expect(duel(swift, armed('heavy-ballista'), { skill }).state.outcome.reason).toBe('escaped');
  });

  it('shoots at a weapon with what cannot pass the threshold', () => {
    const more = { rangeFt: 100, maxRounds: 1, dice: { mode: 'average' } };
    const lines = galleon({ weapons: [{ id: 'tangle-line-guns', loaded: true }] });
    const { weapons } = duel(lines, armed('light-ballista'), { skill }, more).state.ships[1];
    expect(weapons[0].hp).toBe(40 - 5);
  });

  it('gets its share of the runs against an equal rammer', () => {
    const rammer = { hull: 'squidship', pilot: { level: 13 }, weapons: [{ id: 'blunt-ram' }] };
    const { events } = duel(rammer, rammer, { skill }, { maxRounds: 24 });
    for (const key of ['a', 'b'])
      expect(events.filter(({ ship, kind }) => ship === key && kind === 'attack').length).toBeGreaterThan(1);
  });
});

describe('a ram on a slow hull', () => {
  const customHull = { hp: 300, tonnage: 60, cargoTons: 20, movementRating: 0 };

  it('is warned of by the sheet', () => {
    const { warnings } = calculate('wayfarer', 'sheet', { ship: { customHull, weapons: [{ id: 'blunt-ram' }] } });
    expect(warnings).toContain('At Speed 2 it cannot make the run of 3 hexes that a ram or blades need.');
  });
});
