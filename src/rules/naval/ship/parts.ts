import type { DamageType } from '../../core/catalog/figures';
import { sumOf, tidy } from '../../core/numbers';
import type { Fitting } from '../../core/ship/fittings';
import { totalOf } from '../../core/ship/totals';
import { plus, signed } from '../../core/words';
import type { NavalContext } from '../data/catalog';
import type { NavalHelm, NavalModification } from '../data/entry.shapes';
import type { PartId } from '../data/terms';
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

function propulsionPart(name: string, means: string, units: number, { catalog }: NavalContext): Part {
  const { ac = 10, hpEach = 1, damageThreshold = 0, vulnerabilities = [] } = catalog.get('equipment', means);
  return { name, ac, hp: hpEach * units, threshold: damageThreshold, vulnerabilities };
}

function helmPart({ name, steersByOars, ac = 10, hp = 25, damageThreshold = 0 }: NavalHelm): Part {
  return { name: name.toLowerCase(), ac, hp: steersByOars ? 0 : hp, threshold: damageThreshold, vulnerabilities: [] };
}

export function partsOf(
  hull: FullHull,
  helm: NavalHelm,
  refits: readonly Refit[],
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
  return {
    hull: treated('hull', hullPart(hull, refits, ctx)),
    rigging: treated('rigging', propulsionPart('sails', 'wind', hull.sailSquares, ctx), hull.given.treatedSails),
    oars: treated('oars', propulsionPart('oars', 'muscle', hull.oars, ctx)),
    helm: treated('helm', helmPart(helm)),
  };
}
