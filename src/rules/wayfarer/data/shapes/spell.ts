import { DAMAGE_TYPES, DamageDice, type DamageType, SavingThrow } from '../../../core/catalog/figures';
import { Choice, Flag, Id, Int, Nested, Text } from '../../../core/shapes/fields';
import { Named } from '../../../core/shapes/shape';
import { CastableSpell } from '../../../core/spells/spell.shapes';
import { HitEffect } from '../effects';

const SHIP_SPELL_KINDS = [
  'blast',
  'self',
  'debris-field',
  'rating',
  'shove',
  'curse',
  'air',
  'disable-helm',
  'afflict',
] as const;
export type ShipSpellKind = (typeof SHIP_SPELL_KINDS)[number];

const POWERCAST_TIMINGS = ['ship-action', 'action', 'reaction', 'barred'] as const;
type PowercastTiming = (typeof POWERCAST_TIMINGS)[number];

@Named('PowercastRuling', 'What the book adds to a common spell when it is cast at ship scale.')
export class PowercastRuling {
  @Id('The spell.', { required: true }) id!: string;
  @Text('Its name.', { required: true }) name!: string;
  @Int('Its lowest level; 0 is a cantrip.', { required: true, max: 9 }) level!: number;
  @Text('The ruling.', { required: true, max: 2000 }) summary!: string;
  @Choice('What powercasting it takes, or that it is barred.', 'PowercastTiming', POWERCAST_TIMINGS, { required: true })
  timing!: PowercastTiming;
  @Nested("The spell's usual save, where the command gives none.", SavingThrow) save?: SavingThrow;
  @Flag('Whether it makes an attack roll.') attacks?: boolean;
  @Flag('Whether a ship with no pilot fails its save.') failsWithoutPilot?: boolean;
  @Flag('Whether its damage passes the damage threshold.') ignoresThreshold?: boolean;
  @Flag('Whether it hits with no attack roll, unless the target is shielded.') neverMisses?: boolean;
  @Int('How many people or weapons it goes on, at its lowest level.', { min: 1, max: 20 }) recipients?: number;
  @Flag("Whether its damage goes to the target's pilot.") hurtsPilot?: boolean;
  @Flag('Whether its attack has advantage against a metal hull.') advantageAgainstMetal?: boolean;
  @Int('Ships of at least this size save with advantage.') saveAdvantageFromTons?: number;
  @Int('How far it teleports a ship.', { max: 100 }) teleportHexes?: number;
  @Int('Its range, where the ruling sets one.', { max: 100 }) rangeHexes?: number;
  @Id('The kinds of weapon that it may be cast on.', { list: 4 }) weaponKinds?: string[];
  @Nested("What a hit or a failed save brings, or what it gives the caster's own ship.", HitEffect, { list: 5 })
  hitEffects?: HitEffect[];
  @Nested("What a smite's hit brings before any save.", HitEffect, { list: 5 }) sureEffects?: HitEffect[];
  @Flag('Whether its damage is dealt by its effect, round after round.') damageLingers?: boolean;
  @Flag("Whether its damage is added to the hits of the caster's ship on the target.") marksTarget?: boolean;
  @Flag('Whether anybody aboard may make the save.') anyoneSaves?: boolean;
  @Flag('Whether it leaves everybody aboard unharmed.') sparesCrew?: boolean;
  @Flag("Whether it is cast on the caster's own ship or a friend's.") friendly?: boolean;
}

export class WayfarerSpell extends CastableSpell {
  @Choice('How it works in a ship battle. Left out, it is no ship action spell.', 'ShipSpellKind', SHIP_SPELL_KINDS)
  shipSpellKind?: ShipSpellKind;
  @Nested("The book's ruling on powercasting it.", PowercastRuling) powercastRuling?: PowercastRuling;
  @Choice('The damage types that a powercaster picks from with `option`.', 'DamageType', DAMAGE_TYPES, { list: 13 })
  damageChoices?: DamageType[];
  @Text('The dice that it restores to a ship, once an hour.', { max: 40 }) mendingDice?: string;
  @Int('The radius of its area on the map.', { max: 100 }) radiusHexes?: number;
  @Int('The edge of its cube.') cubeFt?: number;
  @Int('Added to that edge for each level above `scalesAboveLevel`.') cubeFtPerLevel?: number;
  @Int("The level above which a higher slot adds to it, where that is not the spell's own.", { max: 9 })
  scalesAboveLevel?: number;
  @Int('How many one-minute rounds it lasts.') rounds?: number;
  @Int('The heaviest unwilling ship that it affects.') maxTons?: number;
  @Int('Added to that limit for each higher level.') maxTonsPerLevel?: number;
  @Int('The change in Movement Rating for each level of the slot.', { max: 10 }) movementPerLevel?: number;
  @Flag('Whether a ship with no pilot fails its save.') failsWithoutPilot?: boolean;
  @Nested('What a failed save brings, or the spell itself where it has no save.', HitEffect, { list: 5 })
  hitEffects?: HitEffect[];
  @Nested('What even a successful save brings.', HitEffect, { list: 5 }) saveEffects?: HitEffect[];
  @Nested('Damage when the caster spends a later ship action on it.', DamageDice, { list: 5 })
  repeatDamage?: DamageDice[];
  @Nested('Damage to whoever forces a way through its effect.', DamageDice, { list: 5 }) hazardDamage?: DamageDice[];
  @Nested('Damage added in the Phlogiston.', DamageDice, { list: 5 }) flowDamage?: DamageDice[];
  @Id('The hull that it summons.', { kind: 'hulls', follow: 'hull' }) hullId?: string;
  @Id('The table that it rolls on.', { kind: 'tables', follow: 'table' }) tableId?: string;
  @Text('Its casting time in a game of 6-second rounds.') sixSecondCastingTime?: string;
  @Text('Its duration in a game of 6-second rounds.') sixSecondDuration?: string;
}
