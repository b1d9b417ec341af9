import type { AttackStep, Tally } from '../../core/attack-plan';
import type { Damage, Effect } from '../../core/calculations/attack.shapes';
import { rollTable } from '../../core/dice/dice';
import type { Ctx } from '../catalog';
import { type Material, MATERIALS } from '../data/materials';
import { CRITICAL_ROWS, type CriticalId } from '../data/tables';
import type { Vessel } from '../ship/build';
import { maneuverability, shipRating } from '../ship/stats';
import { AFTERMATH, type Exposed, EXTRA_LOSS, hasTarget } from './criticals';
import { narrator, report } from './narration';

const CRITICAL_HITS = rollTable<{ id: CriticalId; text: string }>(20, CRITICAL_ROWS);

export interface HullTally extends Tally, Exposed {
  /** Whether the blow in hand has hit and awaits its damage. */
  landed: boolean;
  criticalsDue: number;
}
export type Step = AttackStep<HullTally, Ctx>;

export const isHarmless = ({ type }: Pick<Damage, 'type'>): boolean => type === 'poison' || type === 'psychic';

/** The part of one hit that gets past immunities and the threshold. */
function pastThreshold({ design }: Vessel, parts: readonly Damage[], ctx: Ctx): number {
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

/**
 * The blows of one attack on one ship. The steps change only the tally, so that odds can walk them; in play this also
 * notes what happened, and `settle` then changes the ship.
 */
export class Strike {
  readonly tally: HullTally;
  readonly effects: Effect[];
  damageRolled = 0;
  hits = 0;
  /** Whether its damage destroys material, whatever the type. */
  disintegrates = false;
  private lastRolled = 0;
  private lostMaterialHp = 0;
  private readonly results: { id: CriticalId; damage: number }[] = [];

  /** `sailors` are those on the rigging, where a battle knows them. */
  constructor(
    readonly target: Vessel,
    blows: number,
    effects: Effect[] = [],
    sailors?: number,
  ) {
    // What cannot run out within this attack is not counted down, so that odds merge more tallies.
    const countable = (left: number) => (left > blows ? Infinity : left);
    this.effects = effects;
    this.tally = {
      hit: false,
      critical: false,
      damageDealt: 0,
      landed: false,
      criticalsDue: 0,
      ratingToLose: countable(shipRating(target) - 1),
      pointsToLose: countable(maneuverability(target, sailors)),
    };
  }

  hpLeft(tally: HullTally): number {
    return this.target.condition.hp - tally.damageDealt;
  }

  /** One hit on the hull. */
  harm(tally: HullTally, parts: readonly Damage[], ctx: Ctx): void {
    const { target } = this;
    const amount = pastThreshold(target, parts, ctx);
    const lost = this.lose(tally, amount);
    if (!ctx.inPlay) return;
    let rolled = 0;
    let gone = 0;
    for (const part of parts) {
      rolled += part.amount;
      if (this.disintegrates || part.type === 'fire' || part.type === 'acid') gone += part.amount;
    }
    this.noteRoll(rolled);
    this.lostMaterialHp += Math.min(gone, lost);
    narrator(ctx)?.add({
      ship: target.key,
      kind: 'damage',
      rule: amount > 0 && amount <= target.design.hull.damageThreshold ? 'threshold-scope' : 'Damage Threshold',
      text: `${target.name} is struck.`,
      detail: `The damage is ${parts.map((part) => `${part.amount} ${part.type ?? 'untyped'}`).join(' + ')}. Against threshold ${target.design.hull.damageThreshold}${parts.some(isHarmless) ? ' and immunity to poison and psychic damage' : ''}, it loses ${lost} and has ${this.hpLeft(tally)} hit points.`,
    });
    this.tellHalved(tally, lost, ctx);
  }

  noteRoll(rolled: number): void {
    this.lastRolled = rolled;
    this.damageRolled += rolled;
  }

  /** A critical hit that needs no roll. */
  inflict(id: CriticalId, ctx: Ctx): void {
    if (ctx.inPlay) this.results.push({ id, damage: this.lastRolled });
  }

  /** Rolls each critical hit that is due, and any that it sets off. */
  readonly criticals: Step = (tally, ctx) => {
    if (this.hpLeft(tally) === 0) tally.criticalsDue = 0;
    if (tally.criticalsDue === 0) return undefined;
    tally.criticalsDue--;
    const row = ctx.dice.table(CRITICAL_HITS, 'the critical hit table', ({ id }) => hasTarget(id, this.target, tally));
    if (!row) return 'again';
    if (row.id === 'loss-of-sr') tally.ratingToLose--;
    if (row.id === 'maneuverability-loss') tally.pointsToLose--;
    const lost = this.lose(tally, EXTRA_LOSS[row.id] ?? 0);
    this.inflict(row.id, ctx);
    narrator(ctx)?.add({
      ship: this.target.key,
      kind: 'critical',
      rule: 'Critical Hits',
      text: `The critical hit table gives ${row.text}.`,
      detail: lost > 0 ? `That takes ${lost}, which leaves ${this.hpLeft(tally)} hit points.` : undefined,
    });
    if (ctx.inPlay) this.tellHalved(tally, lost, ctx);
    return 'again';
  };

  /** Changes the ship, once the steps have been played. */
  settle(ctx: Ctx): void {
    const { target, tally, effects } = this;
    const { condition } = target;
    const before = condition.hp;
    condition.hp -= tally.damageDealt;
    condition.lostMaterialHp += this.lostMaterialHp;
    for (const { id, damage } of this.results) AFTERMATH[id](target, damage, effects, ctx);
    if (before > 0 && condition.hp === 0) breakUp(target, effects, ctx);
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

  private tellHalved(tally: HullTally, lost: number, ctx: Ctx): void {
    if (!this.halvedBy(tally, lost)) return;
    const text = `${this.target.name} has fallen below half its hit points, which counts as a critical hit.`;
    report(this.target, this.effects, { id: 'below-half', text }, 'half-hit-points', ctx);
  }
}

export function breakUp(ship: Vessel, effects: Effect[], ctx: Ctx): void {
  const amount = ctx.dice.sum(Math.ceil(ship.design.hull.tonnage / 10), 6, 'pieces of the wreck');
  const text = `${ship.name} breaks up into ${amount} pieces that hold air.`;
  report(ship, effects, { id: 'breaking-up', text, amount }, 'Breaking Up', ctx);
}

/** Damage from any source but an attack roll: a spell, a fire, a crash. */
export function applyDamage(
  ship: Vessel,
  parts: readonly Damage[],
  effects: Effect[],
  ctx: Ctx,
  disintegrates = false,
): number {
  const strike = new Strike(ship, 1, effects);
  strike.disintegrates = disintegrates;
  strike.harm(strike.tally, parts, ctx);
  while (strike.criticals(strike.tally, ctx));
  strike.settle(ctx);
  return strike.tally.damageDealt;
}
