import { dataTable } from '../../core/catalog/catalog';
import { Modification, type Row } from '../../core/catalog/entries';
import { Bonus, Decimal, Gold, Int, Text } from '../../core/shapes/fields';

const PERCENT = { min: -100, max: 1000 };

export class SkyshipsModification extends Modification {
  @Decimal("The price, as a percentage of the hull's.", { max: 1000 }) costPercent?: number;
  @Gold('The highest price, where the book gives a range.') maxCostGp?: number;
  @Int('Days to fit it.', { max: 1000 }) fittingDays?: number;
  @Int('Hull points added. The house rule plating-hp reads them as a percentage.', { max: 10_000 }) hpBonus?: number;
  @Decimal("Hull points added, as a percentage of the hull's.", PERCENT) hpPercent?: number;
  @Bonus("The change to the hull's damage threshold.") thresholdBonus?: number;
  @Decimal("The change to cargo room, as a percentage of the hull's.", PERCENT) cargoPercent?: number;
  @Decimal('Cargo room that it takes up.') cargoUsedTons?: number;
  @Decimal("The change to passenger room, as a percentage of the hull's.", PERCENT) passengersPercent?: number;
  @Decimal('The change to sailing speed.', { min: -50, max: 50 }) speedBonusMph?: number;
  @Decimal('Sailing speed added while it is deployed, off the water.', { max: 50 }) deployedSpeedBonusMph?: number;
  @Bonus('The change to every maneuver check.') checkBonus?: number;
  @Bonus('The change to opposed maneuver checks.') contestBonus?: number;
  @Int('Light mounts that it adds.', { max: 20 }) lightMounts?: number;
  @Text('Dice added to a ram for each mph.', { max: 40 }) ramDicePerMph?: string;
  @Int('The Wisdom (Perception) DC to notice it.', { max: 100 }) perceptionDc?: number;
}

type Figures = Partial<Row<SkyshipsModification>>;

const fitting = (name: string, summary: string, figures: Figures): Row<SkyshipsModification> => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  summary,
  source: 'Special Ship Augmentations',
  provenance: 'printed',
  fittingDays: 7,
  maxCount: 1,
  ...figures,
});

const lostDash = (...fields: string[]): Figures['figureSources'] => [
  { fields, provenance: 'reconstructed', note: 'The scan lost a dash here.' },
];

export const MODIFICATIONS = dataTable(SkyshipsModification, [
  fitting('Additional Passenger Space', 'More berths in place of some of the hold.', {
    aliases: ['Additional Passenger Space / Crew Quarters', 'Crew Quarters'],
    costPercent: 20,
    passengersPercent: 10,
    cargoPercent: -10,
  }),
  fitting('Armor Plating', 'Metal plates that toughen the hull and make the ship slow and clumsy.', {
    costPercent: 30,
    hpBonus: 15,
    cargoPercent: -15,
    checkBonus: -1,
    speedBonusMph: -1,
    figureSources: lostDash('checkBonus'),
  }),
  fitting('Concealed Weapon Port', 'A hidden light mount below deck. Only cargo room limits their number.', {
    costGp: 200,
    maxCount: 1000,
    cargoUsedTons: 5,
    lightMounts: 1,
    perceptionDc: 15,
  }),
  fitting('Figurehead', 'A carving on the bow, for looks alone.', {
    costGp: 100,
    maxCostGp: 1000,
    figureSources: lostDash('costGp', 'maxCostGp'),
  }),
  fitting('Increased Cargo Capacity', 'A better layout that frees room in the hold.', {
    costPercent: 15,
    cargoPercent: 10,
  }),
  fitting('Ramming Prow', 'A metal beak that adds damage to a ram.', { costGp: 1000, ramDicePerMph: '1d4' }),
  fitting('Rapid-Deploy Sails', 'Rigging that answers quickly, which helps every maneuver.', {
    costPercent: 10,
    checkBonus: 1,
  }),
  fitting(
    'Lower Side and Bottom Sails',
    'Extra sails for flight. They are destroyed if they are set when the ship is on the water.',
    {
      costPercent: 15,
      deployedSpeedBonusMph: 1,
    },
  ),
  fitting('Silk Sails', 'Fine sails that add speed and help in contests between pilots.', {
    costPercent: 15,
    speedBonusMph: 1,
    contestBonus: 1,
  }),
  fitting('Smuggling Compartments', 'A hidden space 5 feet square between the bulkheads.', {
    costGp: 500,
    maxCount: 4,
    perceptionDc: 20,
  }),
  fitting('Sturdy Hull', 'Extra frames that raise the damage threshold and crowd the hold.', {
    costPercent: 10,
    thresholdBonus: 2,
    cargoPercent: -10,
  }),
  fitting('Wooden Plating', 'A second skin of planks: a tougher hull, less room and less speed.', {
    costPercent: 20,
    hpPercent: 5,
    thresholdBonus: 2,
    cargoPercent: -10,
    speedBonusMph: -1,
  }),
]);
