import { Budget } from '../../core/budget';
import { calculationIn, rulesetNamed } from '../../registry';

const skyships = rulesetNamed('skyships');

const own = (id, figures) => ({
  id,
  ruleset: 'skyships',
  name: id,
  summary: id,
  source: 'Homebrew',
  provenance: 'homebrew',
  ...figures,
});

const catalog = skyships.catalog.with({
  hulls: [own('barge', { hp: 120, damageThreshold: 5, armament: [{ id: 'bombard', count: 1 }] })],
  weapons: [own('bombard', { damage: [{ dice: '2d12', type: 'force' }], attackBonus: 3 })],
  ammunition: [own('bar-shot', { weaponIds: ['bombard'], riggingMultiplier: 3 })],
  helms: [own('swift-helm', { pilotLevelsPerMph: 1 })],
  modifications: [own('fins', { speedBonusMph: 2 })],
  creatures: [own('void-whale', { size: 'gargantuan', hp: 300, flySpeedFt: 40 })],
});

const run = (name, body) =>
  calculationIn(skyships, name).run(
    { ruleset: 'skyships', dice: { mode: 'max' }, ...body },
    { budget: new Budget(), newSeed: () => '', rules: { catalog, houseRules: skyships.houseRules } },
  );

describe('skyships homebrew', () => {
  it('changes a sheet by its fields', () => {
    const ship = { hull: 'barge', helm: { id: 'swift-helm' }, pilot: { level: 3 }, modifications: [{ id: 'fins' }] };
    expect(run('sheet', { ship })).toMatchObject({
      stats: { hp: 120, combatSpeedFt: (2 + 2 + 3) * 20 },
      weapons: [{ key: 'bombard-1', attackBonus: 5 }],
    });
  });

  it('fights like a printed entry', () => {
    const barge = { hull: 'barge' };
    const shot = { attacker: barge, target: barge, weapon: 'bombard', ammunition: 'bar-shot', aim: 'rigging' };
    expect(run('attack', { ...shot, dice: { rolls: [{ sides: 20, value: 12 }], mode: 'max' } }).damageDealt).toBe(72);
    expect(run('attack', { attacker: { creature: 'void-whale' }, target: barge, weapon: 'ram' }).damageDealt).toBe(48);
  });
});
