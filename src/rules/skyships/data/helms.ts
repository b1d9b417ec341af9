import { dataTable } from '../../core/catalog/catalog';
import { Helm, MagicItem, type Row } from '../../core/catalog/entries';
import { DAMAGE_TYPES, type DamageType } from '../../core/catalog/figures';
import { Choice, Decimal, Id, Int } from '../../core/shapes/fields';

export class SkyshipsHelm extends Helm {
  @Int('Armor class.', { max: 100, label: 'AC' }) ac?: number;
  @Int('Hit points.', { min: 1, label: 'Hit points' }) hp?: number;
  @Decimal('Weight.') weightLb?: number;
  @Choice('Damage that it halves.', 'DamageType', DAMAGE_TYPES, { list: 13 }) resistances?: DamageType[];
  @Choice('Damage that it ignores.', 'DamageType', DAMAGE_TYPES, { list: 13 }) immunities?: DamageType[];
  @Int('The radius of its bubble of air and gravity.', { min: 1, max: 10_000 }) bubbleFt?: number;
  @Int('How long it takes to power up, or to run down.', { min: 1, max: 10_000 }) powerUpMinutes?: number;
  @Int('The pilot levels that add 1 mph of sailing speed.', { min: 1, max: 20 }) pilotLevelsPerMph?: number;
}

export class SkyshipsMagicItem extends MagicItem {
  @Id('The helm that this item is.', { kind: 'helms', follow: 'helm' }) helmId?: string;
  @Decimal('Weight.') weightLb?: number;
}

const ITEM = {
  id: 'skyship-helm',
  name: 'Skyship Helm',
  summary: 'Bolted to a sound deck, it lets a spellcaster fly the ship inside a bubble of air and gravity.',
  source: 'A new Magic Item',
  provenance: 'printed',
  weightLb: 200,
} as const;

export const SKYSHIP_HELM = {
  ...ITEM,
  ac: 20,
  hp: 200,
  resistances: ['bludgeoning', 'piercing', 'slashing'],
  immunities: ['poison', 'psychic', 'fire', 'cold'],
  bubbleFt: 300,
  powerUpMinutes: 60,
  pilotLevelsPerMph: 4,
} satisfies Row<SkyshipsHelm>;

export const HELMS = dataTable(SkyshipsHelm, [SKYSHIP_HELM]);

export const MAGIC_ITEMS = dataTable(SkyshipsMagicItem, [{ ...ITEM, category: 'wondrous-item', helmId: ITEM.id }]);
