import type { AttackPlan, AttackStep, Tally } from '../../../core/attack-plan';
import type { Damage, Effect } from '../../../core/calculations/attack.shapes';
import { rollTable } from '../../../core/dice/dice';
import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import type { ConcordanceContext } from '../../data/catalog';
import { type Material, MATERIALS } from '../../data/materials';
import { CRITICAL_ROWS, type CriticalId } from '../../data/tables';
import type { ConcordanceShipState } from '../../ship/state';
import { crewOf, maneuverability, shipRating } from '../../ship/stats';
import { AFTERMATH, EXTRA_LOSS, harmWeapon, type ShipCriticalId } from './criticals';
import { shockableDrive } from './helmsmen';
import { report } from './narration';
import { peopleOnDeck } from './people';
import { AS_ATTACK_BEGINS, WeaponStates } from './weapon-states';

const CRITICAL_HITS = rollTable<{ id: CriticalId; text: string }>(20, CRITICAL_ROWS);

/** In place of a count that the attack cannot use up. Only exact odds use it, to merge more tallies. */
export const PLENTY = -1;

export interface HullTally extends Tally {
  /** Whether the blow in hand has hit and awaits its damage. */
  landed: boolean;
  /** Whether it rolls its dice twice, as a critical hit on anything but a ship does. */
  doubled: boolean;
  /** The damage that it rolled, which some critical hits pass on. */
  blow: number;
  criticalsDue: number;
  /** What is left for critical hits to take. */
  ratingToLose: number;
  pointsToLose: number;
  /** One of the strike's `weaponStates`. */
  weapons: number;
}
export type Step = AttackStep<HullTally, ConcordanceContext>;

/** An attack as steps, and what changes the target once they have been played. */
export interface Assault extends AttackPlan<HullTally, ConcordanceContext> {
  settle(ctx: ConcordanceContext): void;
}

const isHarmless = ({ type }: Pick<Damage, 'type'>): boolean => type === 'poison' || type === 'psychic';

export const harmfulTotal = (parts: readonly Damage[]): number =>
  sumOf(parts, (part) => (isHarmless(part) ? 0 : part.amount));

/** The part of one hit that gets past immunities and the threshold. */
function pastThreshold({ design }: ConcordanceShipState, parts: readonly Damage[], ctx: ConcordanceContext): number {
  const { material, damageThreshold } = design.hull;
  const { weakTo }: Material = MATERIALS[material];
  let total = 0;
  let unchecked = 0;
  for (const part of parts) {
    if (isHarmless(part)) continue;
    total += part.amount;
    if (weakTo && part.type === weakTo) unchecked += part.amount;
  }
  if (total === damageThreshold && ctx.houseRules.is('damage-threshold-boundary', 'equal-damages')) return total;
  return total > damageThreshold ? total : unchecked;
}

/** A result with nothing to strike is rolled again. */
const HAS_TARGET: Partial<Record<CriticalId, (strike: Strike, tally: HullTally) => boolean>> = {
  'deck-crew-casualty': ({ target }) => crewOf(target) > 0 || peopleOnDeck(target).length > 0,
  'ship-weapon-damaged': ({ weaponStates }, { weapons }) =>
    weapons === PLENTY || weaponStates.standing(weapons).length > 0,
  'loss-of-sr': (_, { ratingToLose }) => ratingToLose !== 0,
  'maneuverability-loss': (_, { pointsToLose }) => pointsToLose !== 0,
  'spelljammer-shock': ({ target }) => shockableDrive(target) !== undefined,
};

/**
 * The blows of one attack on one ship. The steps change only the tally, so that odds can walk them; in play this also
 * notes what happened, and `settle` then changes the ship.
 */
export class Strike {
  readonly tally: HullTally;
  damageRolled = 0;
  hits = 0;
  /** Whether its damage destroys material, whatever the type. */
  disintegrates = false;
  private lostMaterialHp = 0;
  private readonly aftermath: ((ctx: ConcordanceContext) => void)[] = [];
  private states: WeaponStates | undefined;

  /** `sailors` are those on the rigging, where a battle knows them. */
  constructor(
    readonly target: ConcordanceShipState,
    readonly effects: Effect[] = [],
    sailors?: number,
  ) {
    this.tally = {
      hit: false,
      critical: false,
      damageDealt: 0,
      landed: false,
      doubled: false,
      blow: 0,
      criticalsDue: 0,
      ratingToLose: Math.max(0, shipRating(target) - 1),
      pointsToLose: maneuverability(target, sailors),
      weapons: AS_ATTACK_BEGINS,
    };
  }

  /** Made when first needed, which most attacks never are. */
  get weaponStates(): WeaponStates {
    return (this.states ??= new WeaponStates(this.target));
  }

  hpLeft(tally: HullTally): number {
    return this.target.condition.hp - tally.damageDealt;
  }

  /** One hit on the hull. */
  harm(tally: HullTally, parts: readonly Damage[], ctx: ConcordanceContext, ignoresThreshold = false): void {
    const { target } = this;
    const amount = ignoresThreshold ? harmfulTotal(parts) : pastThreshold(target, parts, ctx);
    const lost = this.lose(tally, amount);
    let gone = 0;
    tally.blow = 0;
    for (const part of parts) {
      tally.blow += part.amount;
      if (this.disintegrates || part.type === 'fire' || part.type === 'acid') gone += part.amount;
    }
    if (!ctx.inPlay) return;
    this.damageRolled += tally.blow;
    this.lostMaterialHp += Math.min(gone, lost);
    const bypasses = amount > 0 && amount <= target.design.hull.damageThreshold;
    narrator(ctx)?.add({
      ship: target.key,
      kind: 'damage',
      rule: bypasses ? 'threshold-scope' : 'Damage Threshold',
      text: `${target.name} is struck.`,
      detail: `The damage is ${parts.map((part) => `${part.amount} ${part.type ?? 'untyped'}`).join(' + ')}. ${ignoresThreshold || (bypasses && tally.blow !== target.design.hull.damageThreshold) ? 'Ignoring' : 'Against'} threshold ${target.design.hull.damageThreshold}${parts.some(isHarmless) ? ' and immunity to poison and psychic damage' : ''}, it loses ${lost} and has ${this.hpLeft(tally)} hit points.`,
      data: { part: 'hull', amount: lost, hp: this.hpLeft(tally) },
    });
    this.tellHalved(tally, lost, ctx);
  }

  /** A critical hit that needs no roll. */
  inflict(id: ShipCriticalId, { blow }: HullTally, ctx: ConcordanceContext): void {
    if (ctx.inPlay) this.aftermath.push((ctx) => AFTERMATH[id](this.target, blow, this.effects, ctx));
  }

  /** A step that rolls each critical hit that is due, and any that it sets off. */
  rollCritical(tally: HullTally, ctx: ConcordanceContext): 'again' | undefined {
    if (this.hpLeft(tally) === 0) tally.criticalsDue = 0;
    if (tally.criticalsDue === 0) {
      tally.blow = 0;
      return undefined;
    }
    tally.criticalsDue--;
    const row = ctx.dice
      .of(this.target)
      .table(CRITICAL_HITS, 'the critical hit table', ({ id }) => HAS_TARGET[id]?.(this, tally) ?? true);
    if (!row) return 'again';
    if (row.id === 'loss-of-sr' && tally.ratingToLose !== PLENTY) tally.ratingToLose--;
    if (row.id === 'maneuverability-loss' && tally.pointsToLose !== PLENTY) tally.pointsToLose--;
    const lost = this.lose(tally, EXTRA_LOSS[row.id] ?? 0);
    if (row.id === 'ship-weapon-damaged') this.strikeWeapon(tally, ctx);
    else this.inflict(row.id, tally, ctx);
    narrator(ctx)?.add({
      ship: this.target.key,
      kind: 'critical',
      rule: 'Critical Hits',
      text: `The critical hit table gives ${row.text}.`,
      detail: lost > 0 ? `That takes ${lost}, which leaves ${this.hpLeft(tally)} hit points.` : undefined,
    });
    if (ctx.inPlay) this.tellHalved(tally, lost, ctx);
    return 'again';
  }

  /** For play that has no list of steps to run. */
  rollCriticals(ctx: ConcordanceContext): void {
    while (this.rollCritical(this.tally, ctx));
  }

  /** Changes the ship, once the steps have been played. */
  settle(ctx: ConcordanceContext): void {
    const { target, tally, effects } = this;
    const { condition } = target;
    const before = condition.hp;
    condition.hp -= tally.damageDealt;
    condition.lostMaterialHp += this.lostMaterialHp;
    for (const apply of this.aftermath) apply(ctx);
    if (before > 0 && condition.hp === 0) breakUp(target, effects, ctx);
  }

  private strikeWeapon(tally: HullTally, ctx: ConcordanceContext): void {
    const { weapons, blow } = tally;
    if (weapons === PLENTY) return;
    const standing = this.weaponStates.standing(weapons);
    const lot =
      standing.length > 1 ? ctx.dice.of(this.target, 'secret').sum(1, standing.length, 'the weapon that is struck') : 1;
    const weapon = standing[lot - 1]?.weapon;
    if (!weapon) return;
    tally.weapons = this.weaponStates.afterHit(weapons, weapon, blow);
    if (ctx.inPlay) this.aftermath.push((ctx) => harmWeapon(this.target, weapon, blow, this.effects, ctx));
  }

  private lose(tally: HullTally, amount: number): number {
    const lost = Math.min(amount, this.hpLeft(tally));
    tally.damageDealt += lost;
    if (this.halvedBy(tally, lost)) tally.criticalsDue++;
    return lost;
  }

  /** Whether the latest loss took the hull below half without breaking it up. */
  private halvedBy(tally: HullTally, lost: number): boolean {
    const maxHp = this.target.design.hull.hp;
    const left = this.hpLeft(tally);
    return left > 0 && left * 2 < maxHp && (left + lost) * 2 >= maxHp;
  }

  private tellHalved(tally: HullTally, lost: number, ctx: ConcordanceContext): void {
    if (!this.halvedBy(tally, lost)) return;
    const text = `${this.target.name} has fallen below half its hit points, which counts as a critical hit.`;
    report(this.target, this.effects, { id: 'below-half', text }, 'half-hit-points', ctx);
  }
}

export function breakUp(ship: ConcordanceShipState, effects: Effect[], ctx: ConcordanceContext): void {
  const amount = ctx.dice.of(ship).sum(Math.ceil(ship.design.hull.tonnage / 10), 6, 'pieces of the wreck');
  const text = `${ship.name} breaks up into ${amount} pieces that hold air.`;
  report(ship, effects, { id: 'breaking-up', text, amount }, 'Breaking Up', ctx);
}

/** Damage from any source but an attack roll: a spell, a fire, a crash. */
export function applyDamage(
  ship: ConcordanceShipState,
  parts: readonly Damage[],
  effects: Effect[],
  ctx: ConcordanceContext,
  disintegrates = false,
): number {
  const strike = new Strike(ship, effects);
  strike.disintegrates = disintegrates;
  strike.harm(strike.tally, parts, ctx);
  strike.rollCriticals(ctx);
  strike.settle(ctx);
  return strike.tally.damageDealt;
}
