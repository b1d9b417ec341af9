import { Modification, type Row } from '../../core/catalog/entries';
import { Bonus, Decimal, Flag, Gold, Int } from '../../core/shapes/fields';
import { MATERIAL_IDS } from './materials';

export class ConcordanceModification extends Modification {
  @Gold('The price for each ton of the ship.') costGpPerTon?: number;
  @Bonus('The change to AC.') acBonus?: number;
  @Bonus('The change to Maneuverability Points.') maneuverabilityBonus?: number;
  @Int('The share of the printed cargo space that it takes.', { max: 100 }) cargoLossPercent?: number;
  @Decimal('The printed cargo space that a hull needs for it.') needsCargoTons?: number;
  @Int('How much the minimum crew grows.', { max: 1000 }) extraCrewPercent?: number;
  @Flag('Whether it rebuilds the hull in the material that `option` names.') changesMaterial?: boolean;
  @Flag('Whether the crew saves with advantage against jettisons, and is aimed at with disadvantage.')
  shieldsCrew?: boolean;
}

const ARMOR = { source: 'Hull Armor', provenance: 'printed', maxCount: 1 } as const;
const HANDLING = { ...ARMOR, source: 'Improved Maneuverability' } as const;

export const MODIFICATIONS: Row<ConcordanceModification>[] = [
  {
    id: 'increased-thickness',
    name: 'Increased Thickness',
    summary: 'Trades a fifth of the cargo space for 1 AC.',
    ...ARMOR,
    costGpPerTon: 100,
    acBonus: 1,
    cargoLossPercent: 20,
    needsCargoTons: 1,
  },
  {
    id: 'plating',
    name: 'Plating',
    aliases: ['Barding'],
    summary: 'Metal plates add 1 AC and cost 1 Maneuverability Point.',
    ...ARMOR,
    costGpPerTon: 300,
    acBonus: 1,
    maneuverabilityBonus: -1,
  },
  {
    id: 'stronger-materials',
    name: 'Stronger Materials',
    summary: 'Rebuilds the hull in another material, which sets its base AC, hit points and threshold anew.',
    ...ARMOR,
    costGpPerTon: 5000,
    changesMaterial: true,
    options: MATERIAL_IDS,
  },
  {
    id: 'netting',
    name: 'Netting',
    summary:
      'Ropes over the deck give the crew advantage against jettisons, and aimed shots at them disadvantage. Boarders must cut a square of it, which has AC 10 and 5 hit points.',
    ...ARMOR,
    costGpPerTon: 3,
    shieldsCrew: true,
    leftToGameMaster:
      'Fighting through it before boarders have cut it: only piercing weapons reach through, with disadvantage.',
  },
  {
    id: 'extra-rigging',
    name: 'Extra Rigging',
    summary: 'Adds 1 Maneuverability Point and needs half as many sailors again.',
    ...HANDLING,
    costGpPerTon: 100,
    maneuverabilityBonus: 1,
    extraCrewPercent: 50,
  },
  {
    id: 'stripping',
    name: 'Stripping',
    summary: 'Sheds weight for 1 Maneuverability Point, at the cost of 2 AC.',
    ...HANDLING,
    costGpPerTon: 100,
    maneuverabilityBonus: 1,
    acBonus: -2,
  },
];
