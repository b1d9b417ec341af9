import { proficiencyBonus, sumOf } from '../../core/numbers';
import { invalidRequest, oneOf } from '../../core/problem';
import type { WayfarerContext } from '../data/context';
import type { LevelSource, RatingScale } from '../data/helms';
import type { WayfarerPilot } from './spec';
import { talentOf } from './talents';

export const HIGHEST_LEVEL = 20;

/** The twelfths of a class's levels that count at a helm. */
const TWELFTHS = {
  bard: 12,
  cleric: 12,
  druid: 12,
  sorcerer: 12,
  warlock: 12,
  wizard: 12,
  artificer: 6,
  paladin: 6,
  ranger: 6,
  'psi-knife': 8,
  soulknife: 8,
  'psi-warrior': 8,
  'eldritch-knight': 4,
  'arcane-trickster': 4,
  monk: 3,
  barbarian: 0,
  fighter: 0,
  rogue: 0,
};
type ClassId = keyof typeof TWELFTHS;
const CLASSES = Object.keys(TWELFTHS) as ClassId[];

const COUNTED_IN_FULL: Partial<Record<LevelSource, readonly ClassId[]>> = {
  monks: ['monk'],
  'highest-psion': ['psi-knife', 'soulknife', 'psi-warrior'],
};

export const classesOf = (pilot: WayfarerPilot, path: string): { id: ClassId; level: number }[] =>
  (pilot.classes ?? []).map((one, index) => ({
    id: oneOf('class', one.class, CLASSES, `${path}/classes/${index}/class`),
    level: one.level,
  }));

function levelFromClasses(pilot: WayfarerPilot, source: LevelSource, path: string, ctx: WayfarerContext): number {
  if (pilot.level !== undefined) throw invalidRequest('Give level or classes, not both.', `${path}/classes`);
  const shares = classesOf(pilot, path).map(({ id, level }) => {
    const twelfths = pilot.chosenHelmsman || COUNTED_IN_FULL[source]?.includes(id) ? 12 : TWELFTHS[id];
    return { id, level, casts: twelfths > 0, share: Math.floor((level * twelfths) / 12) };
  });
  const least = shares.some(({ casts }) => casts) ? 1 : 0;
  const total = Math.max(
    least,
    sumOf(shares, ({ share }) => share),
  );
  ctx.trace?.add(
    'caster-level',
    `${shares.map(({ id, level, share }) => `${id} ${level} counts ${share}`).join(', ')}: Full Caster Level ${total}.`,
  );
  return total;
}

/** One caster's Full Caster Level on a helm of this kind. */
export function casterLevel(pilot: WayfarerPilot, source: LevelSource, path: string, ctx: WayfarerContext): number {
  const { innateMagic, casterLevelFactor = 1 } = talentOf(pilot.feats, `${path}/feats`, ctx);
  if (!pilot.classes && pilot.level === undefined) ctx.trace?.add('Helm Rating', 'With no level given, it is 1.');
  const learnt = pilot.classes ? levelFromClasses(pilot, source, path, ctx) : (pilot.level ?? 1);
  const own = Math.max(learnt, innateMagic || pilot.innateMagic ? 1 : 0);
  const level = Math.min(HIGHEST_LEVEL, own * casterLevelFactor);
  if (level !== learnt) ctx.trace?.add('caster-level', `Gifts and the cap of 20 turn level ${learnt} into ${level}.`);
  return level;
}

export function ratingAt(scale: RatingScale, level: number): number {
  if (scale === 'none' || level === 0) return 0;
  const minor = proficiencyBonus(level);
  return scale === 'major' ? Math.max(minor, Math.floor(level / 2)) : minor;
}
