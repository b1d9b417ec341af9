import { Leg, LegTime } from '../../../core/calculations/travel';
import { Character, MOST_CHARACTERS } from '../../../core/people/character.shapes';
import { Choice, Decimal, Flag, Int, Nested } from '../../../core/shapes/fields';
import { pick } from '../../../core/shapes/shape';
import { ConcordanceCondition, type Surface, SURFACES } from '../../ship/ship.shapes';
import { ORBIT_METHODS, type OrbitMethod } from './orbits';

const KINDS = ['takeoff', 'landing', 'air', 'tactical', 'space', 'flow'] as const;

export class ConcordanceLeg extends pick(Leg, 'miles', 'planetClass', 'weather', 'hoursPerDay', 'shipRating') {
  @Choice('How the ship travels.', 'LegKind', KINDS, { required: true }) kind!: (typeof KINDS)[number];
  @Choice('What the ship lands on. Left out, whatever suits it.', 'Surface', SURFACES) surface?: Surface;
  @Flag('Whether the ship leaves or takes a berth that suits it, so that any hull is safe.', { default: false })
  berth?: boolean;
  @Decimal("Both planets' distances from the sun, in place of `miles`.", { list: 2, minItems: 2, max: 1e13 })
  orbitMiles?: number[];
  @Choice('How to get a distance from the orbits.', 'OrbitMethod', ORBIT_METHODS, { default: 'average' })
  orbitMethod?: OrbitMethod;
  @Int('Crystal shells to find a way through on this leg.', { max: 10, default: 0 }) shellCrossings?: number;
  @Flag('Whether somebody aboard casts create portal at each shell.', { default: false }) createPortal?: boolean;
}

export class ConcordanceLegTime extends LegTime {
  @Decimal('The spell slot levels that the helm takes.') slotLevels?: number;
  @Int('The part of a takeoff spent warming up.') warmUpMinutes?: number;
  @Int('What the hull loses by crashing on a surface that does not suit it.') crashDamage?: number;
  @Nested("The ship's condition after that crash, or after its furnace explodes.", ConcordanceCondition)
  condition?: ConcordanceCondition;
  @Nested('Its characters after either.', Character, { list: MOST_CHARACTERS }) characters?: Character[];
  @Int('The items left for a furnace. Keep them in `helm.items`.') items?: number;
  @Int('The same for a back-up furnace.') backupItems?: number;
  @Int('The months of air for each ton, where they are known.') airMonths?: number;
  @Int("The hit points left to a lifejammer's victim. Keep them in `helm.victimHp`.") victimHp?: number;
  @Int('The same for a back-up lifejammer.') backupVictimHp?: number;
  @Choice('The surface that a sidewheeler suits. Keep it in `condition.landsOn`.', 'Surface', SURFACES)
  landsOn?: Surface;
}
