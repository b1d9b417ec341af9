import type { DamageType } from '../../core/catalog/figures';
import { sumOf, tidy } from '../../core/numbers';
import type { Fitting } from '../../core/ship/fittings';
import { totalOf } from '../../core/ship/totals';
import { plus, signed } from '../../core/words';
import type { NavalContext } from '../data/catalog';
import { type NavalHelm, type NavalModification, NavalPropulsion } from '../data/entry.shapes';
import type { Drive, Means, PartId } from '../data/terms';
import type { FullHull } from './hull';

/** Something aboard with hit points of its own. A part that the ship lacks has 0. */
export interface Part {
  name: string;
  ac: number;
  hp: number;
  threshold: number;
  vulnerabilities: readonly DamageType[];
}

export type Refit = Fitting<NavalModification>;
export type Gear = Fitting<NavalPropulsion>;

type Percentage = Extract<keyof NavalModification, `${string}Percent`>;

/** Percentages are of the base figure, so they add up and never compound. */
export const changedBy = (base: number, refits: readonly Refit[], percent: Percentage): number =>
  tidy(Math.max(0, (base * (100 + totalOf(refits, percent))) / 100));

export const concealedPorts = (refits: readonly Refit[]): number =>
  sumOf(refits, ({ entry, count }) => (entry.concealsEngine ? count : 0));

function hullPart(hull: FullHull, refits: readonly Refit[], { trace }: NavalContext): Part {
  const hp = Math.max(1, Math.floor(changedBy(hull.hp, refits, 'hpPercent')));
  const bonus = totalOf(refits, 'damageThresholdBonus');
  const threshold = Math.max(0, hull.damageThreshold + bonus);
  if (hp !== hull.hp) {
    trace?.add('modification-stacking', `Hit points are ${hull.hp} ${signed(totalOf(refits, 'hpPercent'))}% = ${hp}.`);
  }
  if (bonus !== 0)
    trace?.add('modification-stacking', `The threshold is ${hull.damageThreshold}${plus(bonus)} = ${threshold}.`);
  return { name: 'hull', ac: hull.ac, hp, threshold, vulnerabilities: [] };
}

const STANDARD_DRIVES: Record<Drive, Means> = { oars: 'muscle', rigging: 'wind' };

/** The oars or sails that the ship lists, or else the book's. */
export const driveOf = (part: Drive, equipment: readonly Gear[], { catalog }: NavalContext): NavalPropulsion =>
  equipment.find(({ entry }) => entry.part === part)?.entry ?? catalog.get('equipment', STANDARD_DRIVES[part]);

function drivePart(name: string, units: number, drive: NavalPropulsion): Part {
  const { ac = 10, hpEach = 1, damageThreshold = 0, vulnerabilities = [] } = drive;
  return { name, ac, hp: hpEach * units, threshold: damageThreshold, vulnerabilities };
}

function helmPart({ name, steersByOars, ac = 10, hp = 25, damageThreshold = 0 }: NavalHelm): Part {
  return { name: name.toLowerCase(), ac, hp: steersByOars ? 0 : hp, threshold: damageThreshold, vulnerabilities: [] };
}

export function partsOf(
  hull: FullHull,
  helm: NavalHelm,
  refits: readonly Refit[],
  equipment: readonly Gear[],
  ctx: NavalContext,
): Record<PartId, Part> {
  const treated = (id: PartId, part: Part, already = false): Part => {
    if (part.hp === 0 || !(already || refits.some(({ entry }) => entry.treatsPart === id))) return part;
    part.hp *= 2;
    part.threshold *= 2;
    ctx.trace?.add(
      'modification-stacking',
      `Magic doubles the ${part.name} to ${part.hp} hp and threshold ${part.threshold}.`,
    );
    return part;
  };
  const sails = drivePart('sails', hull.sailSquares, driveOf('rigging', equipment, ctx));
  const oars = drivePart('oars', hull.oars, driveOf('oars', equipment, ctx));
  return {
    hull: treated('hull', hullPart(hull, refits, ctx)),
    rigging: treated('rigging', sails, hull.given.treatedSails),
    oars: treated('oars', oars),
    helm: treated('helm', helmPart(helm)),
  };
}
