import { type Ability, DamageDice, type DamageType, SavingThrow } from '../../core/catalog/figures';
import { Choice, Flag, Int, Nested, Text } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';

export const CRITICALS = [
  'fire',
  'ship-shaken',
  'hull-holed',
  'deck-crew-damage',
  'interior-crew-damage',
  'rigging-sheared',
  'weapon-damaged',
  'spun',
  'spelljammer-shock',
] as const;
export type CriticalId = (typeof CRITICALS)[number];

const EFFECT_KINDS = [
  'critical',
  'extra-damage',
  'lingering',
  'splash',
  'crew-damage',
  'one-creature',
  'pilot-damage',
  'grapple',
  'breaking-apart',
  'fouled',
  'iced',
  'status',
  'push',
  'pull',
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** States that last a number of rounds. What each does is in combat/model/statuses.ts. */
const STATUSES = [
  'ringing',
  'dust-cloud',
  'chilled',
  'phased',
  'softwood',
  'shielded',
  'blurred',
  'invisible',
  'vanished',
  'darkness',
  'mirror-image',
  'mage-armor',
  'hasted',
  'lethargic',
  'held',
  'frozen',
  'ensnared',
  'immolated',
  'headwind',
  'blessed',
  'guided',
  'frightened',
  'pilot-jolted',
  'helm-disabled',
  'fire-chilled',
  'baned',
  'branded',
  'slivered',
] as const;
export type StatusId = (typeof STATUSES)[number];

@Named('HitEffect', 'Something that a weapon, a shot or a spell does to a ship besides its damage.')
export class HitEffect {
  @Choice('What happens.', 'HitEffectKind', EFFECT_KINDS, { required: true }) kind!: EffectKind;
  @Choice('The critical result. Of several, the attacker picks one.', 'WayfarerCritical', CRITICALS, { list: 9 })
  criticals?: CriticalId[];
  @Int('How many times the critical result is dealt.', { min: 1, max: 10 }) count?: number;
  @Int('How many fires start, in place of 2d4.', { min: 1, max: 20 }) fires?: number;
  @Int("The DC of the crew's save, in place of the critical result's own.", { max: 100 }) crewDc?: number;
  @Flag('Crew who fail their save are tied up until someone frees them.') entangles?: boolean;
  @Flag('The attacker may choose this in place of all damage.') replacesDamage?: boolean;
  @Nested('The save that avoids it or halves its damage.', SavingThrow) save?: SavingThrow;
  @Nested("Its damage. Left out where damage is called for, it is the hit's own.", DamageDice, { list: 5 })
  damage?: DamageDice[];
  @Flag('Its damage passes the damage threshold.') ignoresThreshold?: boolean;
  @Flag("Its damage also lowers the ship's hit point maximum.") lowersMaxHp?: boolean;
  @Flag("It repeats as the victim's turn ends, not as it starts.") atTurnEnd?: boolean;
  @Choice('The state that it leaves the ship in.', 'WayfarerStatus', STATUSES) status?: StatusId;
  @Text('How many rounds it lasts, as a number or dice.', { max: 40 }) rounds?: string;
  @Int('How far the ship is pushed or pulled.', { max: 100 }) hexes?: number;
  @Int('The radius of a splash.', { max: 1000 }) radiusFt?: number;
}

export const dealing = (dice: string, type: DamageType, printedAverage?: number): DamageDice =>
  printedAverage === undefined ? { dice, type } : { dice, type, printedAverage };

export const halfOnSave = (ability: Ability, dc: number): SavingThrow => ({ ability, dc, onSuccess: 'half' });

export const critical = (...criticals: CriticalId[]): HitEffect => ({ kind: 'critical', criticals });
