import type { Armament, DamageType } from '../../core/catalog/figures';
import { type DiceExpression, parseDice } from '../../core/dice/expression';
import { abilityModifier, sumOf } from '../../core/numbers';
import { invalidRequest, notAllowed, oneOf } from '../../core/problem';
import { type CustomHull, figuresOfHull } from '../../core/ship/custom-hull';
import { listed } from '../../core/words';
import type { CustomCreature } from '../data/creatures';
import { CARAVEL, type SkyshipsHull } from '../data/hulls';
import type { SkyshipsContext } from './context';
import type { SkyshipsSpec } from './ship.shapes';

const MOUNT_SIZES = ['light', 'heavy'] as const;
const BODY_FIELDS = ['hull', 'customHull', 'creature', 'customCreature'] as const;
const CREATURE_FIELDS = ['creature', 'customCreature', 'condition'];
const FROM_CARAVEL = ['ac', 'hp', 'crewMin', 'sailingSpeedMph', 'lengthFt', 'mounts'] as const;

/** How many Medium fighters fit around a creature of each size. */
const SURROUNDED_BY = { tiny: 8, small: 8, medium: 8, large: 12, huge: 16, gargantuan: 20 };
const SIZES = Object.keys(SURROUNDED_BY) as (keyof typeof SURROUNDED_BY)[];

interface Monster {
  /** Huge or larger, and so fit for artillery and rams. */
  huge: boolean;
  surroundedBy: number;
  speedFt: number;
  str: number;
  dex: number;
  attackBonus: number;
  melee: DiceExpression;
}

/** A bare hull with every figure settled, or a monster that stands in for one. */
export interface Body {
  id: string;
  name: string;
  rule: string;
  costGp: number | undefined;
  ac: number;
  hp: number;
  cripplingPoints: number;
  threshold: number;
  cargoTons: number | undefined;
  passengers: number | undefined;
  tonnage: number | undefined;
  crewMin: number;
  crewMax: number | undefined;
  lengthFt: number;
  beamFt: number | undefined;
  speedMph: number;
  hasSails: boolean;
  lightMounts: number;
  heavyMounts: number;
  armament: readonly Armament[];
  resistances: readonly DamageType[];
  immunities: readonly DamageType[];
  riggingVulnerabilities: readonly DamageType[];
  monster: Monster | undefined;
}

type HullFigures = CustomHull<SkyshipsHull> & { id?: string };

function hullBody(hull: HullFigures, spec: SkyshipsSpec, ctx: SkyshipsContext): Body {
  const { id = 'custom-hull', name = 'Custom hull' } = hull;
  const lacking = ctx.trace && FROM_CARAVEL.filter((field) => hull[field] === undefined && !(field in spec));
  if (lacking?.length) ctx.trace?.add('other-hulls', `${name} takes the caravel's ${listed(lacking)}.`);

  const where = spec.mounts ? '/mounts' : '/customHull/mounts';
  const mounts = (spec.mounts ?? hull.mounts ?? CARAVEL.mounts).map(({ size, count }, index) => ({
    size: oneOf('size of mount', size, MOUNT_SIZES, `${where}/${index}/size`),
    count,
  }));
  const alternateHp = ctx.houseRules.is('caravel-hp', '300') ? hull.alternateHp : undefined;
  const hp = alternateHp ?? hull.hp ?? CARAVEL.hp;
  return {
    id,
    name,
    rule: id === CARAVEL.id ? 'Caravel' : 'other-hulls',
    costGp: hull.costGp,
    ac: hull.ac ?? CARAVEL.ac,
    hp,
    cripplingPoints: alternateHp ?? hull.cripplingPoints ?? hp,
    threshold: hull.damageThreshold ?? 0,
    cargoTons: hull.cargoTons,
    passengers: hull.passengers,
    tonnage: hull.tonnage,
    crewMin: hull.crewMin ?? CARAVEL.crewMin,
    crewMax: hull.crewMax,
    lengthFt: spec.lengthFt ?? hull.lengthFt ?? CARAVEL.lengthFt,
    beamFt: hull.beamFt,
    speedMph: hull.sailingSpeedMph ?? CARAVEL.sailingSpeedMph,
    hasSails: hull.hasSails ?? true,
    lightMounts: sumOf(mounts, ({ size, count }) => (size === 'light' ? count : 0)),
    heavyMounts: sumOf(mounts, ({ size, count }) => (size === 'heavy' ? count : 0)),
    armament: hull.armament ?? [],
    resistances: hull.resistances ?? CARAVEL.resistances,
    immunities: hull.immunities ?? CARAVEL.immunities,
    riggingVulnerabilities: hull.riggingVulnerabilities ?? CARAVEL.riggingVulnerabilities,
    monster: undefined,
  };
}

function creatureBody(creature: CustomCreature & { id?: string }, spec: SkyshipsSpec, ctx: SkyshipsContext): Body {
  const stray = Object.entries(spec).find(([field, value]) => value !== undefined && !CREATURE_FIELDS.includes(field));
  if (stray) throw notAllowed('Monsters in Combat', `A creature has no ${stray[0]}. Leave it out.`, `/${stray[0]}`);
  const { id = 'custom-creature', name = 'Creature', ac = 12, hp = 100, flySpeedFt = 60, abilities } = creature;
  const path = spec.creature ? '/creature' : '/customCreature';
  const size = oneOf('size', creature.size ?? 'huge', SIZES, `${path}/size`);
  const str = abilityModifier(abilities?.str ?? 10);
  const { attackBonus = str, meleeDice = '2d10', resistances = [], immunities = [] } = creature;
  ctx.trace?.add(
    'Monsters in Combat',
    `${name}, with defaults for what it leaves out: ${size}, AC ${ac}, ${hp} hit points, speed ${flySpeedFt} feet and ${meleeDice} in melee.`,
  );
  const bare = { id, name, ac, hp, cripplingPoints: 0, crewMin: 0, sailingSpeedMph: 0, lengthFt: 0, mounts: [] };
  return {
    ...hullBody({ ...bare, resistances, immunities, riggingVulnerabilities: [] }, spec, ctx),
    rule: 'Monsters in Combat',
    monster: {
      huge: SIZES.indexOf(size) >= SIZES.indexOf('huge'),
      surroundedBy: SURROUNDED_BY[size],
      speedFt: flySpeedFt,
      str,
      dex: abilityModifier(abilities?.dex ?? 10),
      attackBonus,
      melee: parseDice(meleeDice, `${path}/meleeDice`),
    },
  };
}

export function bodyOf(spec: SkyshipsSpec, ctx: SkyshipsContext): Body {
  const [first, second] = BODY_FIELDS.filter((field) => spec[field] !== undefined);
  if (second) throw invalidRequest(`Give ${first} or ${second}, not both.`, `/${second}`);
  if (spec.hull !== undefined) return hullBody(ctx.catalog.get('hulls', spec.hull, '/hull'), spec, ctx);
  if (spec.customHull) return hullBody(figuresOfHull(spec.customHull), spec, ctx);
  if (spec.customCreature) return creatureBody(spec.customCreature, spec, ctx);
  if (spec.creature === undefined) throw invalidRequest('A ship needs hull, or customHull in its place.', '/hull');
  return creatureBody(ctx.catalog.get('creatures', spec.creature, '/creature'), spec, ctx);
}
