import { dataTable } from '../../core/catalog/catalog';
import { Ammunition, type Row } from '../../core/catalog/entries';
import { DamageDice, SavingThrow } from '../../core/catalog/figures';
import { Decimal, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { WEAPONS } from './weapons';

export class SkyshipsAmmunition extends Ammunition {
  @Id('The families of engine that fire it.', { list: 10 }) families?: string[];
  @Nested('Damage to a hull, engine or helm, where that differs.', DamageDice, { list: 5 })
  structureDamage?: DamageDice[];
  @Decimal('What the damage roll is multiplied by.', { max: 10 }) rollMultiplier?: number;
  @Decimal('What damage to rigging is multiplied by, before the threshold.', { max: 10 }) riggingMultiplier?: number;
  @Flag('Whether it harms creatures only.') creaturesOnly?: boolean;
  @Flag('Whether it ignores damage thresholds.') ignoresThreshold?: boolean;
  @Flag('Whether it sets hull or rigging alight with no save, and may explode when its ship is rammed.')
  ignites?: boolean;
  @Flag('Whether a natural 1 sets it off aboard its own ship.') mishap?: boolean;
  @Nested('The save of a creature that it hits.', SavingThrow) save?: SavingThrow;
  @Id('What a creature suffers on failing that save.') inflicts?: string;
  @Int('How far it splashes. Creatures within 5 feet take it in full.', { max: 1000 }) splashFt?: number;
  @Nested('The save against half damage in the rest of the splash.', SavingThrow) splashSave?: SavingThrow;
  @Int('The radius of the smoke that it makes.', { max: 1000 }) smokeFt?: number;
}

type Shot = Omit<Row<SkyshipsAmmunition>, 'source' | 'provenance'>;

const shot = ({ families = ['mangonel'], ...row }: Shot): Row<SkyshipsAmmunition> => ({
  ...row,
  source: 'Special Siege Engine Ammunition',
  provenance: 'printed',
  families,
  weaponIds: WEAPONS.rows.filter(({ family = '' }) => families.includes(family)).map(({ id }) => id),
});

export const AMMUNITION = dataTable(SkyshipsAmmunition, [
  shot({
    id: 'alchemists-fire',
    name: "Alchemist's Fire",
    summary: 'A pot of clinging fire. It ignores thresholds, sets wood alight and splashes those nearby.',
    costGp: 200,
    weightLb: 10,
    families: ['ballista', 'mangonel'],
    damage: [{ dice: '4d6', type: 'fire' }],
    ignoresThreshold: true,
    ignites: true,
    mishap: true,
    save: { ability: 'dex', dc: 20 },
    inflicts: 'on-fire',
    splashFt: 30,
    splashSave: { ability: 'dex', dc: 20, onSuccess: 'none' },
  }),
  shot({
    id: 'chain-shot',
    name: 'Chain Shot',
    summary: 'Two stones on a chain: double damage to rigging, little to a hull, and it knocks creatures down.',
    costGp: 50,
    weightLb: 30,
    structureDamage: [{ dice: '2d6', type: 'bludgeoning' }],
    riggingMultiplier: 2,
    save: { ability: 'dex', dc: 20 },
    inflicts: 'prone',
  }),
  shot({
    id: 'liquid-ice',
    name: 'Liquid Ice',
    summary: 'A canister of freezing liquid that hurts creatures and holds them fast for a round.',
    costGp: 400,
    weightLb: 20,
    damage: [{ dice: '4d6', type: 'cold' }],
    creaturesOnly: true,
    mishap: true,
    save: { ability: 'dex', dc: 20 },
    inflicts: 'restrained',
    splashFt: 30,
    splashSave: { ability: 'con', dc: 20, onSuccess: 'none' },
  }),
  shot({
    id: 'plague-bundle',
    name: 'Plague Bundle',
    summary: 'A canister of rotting offal: half damage, and whoever it hits risks sewer plague.',
    costGp: 80,
    weightLb: 20,
    rollMultiplier: 0.5,
    save: { ability: 'con', dc: 11 },
    inflicts: 'sewer-plague',
    leftToGameMaster: 'The course of the disease.',
  }),
  shot({
    id: 'smoke-shot',
    name: 'Smoke Shot',
    summary: 'A sphere that bursts into thick smoke, spoiling attacks by and at the ship that it hits.',
    costGp: 250,
    weightLb: 20,
    damage: [{ dice: '2d6', type: 'bludgeoning' }],
    creaturesOnly: true,
    mishap: true,
    smokeFt: 30,
  }),
]);
