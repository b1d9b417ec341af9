import { quietContext } from '../../../../test/support/rules';
import { Budget } from '../../core/budget';
import { Encounter } from '../../core/encounter/encounter';
import { buildDesigns } from '../../core/encounter/muster';
import { calculationIn, rulesetNamed } from '../../registry';
import { hasHelm } from './stats';

const naval = rulesetNamed('naval');

const own = (id, figures) => ({
  id,
  ruleset: 'naval',
  name: id,
  summary: id,
  source: 'Homebrew',
  provenance: 'homebrew',
  ...figures,
});

const catalog = naval.catalog.with({
  hulls: [
    own('cutter', {
      hp: 200,
      lengthFt: 60,
      armament: [{ id: 'cannon', count: 2 }],
      mounts: [{ size: 'large', count: 2 }],
    }),
  ],
  weapons: [own('cannon', { damage: [{ dice: '8d10', type: 'bludgeoning' }], crew: 2, loadActions: 5 })],
  ammunition: [own('constructor', {})],
  modifications: [
    own('iron-ribs', { hpPercent: 50, damageThresholdBonus: 3 }),
    own('gun-platform', { maxCount: 3, mounts: [{ size: 'large', count: 1, place: 'fore' }] }),
  ],
  equipment: [
    own('iron-oars', { part: 'oars', costGp: 400, hpEach: 25, damageThreshold: 8, replacementGp: 10 }),
    own('spyglass', { costGp: 1000 }),
  ],
});

const run = (name, body) =>
  calculationIn(naval, name).run(
    { ruleset: 'naval', ...body },
    { budget: new Budget(), newSeed: () => '', rules: { catalog, houseRules: naval.houseRules } },
  );

function start(setup, seed = 'homebrew') {
  const ctx = quietContext({ ...naval, catalog }, seed);
  return Encounter.start(naval.combat, setup, buildDesigns(naval.combat, setup, ctx), ctx).battle;
}

const cutter = { hull: 'cutter', modifications: [{ id: 'iron-ribs' }] };
const fleet = (length, ship) =>
  Array.from({ length }, (_, index) => ({ key: `s${index}`, side: `side-${index % 2}`, ship }));

describe('naval homebrew', () => {
  it('is built from its fields, with defaults for the rest', () => {
    const cannon = { place: 'amidships', attackBonus: 6, cycleRounds: 3 };
    expect(run('sheet', { ship: cutter })).toMatchObject({
      stats: {
        squares: 2,
        shipSize: 'gargantuan',
        ac: 6,
        sailSquares: 20,
        hp: 300,
        damageThreshold: 3,
        crewCount: 10 + 4,
      },
      weapons: [cannon, cannon],
    });
  });

  it('adds the mounts of a modification as often as it is fitted', () => {
    const ship = { hull: 'warship', modifications: [{ id: 'gun-platform', count: 3 }] };
    expect(run('sheet', { ship }).budgets).toContainEqual({ id: 'fore-large-mounts', used: 0, max: 3 });
  });

  it('counts shot whose id every object answers to', () => {
    const [ship] = start({ ships: fleet(2, { hull: 'junk', ammunition: [{ id: 'constructor', count: 4 }] }) }).ships;
    expect(Object.entries(ship.stock)).toEqual([['constructor', 4]]);
  });

  it('fights as a fleet of twenty until a side wins, or no ship that is left can steer', () => {
    const ships = fleet(20, cutter);
    const setup = { ships, autopilot: ships.map(({ key }) => key) };
    const battles = ['homebrew', 'a', 'b', 'c', 'd', 'e'].map((seed) => start(setup, seed));
    const drawn = battles.filter(({ outcome }) => outcome.winner === undefined);
    expect(drawn.length).toBeLessThan(battles.length / 2);
    expect(drawn.flatMap((battle) => battle.ships.filter((ship) => !ship.out && hasHelm(ship)))).toEqual([]);
  });
});

describe('naval equipment', () => {
  const longship = { hull: 'longship', equipment: [{ id: 'iron-oars' }, { id: 'spyglass', count: 2 }] };

  it('is priced, and gives its figures to the part that it is for', () => {
    const hit = (amount) => run('damage', { target: longship, aim: 'oars', damage: [{ amount }] }).damageDealt;
    expect(run('sheet', { ship: longship })).toMatchObject({
      legal: true,
      stats: { oarsHp: 40 * 25, riggingHp: 30 * 4 },
      cost: { totalGp: 10_000 + 400 + 2 * 1000 },
    });
    expect([hit(7), hit(8)]).toEqual([0, 8]);
    expect(run('repair', { ship: { ...longship, condition: { oarsHp: 0 } } }).costGp).toBe(40 * 10);
  });

  it('needs that part, which has room for one kind', () => {
    const codes = (hull, ...ids) =>
      run('sheet', { ship: { hull, equipment: ids.map((id) => ({ id })) } }).problems.map(({ code }) => code);
    expect([codes('junk', 'iron-oars'), codes('longship', 'iron-oars', 'muscle')]).toEqual([
      ['missing-part'],
      ['too-many'],
    ]);
  });
});
