import { dataTable } from '../../core/catalog/catalog';
import { type Row, Weapon } from '../../core/catalog/entries';
import type { FigureSource } from '../../core/catalog/figures';
import { inWords } from '../../core/ids';
import { Flag, Id, Int } from '../../core/shapes/fields';

export class SkyshipsWeapon extends Weapon {
  @Id('The sort of engine, which decides the special shot that it takes: ballista or mangonel.') family?: string;
  @Int('Rounds from one shot to the next, with a full crew.', { min: 1, max: 100 }) roundsPerShot?: number;
  @Int('Damage threshold.', { max: 1000 }) damageThreshold?: number;
  @Flag('Whether its damage ignores damage thresholds.') ignoresThreshold?: boolean;
}

/** The scan of the table kept only damage and normal range. */
const ORIGINS = {
  derived: {
    provenance: 'reconstructed',
    note: 'Derived: long range is four times normal, a shot takes a round for each damage die, and the light ballista needs one hand fewer than the medium.',
  },
  dmg: { provenance: 'borrowed', note: "The ballista and mangonel of the 2014 Dungeon Master's Guide." },
  pathfinder: { provenance: 'borrowed', note: "The siege engines of Pathfinder's Ultimate Combat." },
  estimated: { provenance: 'reconstructed', note: 'An estimate, stepped from the engines on either side.' },
} satisfies Record<string, Omit<FigureSource, 'fields'>>;

const FAMILIES = {
  ballista: { type: 'piercing', mount: 'light', summary: 'A great crossbow that shoots bolts in a flat line.' },
  mangonel: { type: 'bludgeoning', mount: 'heavy', summary: 'A catapult that lobs stones, and cannot hit close by.' },
} as const;

type Figures = [dice: number, average: number, normalFt: number, crew: number, hp: number, costGp: number];

function engine(
  size: string,
  family: keyof typeof FAMILIES,
  [dice, printedAverage, normal, crew, hp, costGp]: Figures,
  origins: Partial<Record<keyof typeof ORIGINS, string>>,
): Row<SkyshipsWeapon> {
  const { type, mount, summary } = FAMILIES[family];
  return {
    id: `${size}-${family}`,
    name: `${inWords(size)} ${inWords(family)}`,
    aliases: [`${inWords(family)} - ${inWords(size)}`],
    summary: `${summary} This is the ${size} one.`,
    source: 'Siege Weapons',
    provenance: 'reconstructed',
    family,
    mount,
    damage: [{ dice: `${dice}d10`, type, printedAverage }],
    rangeFt: { ...(family === 'mangonel' && { min: normal / 2 }), normal, long: 4 * normal },
    crew,
    roundsPerShot: dice,
    ac: 15,
    hp,
    damageThreshold: 5,
    costGp,
    figureSources: Object.entries(ORIGINS).flatMap(([origin, source]) => {
      const fields = origins[origin as keyof typeof ORIGINS];
      return fields ? [{ fields: fields.split(' '), ...source }] : [];
    }),
  };
}

const LESSER_MANGONEL = {
  derived: 'rangeFt.long roundsPerShot',
  dmg: 'ac',
  pathfinder: 'crew damageThreshold costGp',
  estimated: 'hp',
};

export const WEAPONS = dataTable(SkyshipsWeapon, [
  engine('light', 'ballista', [1, 6, 60, 1, 30, 500], {
    derived: 'rangeFt.long crew roundsPerShot',
    dmg: 'ac',
    pathfinder: 'damageThreshold costGp',
    estimated: 'hp',
  }),
  engine('medium', 'ballista', [2, 11, 80, 2, 40, 650], {
    derived: 'rangeFt.long roundsPerShot',
    dmg: 'ac',
    pathfinder: 'damageThreshold',
    estimated: 'hp costGp',
  }),
  engine('heavy', 'ballista', [3, 16, 120, 3, 50, 800], {
    dmg: 'rangeFt.long ac hp',
    pathfinder: 'crew damageThreshold costGp',
  }),
  engine('light', 'mangonel', [3, 16, 100, 2, 60, 550], LESSER_MANGONEL),
  engine('medium', 'mangonel', [4, 22, 150, 3, 80, 800], LESSER_MANGONEL),
  engine('heavy', 'mangonel', [5, 27, 200, 4, 100, 1000], {
    dmg: 'rangeFt.long roundsPerShot ac hp',
    pathfinder: 'crew damageThreshold costGp',
  }),
]);
