import { type Row, Weapon } from '../../core/catalog/entries';
import type { DamageType } from '../../core/catalog/figures';
import { inWords } from '../../core/ids';
import { Choice, Decimal, Flag, Gold, Id, Int, Nested } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';

@Named('CrewActions', "The crew members' actions that one shot takes.")
export class CrewActions {
  @Int('Actions to load.', { required: true, max: 50 }) load!: number;
  @Int('Actions to aim.', { required: true, max: 50 }) aim!: number;
  @Int('Actions to fire.', { required: true, max: 50 }) fire!: number;
}

const RAM_CRITICALS = ['hull-holed', 'ship-shaken', 'random'] as const;
type RamCritical = (typeof RAM_CRITICALS)[number];

@Named('RamFigures', 'What a ram does on a hit.')
export class RamFigures {
  @Int('The die rolled for each point of kinetic energy.', { min: 2, max: 20 }) die?: number;
  @Int('That die at half hit points or fewer.', { min: 2, max: 20 }) weakenedDie?: number;
  @Choice('The type of its damage.', 'RamDamageType', ['bludgeoning', 'piercing', 'slashing'])
  damageType?: 'bludgeoning' | 'piercing' | 'slashing';
  @Choice('The critical hits that every hit inflicts.', 'RamCritical', RAM_CRITICALS, { list: 3 })
  criticals?: RamCritical[];
  @Int('The chance to lock both ships, for each ton of the target.', { max: 100 }) lockPercentPerTon?: number;
  @Flag('Whether every hit seizes the target.') grapples?: boolean;
  @Int('The DC of the Intelligence check to pull apart.', { max: 50 }) separateDc?: number;
  @Int("The Ship's Rating spent on that check.", { max: 5 }) separateCost?: number;
  @Int('Crew actions to let the target go.', { max: 50 }) releaseActions?: number;
}

export class ConcordanceWeapon extends Weapon {
  @Id('ballista, cannon, catapult, jettison or ram. A ballista can shoot a grappling line.') family?: string;
  @Nested('Actions to load, aim and fire.', CrewActions) crewActions?: CrewActions;
  @Decimal('The cargo space that it takes outside a free mount.', { max: 1000 }) tonnage?: number;
  @Gold('The price for each ton of the ship.') costGpPerTon?: number;
  @Flag('Whether it may be aimed at a creature, a weapon or the rigging.') targeted?: boolean;
  @Int('It strikes the crew within this radius and cannot harm a ship.', { max: 500 }) radiusFt?: number;
  @Int('The least range in hexes.', { max: 100 }) minRangeHexes?: number;
  @Flag('Whether it ignores damage thresholds.') ignoresThreshold?: boolean;
  @Int("Its range in the ships' stat blocks, where that differs. The house rule medium-catapult picks one.", {
    max: 1000,
  })
  statBlockRangeHexes?: number;
  @Nested('Its crew actions in those stat blocks.', CrewActions) statBlockCrewActions?: CrewActions;
  @Nested('Present on a ram.', RamFigures) ramFigures?: RamFigures;
}

type Family = Pick<ConcordanceWeapon, 'family' | 'summary' | 'attackBonus' | 'ac' | 'targeted' | 'minRangeHexes'> & {
  type: DamageType;
};

const BALLISTA: Family = {
  family: 'ballista',
  summary: 'A giant crossbow that can pick out a hull, a weapon, the rigging or one creature.',
  attackBonus: 6,
  ac: 15,
  targeted: true,
  type: 'piercing',
};
const CANNON: Family = {
  family: 'cannon',
  summary: 'A powder gun with the longest reach and the heaviest shot, and a price to match.',
  attackBonus: 6,
  ac: 19,
  targeted: true,
  type: 'bludgeoning',
};
const CATAPULT: Family = {
  family: 'catapult',
  summary: 'Throws stones flat at a hull. It cannot fire into its own hex.',
  attackBonus: 5,
  ac: 15,
  minRangeHexes: 1,
  type: 'bludgeoning',
};
const JETTISON: Family = {
  family: 'jettison',
  summary: 'Sprays loose junk over a deck. Crew in its radius save at DC 12 for half; the hull is unharmed.',
  attackBonus: 5,
  ac: 15,
  type: 'bludgeoning',
};

type Figures = [
  costGp: number,
  d10s: number,
  printedAverage: number,
  airRangeFt: number,
  rangeHexes: number,
  crewActions: [load: number, aim: number, fire: number],
  hp: number,
  tonnage: number,
];

function engine(id: string, mount: string, { type, ...family }: Family, figures: Figures): Row<ConcordanceWeapon> {
  const [costGp, d10s, printedAverage, normal, rangeHexes, [load, aim, fire], hp, tonnage] = figures;
  return {
    id,
    name: inWords(id).replace(/ ./, (start) => start.toUpperCase()),
    ...family,
    source: "Ships' Weapons",
    provenance: 'printed',
    costGp,
    mount,
    damage: [{ dice: `${d10s}d10`, type, printedAverage }],
    rangeFt: { normal, long: normal * 4 },
    rangeHexes,
    crew: load + aim + fire,
    crewActions: { load, aim, fire },
    hp,
    tonnage,
  };
}

/** The medium catapult as the stat blocks have it. */
export const STAT_BLOCK_CATAPULT = { rangeHexes: 3, crewActions: { load: 1, aim: 1, fire: 1 } };

const RAM = { family: 'ram', mount: 'ram', source: 'Ram Types', provenance: 'printed' } as const;

export const WEAPONS: Row<ConcordanceWeapon>[] = [
  engine('light-ballista', 'light', BALLISTA, [500, 1, 5, 150, 6, [1, 0, 1], 30, 1]),
  engine('medium-ballista', 'medium', BALLISTA, [1000, 3, 16, 120, 4, [1, 1, 1], 50, 1]),
  engine('heavy-ballista', 'heavy', BALLISTA, [1500, 5, 27, 90, 3, [2, 1, 1], 70, 2]),
  engine('cannon', 'heavy', CANNON, [20_000, 8, 44, 600, 10, [1, 1, 1], 75, 2]),
  engine('light-catapult', 'light', CATAPULT, [1000, 3, 16, 120, 5, [2, 1, 1], 50, 1]),
  {
    ...engine('medium-catapult', 'medium', CATAPULT, [2500, 5, 27, 90, 4, [2, 2, 1], 100, 2]),
    statBlockRangeHexes: STAT_BLOCK_CATAPULT.rangeHexes,
    statBlockCrewActions: STAT_BLOCK_CATAPULT.crewActions,
  },
  engine('heavy-catapult', 'heavy', CATAPULT, [5000, 7, 38, 60, 3, [2, 2, 1], 150, 3]),
  { ...engine('light-jettison', 'light', JETTISON, [500, 1, 6, 120, 3, [2, 1, 1], 30, 1]), radiusFt: 5 },
  { ...engine('medium-jettison', 'medium', JETTISON, [1000, 2, 11, 90, 2, [3, 2, 1], 60, 2]), radiusFt: 10 },
  { ...engine('heavy-jettison', 'heavy', JETTISON, [1500, 3, 16, 60, 1, [4, 2, 1], 90, 2]), radiusFt: 15 },
  {
    id: 'blunt-ram',
    name: 'Blunt Ram',
    summary: 'Deals 1d10 for each point of kinetic energy, shakes the target and inflicts one random critical hit.',
    ...RAM,
    costGpPerTon: 100,
    tonnage: 6,
    ramFigures: { die: 10, weakenedDie: 4, damageType: 'bludgeoning', criticals: ['ship-shaken', 'random'] },
  },
  {
    id: 'grappling-ram',
    name: 'Grappling Ram',
    summary: 'Geared arms that seize the target unharmed. Eight crew actions set them again.',
    ...RAM,
    costGpPerTon: 250,
    tonnage: 8,
    crew: 8,
    crewActions: { load: 8, aim: 0, fire: 0 },
    ramFigures: { grapples: true, separateDc: 15, separateCost: 2, releaseActions: 3 },
  },
  {
    id: 'piercing-ram',
    name: 'Piercing Ram',
    summary: 'Deals 1d8 for each point of kinetic energy, holes and shakes the target, and may stick fast in it.',
    ...RAM,
    costGpPerTon: 100,
    tonnage: 5,
    ramFigures: {
      die: 8,
      weakenedDie: 4,
      damageType: 'piercing',
      criticals: ['hull-holed', 'ship-shaken'],
      lockPercentPerTon: 5,
      separateDc: 10,
      separateCost: 1,
    },
  },
];
