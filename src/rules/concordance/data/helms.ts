import { Helm, type Row } from '../../core/catalog/entries';
import { Choice, Decimal, Flag, Gold, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';

const HELM_FUELS = ['spell-slots', 'innate-spells', 'dwarves', 'orbi', 'magic-items', 'life', 'none'] as const;
export type HelmFuel = (typeof HELM_FUELS)[number];

const SHOCK_EFFECTS = ['save', 'stops', 'immune'] as const;

@Named('RatingBand', "What each Ship's Rating costs on ships of one size.")
export class RatingBand {
  @Decimal('The least tonnage.', { required: true, max: 100_000 }) minTons!: number;
  @Decimal('The greatest tonnage.', { required: true, max: 100_000 }) maxTons!: number;
  @Int("The best Ship's Rating.", { required: true, min: 1, max: 10 }) shipRatingMax!: number;
  @Int('The fuel for SR 1, 2 and so on. On a helm that boosts, each later figure is paid on top of the first.', {
    list: 10,
    max: 1000,
  })
  costs?: number[];
}

@Named('FurnaceFuel', 'How long one magic item burns.')
class FurnaceFuel {
  @Id('The rarity of the item.', { required: true }) rarity!: string;
  @Int('Weeks of power.', { required: true, min: 1, max: 1000 }) weeks!: number;
}

export class ConcordanceHelm extends Helm {
  @Choice('What it runs on.', 'HelmFuel', HELM_FUELS) fuel?: HelmFuel;
  @Nested('Ratings by tonnage. It cannot move a ship outside them.', RatingBand, { list: 20 })
  ratingBands?: RatingBand[];
  @Int("The Ship's Rating that it gives without a boost.", { min: 1, max: 10 }) baseShipRating?: number;
  @Int('The minutes that one payment buys.', { min: 1 }) baseMinutes?: number;
  @Int('The minutes that a boost lasts.', { min: 1 }) boostMinutes?: number;
  @Flag('Whether one creature steers it. Without one, the navigator rolls.') helmsman?: boolean;
  @Choice('What Spelljammer Shock does to it.', 'ShockEffect', SHOCK_EFFECTS) shock?: (typeof SHOCK_EFFECTS)[number];
  @Int('The air that it breathes, in Medium creatures.', { max: 100 }) airLoad?: number;
  @Decimal('Its top speed, where it cannot reach cruising speed.', { min: 1 }) topSpeedMph?: number;
  @Text('The largest class of planet that it can lift from.', { max: 1 }) liftsFromClass?: string;
  @Nested('How long each rarity of item burns.', FurnaceFuel, { list: 10 }) itemWeeks?: FurnaceFuel[];
  @Int('The chance that a second item blows it up.', { max: 100 }) explosionPercent?: number;
  @Int("The DC of the victim's daily Constitution save.", { max: 50 }) dailySaveDc?: number;
  @Gold('The worth of the goods that it turns out in a month.') incomeGpPerMonth?: number;
}

const band = (minTons: number, maxTons: number, ...costs: number[]): RatingBand => ({
  minTons,
  maxTons,
  shipRatingMax: costs.length,
  costs,
});

const SLOT_POWERED = {
  fuel: 'spell-slots',
  baseShipRating: 1,
  baseMinutes: 60,
  boostMinutes: 10,
  helmsman: true,
  shock: 'save',
  ratingBands: [
    band(1, 10, 1, 1, 2, 4, 6),
    band(11, 30, 1, 2, 3, 5, 7),
    band(31, 50, 1, 3, 4, 5, 8),
    band(51, 70, 1, 5, 6, 8),
    band(71, 90, 1, 7, 9, 11),
    band(91, 100, 1, 9, 11),
  ],
} satisfies Partial<ConcordanceHelm>;

type Figures = Omit<Row<ConcordanceHelm>, 'id' | 'name' | 'summary' | 'source' | 'provenance'>;

const helm = (name: string, summary: string, figures: Figures, source = name): Row<ConcordanceHelm> => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  summary,
  source,
  provenance: 'printed',
  helmsman: false,
  shock: 'stops',
  ...figures,
});

export const HELMS: Row<ConcordanceHelm>[] = [
  helm(
    'Standard Helm',
    'A seat that turns spell slots into motion: an hour of SR 1 for each slot level, and more slots for ten minutes of speed. Three casters may be attuned at once.',
    SLOT_POWERED,
  ),
  helm('Series Helm', 'Up to five linked seats, each fed one innate spell. Every seat after the first adds 1 SR.', {
    ...SLOT_POWERED,
    fuel: 'innate-spells',
    ratingBands: [band(5, 50, 1, 1, 2, 3, 4)],
  }),
  helm('Pool Helm', 'Mind flayers get a steady SR 3, with no fuel, from the elder brain that they carry.', {
    fuel: 'none',
    baseShipRating: 3,
    helmsman: true,
    airLoad: 2,
    ratingBands: [{ minTons: 10, maxTons: 200, shipRatingMax: 3 }],
    leftToGameMaster: 'Whether the helmsman is a mind flayer, as the pool demands.',
  }),
  helm('Forge', 'Dwarven craft moves a mountain: 1 SR for each 100 dwarves at work, in shifts of 12 hours.', {
    fuel: 'dwarves',
    baseMinutes: 720,
    incomeGpPerMonth: 10_000,
    ratingBands: [band(100, 700, 100, 200, 300, 400)],
  }),
  helm('Orbus', 'A blind beholder bred to drive a ship. Each gives 1 SR, and each needs a full 10 tons of hull.', {
    fuel: 'orbi',
    ratingBands: [
      band(10, 19, 1),
      band(20, 29, 1, 2),
      band(30, 39, 1, 2, 3),
      band(40, 49, 1, 2, 3, 4),
      band(50, 100, 1, 2, 3, 4, 5),
    ],
  }),
  helm('Crown of the Stars', 'A standard helm that is worn, so the helmsman may walk about or be a mile away.', {
    ...SLOT_POWERED,
    leftToGameMaster: 'Its bond to one ship, which takes a week to form and a week away to break.',
  }),
  helm(
    'Furnace',
    'Burns a magic item for weeks of SR 2. Feeding it two at once reaches SR 3, at the risk of an explosion.',
    {
      fuel: 'magic-items',
      baseShipRating: 2,
      explosionPercent: 25,
      ratingBands: [band(1, 50, 1, 1, 2)],
      itemWeeks: [
        { rarity: 'common', weeks: 2 },
        { rarity: 'uncommon', weeks: 4 },
        { rarity: 'rare', weeks: 8 },
        { rarity: 'very-rare', weeks: 16 },
      ],
    },
  ),
  helm('Artifurnace', 'Draws SR 5 from an artifact for ever.', {
    fuel: 'none',
    baseShipRating: 5,
    ratingBands: [{ minTons: 1, maxTons: 200, shipRatingMax: 5 }],
    leftToGameMaster: 'Who comes looking for the artifact.',
  }),
  helm('Lifejammer', 'Drains a captive of 1d8 hit points a day for SR 1, and of many more for ten minutes of speed.', {
    fuel: 'life',
    baseShipRating: 1,
    baseMinutes: 1440,
    boostMinutes: 10,
    dailySaveDc: 12,
    ratingBands: [band(1, 100, 1, 3, 6, 10, 15)],
  }),
  helm(
    'Nonmagical Engine',
    'Any mundane drive. It gives SR 1, never passes 17 mph and lifts only from the smallest worlds.',
    {
      fuel: 'none',
      baseShipRating: 1,
      shock: 'immune',
      topSpeedMph: 17,
      liftsFromClass: 'A',
      ratingBands: [{ minTons: 1, maxTons: 100, shipRatingMax: 1 }],
      leftToGameMaster: 'Its fuel, which the book does not price.',
    },
    'Nonmagical Engines',
  ),
];
