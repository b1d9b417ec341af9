import { Hull, type Row } from '../../core/catalog/entries';
import { Armament, Mount } from '../../core/catalog/figures';
import { Choice, Decimal, Flag, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { MATERIALS, type MaterialId } from './materials';
import { CrewActions, STAT_BLOCK_CATAPULT, WEAPONS } from './weapons';

export const LANDING_SURFACES = ['none', 'land', 'water', 'land-and-water', 'land-or-water'] as const;
export type LandingSurface = (typeof LANDING_SURFACES)[number];

export class ConcordanceArmament extends Armament {
  @Flag('An optional ram: it has a free mount, but must be bought.') optional?: boolean;
  @Int('Hex sides clockwise from the bow, where the stat block gives a facing.', { max: 5 }) facing?: number;
  @Int('The range in the stat block, where the weapons table differs.', { max: 100 }) printedRangeHexes?: number;
  @Nested('The actions in the stat block, where the table differs.', CrewActions) printedCrewActions?: CrewActions;
  @Text("A ram's whole and weakened dice in the stat block, where the rules differ.") printedDice?: string;
}

export class ConcordanceMount extends Mount {
  @Decimal('The greatest Tonnage of weapon that fits for free.', { max: 1000 }) tonnage?: number;
}

export class ConcordanceHull extends Hull {
  @Int('Free turns of one hex side, each turn.', { max: 5, label: 'Maneuverability Points' })
  maneuverabilityPoints?: number;
  @Text('living-plant, wood, dense-wood, stone or iron.') material?: string;
  @Int('Kinetic energy for each hex of a straight run.', { min: 1, max: 1000 }) kineticEnergyPerHex?: number;
  @Id('The power type that it is built for.', { kind: 'helms', follow: 'helm' }) helmId?: string;
  @Choice('Where it can land safely.', 'LandingSurface', LANDING_SURFACES) landingSurface?: LandingSurface;
  @Text('Groundling or space.') origin?: string;
  @Decimal('Unrounded tons, where they are not keel × beam ÷ 100.', { max: 5000 }) exactTons?: number;
  @Nested('Standard weapons.', ConcordanceArmament, { list: 50 }) declare armament?: ConcordanceArmament[];
  @Nested('Places for weapons.', ConcordanceMount, { list: 50 }) declare mounts?: ConcordanceMount[];
}

const arm = (id: string, count = 1, more?: Partial<ConcordanceArmament>): ConcordanceArmament => ({
  id,
  count,
  ...more,
});
const optionalRam = (id: string, more?: Partial<ConcordanceArmament>) => arm(id, 1, { optional: true, ...more });
const mediumCatapult = (count: number, more?: Partial<ConcordanceArmament>) =>
  arm('medium-catapult', count, {
    printedRangeHexes: STAT_BLOCK_CATAPULT.rangeHexes,
    printedCrewActions: STAT_BLOCK_CATAPULT.crewActions,
    ...more,
  });
const REAR_JETTISON = arm('medium-jettison', 1, { facing: 3 });

/** Each printed weapon is a free mount, and any number of printed rams are one ram mount. */
export function mountsFor(
  armament: readonly ConcordanceArmament[],
  weaponOf: (id: string) => { mount?: string; tonnage?: number; ramFigures?: object } | undefined,
): ConcordanceMount[] {
  const mounts = new Map<string, ConcordanceMount>();
  for (const { id, count = 1 } of armament) {
    const { mount: size = 'medium', tonnage = 1, ramFigures } = weaponOf(id) ?? {};
    const key = `${size} ${tonnage}`;
    if (ramFigures) mounts.set('ram', { size: 'ram', count: 1 });
    else mounts.set(key, { size, tonnage, count: count + (mounts.get(key)?.count ?? 0) });
  }
  return [...mounts.values()];
}

type Figures = [
  ac: number,
  material: MaterialId,
  hp: number,
  maneuverabilityPoints: number,
  tonnage: number,
  cargoTons: number,
  crewMin: number,
  crewMax: number,
  lengthFt: number,
  beamFt: number,
  landingSurface: LandingSurface,
  costGp: number,
];

export const kineticEnergyPerHex = (maxHp: number): number => Math.max(1, Math.floor(maxHp / 100));

const hullOf =
  (origin: string) =>
  (name: string, summary: string, figures: Figures, ...armament: ConcordanceArmament[]): Row<ConcordanceHull> => {
    const [ac, material, hp, maneuverabilityPoints, tonnage, cargoTons, ...rest] = figures;
    const [crewMin, crewMax, lengthFt, beamFt, landingSurface, costGp] = rest;
    return {
      id: name.toLowerCase().replaceAll(' ', '-'),
      name,
      summary,
      source: 'Appendix 5: Standard Ships',
      provenance: 'printed',
      origin,
      ac,
      hp,
      damageThreshold: MATERIALS[material].damageThreshold,
      material,
      maneuverabilityPoints,
      kineticEnergyPerHex: kineticEnergyPerHex(hp),
      helmId: 'standard-helm',
      tonnage,
      cargoTons,
      crewMin,
      crewMax,
      lengthFt,
      beamFt,
      landingSurface,
      costGp,
      armament,
      mounts: mountsFor(armament, (id) => WEAPONS.find((weapon) => weapon.id === id)),
    };
  };
const groundling = hullOf('groundling');
const spaceborn = hullOf('space');

// prettier-ignore
export const HULLS: Row<ConcordanceHull>[] = [
  groundling('Caravel', 'A small seagoing freighter fitted with a helm.',
    [13, 'wood', 168, 0, 14, 7, 8, 14, 70, 20, 'water', 11_000], arm('medium-ballista')),
  groundling('Coaster', 'The cheapest hull there is, built for trade close to shore.',
    [13, 'wood', 144, 0, 12, 6, 8, 14, 60, 20, 'water', 5000], arm('heavy-ballista')),
  groundling('Cog', 'An unarmed deep-water merchantman.',
    [13, 'wood', 216, 0, 18, 9, 9, 8, 90, 20, 'water', 10_000]),
  groundling('Drakkar', 'A big raider that needs more hands than its air can keep for long.',
    [13, 'wood', 240, 0, 20, 10, 20, 10, 100, 20, 'water', 25_000], arm('heavy-ballista')),
  groundling('Dromond', 'A long, narrow war galley with heavy catapults and a built-in ram.',
    [13, 'wood', 316, 1, 26, 13, 13, 26, 175, 15, 'water', 15_000],
    arm('heavy-catapult', 2), arm('heavy-jettison'), arm('piercing-ram')),
  groundling('Galleon', 'The sturdiest sea ship, and the one that takes best to space.',
    [13, 'dense-wood', 585, 0, 39, 20, 20, 39, 130, 30, 'water', 44_000],
    arm('medium-ballista', 2), mediumCatapult(2), optionalRam('piercing-ram')),
  groundling('Great Galley', 'An oared warship whose rowers soon use up its air.',
    [13, 'wood', 312, 0, 26, 13, 19, 26, 130, 20, 'water', 30_000],
    arm('heavy-ballista', 2), arm('heavy-catapult'), arm('piercing-ram')),
  groundling('Longship', 'A light open boat that suits a small party on a short trip.',
    [14, 'wood', 136, 1, 11, 5, 11, 11, 75, 15, 'water', 10_000],
    arm('heavy-catapult'), optionalRam('blunt-ram', { printedDice: '1d12/1d6' }), optionalRam('piercing-ram')),
  {
    ...spaceborn('Beholder Tyrant Ship', 'A round stone hive of beholders, driven by its orbi.',
      [18, 'stone', 500, 3, 25, 13, 15, 23, 50, 50, 'none', 100_000]),
    helmId: 'orbus',
  },
  spaceborn('Damselfly', 'A dragonfly closed in with metal to make an armored scout.',
    [20, 'iron', 339, 2, 11, 5, 2, 11, 75, 15, 'land', 50_000], arm('heavy-ballista')),
  spaceborn('Dragonfly', 'A nimble explorer for a small crew, which sets down on solid ground.',
    [16, 'wood', 136, 3, 11, 6, 3, 15, 75, 15, 'land', 40_000], arm('light-ballista')),
  spaceborn('Dragonship', 'A dragon-prowed ship favored by the nations of Kara-Tur.',
    [15, 'dense-wood', 563, 2, 38, 19, 19, 38, 150, 25, 'water', 60_000],
    arm('medium-ballista', 2), mediumCatapult(1),
    optionalRam('blunt-ram', { printedDice: '1d10/1d6' }), optionalRam('piercing-ram')),
  {
    ...spaceborn('Dwarven Citadel', 'A hollowed mountain that moves by the work of its forges.',
      [14, 'stone', 10_000, 1, 500, 13, 100, 500, 250, 200, 'none', 100_000],
      arm('heavy-ballista', 4), arm('heavy-catapult', 5), arm('heavy-jettison', 2), optionalRam('blunt-ram')),
    helmId: 'forge',
  },
  spaceborn('Elven Flitter', 'A one-seat glider, mostly launched from a larger elven ship.',
    [19, 'living-plant', 12, 4, 1, 0.5, 1, 1, 20, 5, 'land-and-water', 10_000]),
  spaceborn('Elven Man-o-War', 'A living warship, grown into shape, with wide crystal wings.',
    [14, 'living-plant', 720, 3, 60, 30, 20, 60, 200, 30, 'none', 100_000],
    arm('medium-ballista', 2), mediumCatapult(1), REAR_JETTISON),
  spaceborn('Gnomish Sidewheeler', 'An unarmed iron contraption that few would choose to board.',
    [17, 'iron', 900, 0, 30, 9, 20, 30, 120, 25, 'land-or-water', 40_000]),
  spaceborn('Hammership', 'A heavy trader or pirate with a blunt ram for a bow.',
    [14, 'dense-wood', 938, 2, 63, 31, 11, 63, 250, 25, 'water', 50_000],
    arm('heavy-ballista'), arm('heavy-catapult', 2), arm('blunt-ram')),
  spaceborn('Mind Flayer Nautiloid', 'A well-armed shell of a ship with a piercing ram built into its keel.',
    [15, 'dense-wood', 675, 2, 45, 23, 10, 45, 180, 25, 'water', 40_000],
    arm('medium-ballista', 3), mediumCatapult(1, { facing: 0 }), REAR_JETTISON, arm('piercing-ram')),
  spaceborn('Mosquito', 'A cheap, unarmed scout for short runs in settled space.',
    [17, 'wood', 72, 3, 6, 3, 1, 6, 60, 10, 'water', 15_000]),
  {
    ...spaceborn('Neogi Deathspider', 'A huge iron slaver that catches ships in a grappling ram.',
      [16, 'iron', 4725, 1, 158, 79, 17, 100, 170, 90, 'none', 280_000],
      arm('heavy-ballista', 4), arm('heavy-catapult'), arm('heavy-jettison'), arm('grappling-ram')),
    helmId: 'lifejammer',
    exactTons: 157.5,
    figureSources: [{
      fields: ['exactTons'],
      provenance: 'reconstructed',
      note: 'Its tonnage, hit points and cargo all fit a keel of 175 feet, not the printed 170.',
    }],
  },
  spaceborn('Squid Ship', 'A common heavy hull whose three long spears make a piercing ram.',
    [14, 'dense-wood', 938, 2, 63, 31, 11, 63, 250, 25, 'water', 45_000],
    arm('heavy-catapult'), arm('medium-ballista', 2), arm('piercing-ram')),
  {
    ...spaceborn('Tradesman', 'The everyday freighter of wildspace. It docks but never lands.',
      [15, 'wood', 432, 3, 36, 18, 12, 36, 120, 30, 'none', 27_500], arm('light-catapult'), arm('medium-ballista')),
    aliases: ['Tradesman (fish ship)', 'Fish Ship'],
  },
  spaceborn('Wasp', 'A roomy lizardfolk cousin of the dragonfly that lands anywhere.',
    [16, 'dense-wood', 240, 2, 16, 8, 3, 16, 80, 20, 'land-and-water', 20_000], arm('heavy-ballista')),
];
