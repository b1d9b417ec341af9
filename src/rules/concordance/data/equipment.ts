import { Equipment, type Row } from '../../core/catalog/entries';
import { DamageDice, Range } from '../../core/catalog/figures';
import { inWords } from '../../core/ids';
import { Decimal, Flag, Gold, Int, Nested, Text } from '../../core/shapes/fields';

export class ConcordanceEquipment extends Equipment {
  @Gold('The price for each ton of the ship.') costGpPerTon?: number;
  @Gold('The highest price, where it varies.') costMaxGp?: number;
  @Decimal('The cargo space that it takes.') cargoTons?: number;
  @Text('The size of weapon that this turret turns.') turretFor?: string;
  @Int('The people that a life boat holds.', { max: 1000 }) seats?: number;
  @Text('The dice of minutes needed to set it up.', { max: 40 }) setupMinutesDice?: string;
  @Decimal('The gunpowder that it holds.') powderLb?: number;
  @Nested('Damage of a shot, or of the blast when powder is set alight.', DamageDice, { list: 5 })
  damage?: DamageDice[];
  @Int('The radius of that blast.', { max: 500 }) radiusFt?: number;
  @Nested('Range in feet.', Range) rangeFt?: Range;
  @Int('An attack die at or below this misfires.', { max: 20 }) misfire?: number;
  @Int('Shots between reloads.', { min: 1, max: 100 }) reloadShots?: number;
  @Int('It attacks everything in a cone this long, for double damage when adjacent.', { max: 500 }) scatterFt?: number;
  @Flag('Whether a hit also burns everything within 5 feet for 1d8.') explosive?: boolean;
  @Flag('Whether it needs both hands.') twoHanded?: boolean;
}

type Item = Row<ConcordanceEquipment>;

const item = (id: string, summary: string, source: string, figures: Partial<Item>): Item => ({
  id,
  name: inWords(id).replace(/ ./g, (start) => start.toUpperCase()),
  summary,
  source,
  provenance: 'printed',
  ...figures,
});

const OTHER = 'Other Spelljamming Equipment';

const turret = (size: string, costGp: number) =>
  item(`${size}-weapon-turret`, `Lets a ${size} weapon fire in any direction, for one more action to aim.`, 'Turrets', {
    costGp,
    cargoTons: 1,
    turretFor: size,
  });

const lifeBoats = (size: string, seats: number, costGp: number) => [
  item(`${size}-life-boat`, `A shell that lands ${seats} people once and never flies again.`, OTHER, {
    costGp,
    seats,
    cargoTons: seats / 2,
  }),
  item(`${size}-collapsible-life-boat`, `A life boat for ${seats} that folds into a ton of space.`, OTHER, {
    costGp: costGp * 3,
    seats,
    cargoTons: 1,
    setupMinutesDice: '2d4',
  }),
];

const powder = (id: string, printedName: string, costGp: number, powderLb: number, dice: string) =>
  item(id, `Holds ${powderLb} lb of gunpowder. Set alight, it burns all within 10 feet for ${dice}.`, 'Firearms', {
    aliases: [printedName],
    costGp,
    weightLb: powderLb,
    powderLb,
    damage: [{ dice, type: 'fire' }],
    radiusFt: 10,
  });

type Gun = [costGp: number, dice: string, weightLb: number, misfire: number, reloadShots: number, normalFt?: number];

const firearm = (id: string, summary: string, [costGp, dice, weightLb, misfire, reloadShots, normal]: Gun, more = {}) =>
  item(id, summary, 'New Weapons', {
    costGp,
    weightLb,
    damage: [{ dice, type: 'piercing' }],
    ...(normal && { rangeFt: { normal, long: normal * 4 } }),
    misfire,
    reloadShots,
    ...more,
  });

export const EQUIPMENT: Item[] = [
  turret('light', 250),
  turret('medium', 500),
  turret('heavy', 1000),
  item('anchor', 'Moors the ship to a dock, a rock or another ship.', OTHER, {
    aliases: ['Anchors/Tethers', 'Tether'],
    costGpPerTon: 10,
  }),
  ...lifeBoats('large', 20, 10_000),
  ...lifeBoats('medium', 5, 5000),
  ...lifeBoats('small', 2, 1000),
  item('star-charts', 'Mundane maps of one system. The less it is visited, the more they cost.', OTHER, {
    costGp: 100,
    costMaxGp: 600,
    leftToGameMaster: 'The price within its range, and what the charts show.',
  }),
  powder('gunpowder-keg', 'Gunpowder, keg', 250, 20, '7d6'),
  powder('powderhorn', 'Gunpowder, powderhorn', 25, 2, '3d6'),
  firearm('longstrike-rifle', 'A heavy gun for very long shots.', [1000, '2d12', 25, 3, 1, 200], {
    twoHanded: true,
    aliases: ['Longtrike Rifle'],
  }),
  firearm('musket', 'A dependable long gun.', [500, '1d12', 10, 2, 1, 100], { twoHanded: true }),
  firearm('pepperbox', 'A handgun with six barrels.', [450, '1d10', 5, 2, 6, 80]),
  firearm('pistol', 'A single-shot handgun that seldom misfires.', [250, '1d10', 3, 1, 1, 80]),
  firearm('scattergun', 'Fills a 30-foot cone with shot.', [500, '1d8', 10, 3, 2], { scatterFt: 30 }),
];
