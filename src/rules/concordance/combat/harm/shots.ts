import type { Damage } from '../../../core/calculations/attack.shapes';
import { d20Text, rollAttack } from '../../../core/dice/d20';
import { type Advantage, type Dice, netAdvantage } from '../../../core/dice/dice';
import { rollDice } from '../../../core/dice/expression';
import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import { listed } from '../../../core/words';
import type { ConcordanceAmmunition } from '../../data/ammunition';
import type { ConcordanceContext } from '../../data/catalog';
import { type DamagePart, damageParts, type MountedWeapon } from '../../ship/armament';
import type { ConcordanceShipState } from '../../ship/state';
import { criticalFrom } from '../../ship/stats';
import { peltCrew } from './casualties';
import type { Part } from './parts';
import type { HullTally, Strike } from './strike';

/** What the part would lose to this is all that it had left. */
const FATAL = [{ amount: Infinity }];

/** One attack roll and what it does on a hit. */
export interface Shot {
  name: string;
  bonus: number;
  damage: readonly DamagePart[];
  advantage: Advantage;
  /** Only ship weapons, rams and shears score critical hits. */
  scoresCriticals: boolean;
  ignoresThreshold?: boolean;
  /** Why the rules give it advantage or disadvantage. */
  because?: string;
}

/** A ship weapon's plain shot. Ammunition with damage of its own replaces the weapon's. */
export const shotFrom = ({ entry, attackBonus, damage }: MountedWeapon, ammunition?: ConcordanceAmmunition): Shot => ({
  name: entry.name,
  bonus: attackBonus,
  damage: ammunition?.damage ? damageParts(ammunition.damage) : damage,
  advantage: undefined,
  scoresCriticals: true,
  ignoresThreshold: entry.ignoresThreshold || ammunition?.ignoresThreshold,
  because: undefined,
});

export const rollParts = (parts: readonly DamagePart[], reason: string, roller: Dice, diceTimes = 1): Damage[] =>
  parts.map(({ dice, type }) => ({ amount: rollDice(roller, dice, reason, diceTimes), type }));

export const totalOf = (parts: readonly Damage[]): number => sumOf(parts, ({ amount }) => amount);

function reasonsFor({ because }: Shot, part: Part | undefined): string {
  const reasons = [because, part?.cover].filter((reason) => reason !== undefined);
  return reasons.length > 0 ? `, allowing for ${listed(reasons)}` : '';
}

/** Attack rolls by one ship at another's hull, or at one part of it. */
export class Volley {
  constructor(
    private readonly attacker: ConcordanceShipState,
    readonly strike: Strike,
    private readonly hullAc: number,
    readonly part?: Part,
  ) {}

  rollToHit(shot: Shot, tally: HullTally, ctx: ConcordanceContext): void {
    const { attacker, strike, part } = this;
    const { target } = strike;
    const ac = part?.ac ?? this.hullAc;
    const scores = shot.scoresCriticals && !part;
    const advantage = part?.cover ? netAdvantage(false, true, shot.advantage) : shot.advantage;
    const roll = rollAttack(
      ctx.dice.of(attacker),
      `${shot.name} attack`,
      shot.bonus,
      ac,
      advantage,
      scores ? criticalFrom(target) : 20,
    );
    const critical = roll.critical && (scores || part !== undefined);
    tally.doubled = critical && !scores;
    tally.landed = roll.hit;
    tally.hit ||= roll.hit;
    tally.critical ||= critical;
    if (critical && scores) tally.criticalsDue++;
    if (ctx.inPlay && roll.hit) strike.hits++;
    const hit = critical ? 'a critical hit' : 'a hit';
    narrator(ctx)?.add({
      ship: attacker.key,
      target: target.key,
      kind: 'attack',
      rule: roll.critical || roll.natural === 1 ? 'critical-trigger' : "Ships' Weapons",
      text: `${attacker.name} attacks ${part ? `${part.name} of ` : ''}${target.name} with its ${shot.name}: ${roll.hit ? hit : 'a miss'}.`,
      detail: `The roll is ${d20Text(roll)} against AC ${ac}${reasonsFor(shot, part)}.`,
      data: { weapon: shot.name, hit: roll.hit, critical },
    });
  }

  rollDamage(shot: Shot, tally: HullTally, ctx: ConcordanceContext): void {
    const damage = rollParts(shot.damage, `${shot.name} damage`, ctx.dice.of(this.attacker), tally.doubled ? 2 : 1);
    this.deal(damage, tally, ctx, shot.ignoresThreshold);
  }

  deal(damage: readonly Damage[], tally: HullTally, ctx: ConcordanceContext, ignoresThreshold?: boolean): void {
    if (this.part?.takeHit) this.part.takeHit(totalOf(damage), tally.doubled, this.strike.effects, ctx);
    else if (this.part) this.harmPart(this.part, damage, tally, ctx);
    else this.strike.harm(tally, damage, ctx, ignoresThreshold);
  }

  /** Plays the steps of one shot, as a battle does. Gives whether it hit. */
  fire(shot: Shot, ctx: ConcordanceContext): boolean {
    const { strike } = this;
    this.rollToHit(shot, strike.tally, ctx);
    if (!strike.tally.landed) return false;
    this.rollDamage(shot, strike.tally, ctx);
    strike.rollCriticals(ctx);
    return true;
  }

  /** A jettison makes no attack roll and leaves the hull alone. */
  spray({ entry, radiusFt }: MountedWeapon, { damage }: Shot, ctx: ConcordanceContext): void {
    const { attacker, strike } = this;
    const { target } = strike;
    const amount = totalOf(rollParts(damage, `${entry.name} damage`, ctx.dice.of(attacker)));
    strike.damageRolled += amount;
    strike.hits++;
    narrator(ctx)?.add({
      ship: attacker.key,
      target: target.key,
      kind: 'attack',
      rule: 'jettison',
      text: `${attacker.name} sprays a ${radiusFt}-foot radius of ${target.name} with its ${entry.name}.`,
      data: { weapon: entry.name, hit: true },
    });
    peltCrew(target, radiusFt, amount, 'jettison', strike.effects, ctx);
  }

  /** Changes the target, once every shot is fired. */
  settle(ctx: ConcordanceContext): void {
    const { strike, part } = this;
    if (!part) strike.settle(ctx);
    else if (strike.tally.damageDealt > 0) part.lose(strike.tally.damageDealt, strike.effects, ctx);
  }

  private harmPart(part: Part, damage: readonly Damage[], tally: HullTally, ctx: ConcordanceContext): void {
    const before = tally.damageDealt;
    tally.damageDealt = part.lostAfter(before, damage);
    if (ctx.inPlay) this.strike.damageRolled += totalOf(damage);
    narrator(ctx)?.add({
      ship: this.strike.target.key,
      kind: 'damage',
      rule: "Ships' Weapon Special Properties",
      text: `The shot strikes ${part.name}.`,
      detail: `It deals ${totalOf(damage)} damage${tally.doubled ? ', with its dice doubled' : ''}.`,
      data: {
        part: part.aim,
        amount: tally.damageDealt - before,
        hp: part.lostAfter(before, FATAL) - tally.damageDealt,
      },
    });
  }
}
