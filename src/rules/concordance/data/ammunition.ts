import { Ammunition, type Row } from '../../core/catalog/entries';
import { Decimal, Flag, Id, Int } from '../../core/shapes/fields';

export class ConcordanceAmmunition extends Ammunition {
  @Int('The shots that `costGp` buys.', { min: 1, max: 1000 }) shotsPerPurchase?: number;
  @Decimal('The weight of that many.') purchaseWeightLb?: number;
  @Decimal('The gunpowder that one shot burns.', { max: 1000 }) powderLb?: number;
  @Id('It also fits every weapon of this `family`.') weaponFamily?: string;
  @Flag('Whether it ignores damage thresholds.') ignoresThreshold?: boolean;
  @Id('The firearm that shoots it.', { kind: 'equipment', follow: 'firearm' }) firearmId?: string;
}

/** A keg holds 20 lb for 250 gp, and a horn is no cheaper. */
export const POWDER_GP_PER_LB = 12.5;

const sizes = (family: string) => ['light', 'medium', 'heavy'].map((size) => `${size}-${family}`);

type Names = [id: string, name: string, printedName: string];

const shot = (
  [id, name, printedName]: Names,
  summary: string,
  costGp: number,
  shotsPerPurchase: number,
): Row<ConcordanceAmmunition> => ({
  id,
  name,
  aliases: [printedName],
  summary,
  source: "Ships' Weapons",
  provenance: 'printed',
  costGp,
  shotsPerPurchase,
});

const bullets = (names: Names, firearmId: string, costGp: number, count: number, purchaseWeightLb: number) => ({
  ...shot(names, `Sold by ${count} for the ${firearmId.replace('-', ' ')}.`, costGp, count),
  source: 'New Weapons',
  firearmId,
  purchaseWeightLb,
  powderLb: 0.05,
});

export const AMMUNITION: Row<ConcordanceAmmunition>[] = [
  {
    ...shot(['ballista-bolt', 'Ballista Bolt', 'Bolt, Ballista'], 'Fits any ballista. Sold by 10.', 5, 10),
    weaponIds: sizes('ballista'),
    weaponFamily: 'ballista',
  },
  {
    ...shot(
      ['cannon-shot', 'Cannon Shot', 'Shot, Cannon'],
      'One iron ball, which takes 10 lb of powder to fire.',
      2,
      1,
    ),
    weaponIds: ['cannon'],
    weaponFamily: 'cannon',
    powderLb: 10,
  },
  {
    ...shot(['jettison-shot', 'Jettison Shot', 'Shot, Jettison'], 'A load of loose junk. Sold by 10.', 1, 10),
    weaponIds: sizes('jettison'),
    weaponFamily: 'jettison',
  },
  {
    ...shot(['catapult-stone', 'Catapult Stone', 'Stone, Catapult'], 'Fits any catapult. Sold by 10.', 3, 10),
    weaponIds: sizes('catapult'),
    weaponFamily: 'catapult',
  },
  bullets(['longstrike-bullet', 'Longstrike Bullet', 'Bullet, Longstrike'], 'longstrike-rifle', 10, 5, 3),
  bullets(['musket-bullet', 'Musket Bullet', 'Bullet, Musket'], 'musket', 5, 5, 1),
  bullets(['pepperbox-bullet', 'Pepperbox Bullet', 'Bullet, Pepperbox'], 'pepperbox', 6, 12, 1),
  bullets(['pistol-bullet', 'Pistol Bullet', 'Bullet, Pistol'], 'pistol', 3, 10, 1),
  bullets(['scattergun-shot', 'Scattergun Shot', 'Shot, Scattergun'], 'scattergun', 10, 5, 2),
];
