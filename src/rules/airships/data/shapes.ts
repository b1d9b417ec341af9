import { Equipment, Helm, Weapon } from '../../core/catalog/entries';
import { DamageDice } from '../../core/catalog/figures';
import { TIERS } from '../../core/encounter/state.shapes';
import { Choice, Decimal, Flag, Int, Nested } from '../../core/shapes/fields';

/** The engine counts a tier by its place in this list. */
export { TIERS };
export type Tier = (typeof TIERS)[number];

export const HELM_SKILLS = ['navigation', 'persuasion', 'intimidation', 'sleight-of-hand'] as const;
export type HelmSkill = (typeof HELM_SKILLS)[number];

const FIRE_KINDS = ['direct', 'indirect', 'melee'] as const;
const RELEASES = ['both-gain-distance', 'rammer-gains-distance'] as const;
export type Release = (typeof RELEASES)[number];

export class AirshipHelm extends Helm {
  @Flag('Whether it burns life force, as against holding an elemental.') necrotic?: boolean;
  @Decimal('Cruise speed. Left out, the house rule necrodrive-speed sets it.', { max: 10_000 }) cruiseSpeedMph?: number;
  @Decimal('Cruise speed with sail rigging.', { max: 10_000 }) riggedSpeedMph?: number;
  @Decimal('Cruise speed on the surface of water.', { max: 10_000 }) surfaceSpeedMph?: number;
  @Decimal('Cruise speed under water. Left out where the ship cannot submerge.', { max: 10_000 })
  submergedSpeedMph?: number;
  @Choice('The skills that can steer it.', 'HelmSkill', HELM_SKILLS, { list: 4 }) helmSkills?: HelmSkill[];
  @Flag('Whether a crew that works the rigging gives advantage to evade.') evadesWithRigging?: boolean;
  @Flag('Whether it sets a wooden ship alight.') burnsWood?: boolean;
  @Int('Levels of exhaustion for taking control of it.', { max: 6 }) exhaustionOnActivation?: number;
}

export class AirshipWeapon extends Weapon {
  @Choice('How it strikes.', 'FireKind', FIRE_KINDS) fireKind?: (typeof FIRE_KINDS)[number];
  @Choice('The tiers that it works at.', 'RangeTier', TIERS, { list: 5 }) tiers?: Tier[];
  @Nested('Damage to a creature.', DamageDice) damageToCreatures?: DamageDice;
  @Choice('For a ram that locks the ships together: what parts them.', 'LockRelease', RELEASES) locksUntil?: Release;
}

export class AirshipEquipment extends Equipment {
  @Flag('Whether it gives the ship rigging.') givesRigging?: boolean;
}
