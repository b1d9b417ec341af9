import fc from 'fast-check';
import { quietContext } from '../../../../test/support/rules';
import { ask } from '../../../../test/support/skyships';
import { Encounter } from '../../core/encounter/encounter';
import { buildDesigns } from '../../core/encounter/muster';
import { TACTICS } from '../../core/encounter/setup.shapes';
import { stateIn } from '../../core/encounter/state';
import { skyships } from '../ruleset';

const { catalog, combat } = skyships;
const anyOf = (kind) => fc.constantFrom(...catalog.list(kind).map(({ id }) => id));
const some = (kind, maxLength) => fc.array(fc.record({ id: anyOf(kind) }), { maxLength });
const maybe = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });

const ship = maybe(
  {
    hull: anyOf('hulls'),
    pilot: fc.record({ level: fc.nat(20), checkBonus: fc.nat(12) }),
    crew: fc.record({ count: fc.nat(90) }),
    weapons: some('weapons', 4),
    modifications: some('modifications', 3),
    ammunition: some('ammunition', 3),
    characters: fc.constant([{ key: 'mage', spellcaster: true }, { key: 'mate' }]),
    condition: maybe({
      hp: fc.nat(50),
      cripplingPoints: fc.nat(50),
      pilotParalyzed: fc.boolean(),
      hullFire: fc.constant({ damage: 2 }),
    }),
  },
  ['hull'],
);
const monster = fc.record({
  customCreature: fc.record({ size: fc.constantFrom('medium', 'huge'), flySpeedFt: fc.nat(120) }),
});
const entrant = maybe(
  {
    ship: fc.oneof(ship, ship, ship, monster),
    tactics: fc.constantFrom(...TACTICS),
    unit: fc.constant('line'),
    surprised: fc.boolean(),
  },
  ['ship'],
);
const scene = maybe({
  rangeFt: fc.constantFrom(0, 10, 60, 300, 5000),
  altitude: fc.boolean(),
  speedMode: fc.constantFrom('water', 'air'),
});

it('plays any mix of skyships, monsters, autopilots and offered commands within bounds, and leaves ships that build', () => {
  const property = fc.property(
    fc.array(entrant, { minLength: 2, maxLength: 4 }),
    scene,
    fc.array(fc.nat(), { minLength: 40, maxLength: 40 }),
    fc.nat(2),
    (entrants, where, picks, players) => {
      const ships = entrants.map((one, index) => ({ ...one, key: `s${index}`, side: `side-${index % 2}` }));
      const setup = { ...where, ships, autopilot: ships.slice(players).map(({ key }) => key), maxRounds: 30 };
      const ctx = quietContext(skyships, `${picks[0]}`);
      const encounter = Encounter.start(combat, setup, buildDesigns(combat, setup, ctx), ctx);
      for (const pick of picks) {
        if (encounter.battle.outcome) break;
        const options = encounter.options();
        encounter.play(options[pick % options.length].command);
      }
      const state = stateIn(encounter);
      expect(
        state.ships.filter(
          ({ hp, maxHp, crew = 0, cripplingPoints = 0 }) =>
            !(hp >= 0 && hp <= maxHp && crew >= 0 && cripplingPoints >= 0),
        ),
      ).toEqual([]);
      expect(state.ranges.filter(({ rangeFt }) => !Number.isFinite(rangeFt))).toEqual([]);
      for (const [index, fought] of encounter.battle.ships.entries()) {
        const after = combat.shipAfter(fought, ships[index].ship, ctx);
        const { stats } = ask('sheet', { ship: after });
        expect(stats.crewCount).toBe(state.ships[index].crew);
        expect(after.condition?.hp).toBe(state.ships[index].hp < stats.hp ? state.ships[index].hp : undefined);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});
