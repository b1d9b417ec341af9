import { quietContext } from '../../../../test/support/rules';
import { Encounter } from '../../core/encounter/encounter';
import { buildDesigns } from '../../core/encounter/muster';
import { rulesetNamed } from '../../registry';
import { build } from './design';
import { cycleRounds } from './engines';

const naval = rulesetNamed('naval');
const homebrew = (id, figures) => [
  { id, ruleset: 'naval', name: id, summary: id, source: 'Ship Statistics', provenance: 'homebrew', ...figures },
];
const catalog = naval.catalog.with({
  hulls: homebrew('cutter', {
    hp: 200,
    lengthFt: 60,
    armament: [{ id: 'cannon', count: 2 }],
    mounts: [{ size: 'large', count: 2 }],
  }),
  weapons: homebrew('cannon', { damage: [{ dice: '8d10', type: 'bludgeoning' }], crew: 2, loadActions: 5 }),
  modifications: homebrew('iron-ribs', { hpPercent: 50, damageThresholdBonus: 3 }),
});
const context = () => quietContext({ ...naval, catalog }, 'homebrew');
const ship = { hull: 'cutter', modifications: [{ id: 'iron-ribs' }] };

it('builds homebrew from its fields, with defaults for the rest', () => {
  const { hull, parts, engines, crew } = build(ship, context());
  expect(hull).toMatchObject({ squares: 2, shipSize: 'gargantuan', ac: 6, sailSquares: 20 });
  expect([parts.hull.hp, parts.hull.threshold, crew]).toEqual([300, 3, 10 + 4]);
  expect(engines.map(({ place, attackBonus, kind }) => [place, attackBonus, cycleRounds(kind, 2)])).toEqual([
    ['amidships', 6, 3],
    ['amidships', 6, 3],
  ]);
});

it('fights a fleet of twenty homebrew ships to an end', () => {
  const ships = Array.from({ length: 20 }, (_, index) => ({ key: `s${index}`, side: `side-${index % 2}`, ship }));
  const setup = { ships, autopilot: ships.map(({ key }) => key) };
  const ctx = context();
  expect(Encounter.start(naval.combat, setup, buildDesigns(naval.combat, setup, ctx), ctx).battle.outcome.reason).toBe(
    'sunk',
  );
});
