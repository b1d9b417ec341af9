import type { Damage } from '../../../core/calculations/attack.shapes';
import { d20Text, rollAttack } from '../../../core/dice/d20';
import { type Advantage, type Dice, netAdvantage } from '../../../core/dice/dice';
import { rollDice } from '../../../core/dice/expression';
import { sumOf } from '../../../core/numbers';
import type { ConcordanceContext } from '../../data/catalog';
import type { DamagePart, MountedWeapon } from '../../ship/armament';
import type { ConcordanceShipState } from '../../ship/build';
import { criticalFrom } from '../../ship/stats';
import { crewWithin, peltCrew } from './casualties';
import { narrator } from './narration';
import type { Part } from './parts';
import type { HullTally, Strike } from './strike';

/** One attack roll and what it does on a hit. */
export interface Shot {
  name: string;
  bonus: number;
  damage: readonly DamagePart[];
  advantage: Advantage;
  /** Only ship weapons, rams and shears score critical hits. */
  scoresCriticals: boolean;
}

export const rollParts = (parts: readonly DamagePart[], reason: string, roller: Dice): Damage[] =>
  parts.map(({ dice, type }) => ({ amount: rollDice(roller, dice, reason), type }));

export const totalOf = (parts: readonly Damage[]): number => sumOf(parts, ({ amount }) => amount);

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
    const advantage = part?.shielded ? netAdvantage(false, true, shot.advantage) : shot.advantage;
    const roll = rollAttack(
      ctx.dice.of(attacker),
      `${shot.name} attack`,
      shot.bonus,
      ac,
      advantage,
      scores ? criticalFrom(target) : 20,
    );
    const critical = roll.critical && scores;
    tally.landed = roll.hit;
    tally.hit ||= roll.hit;
    tally.critical ||= critical;
    if (critical) tally.criticalsDue++;
    if (ctx.inPlay && roll.hit) strike.hits++;
    const hit = critical ? 'a critical hit' : 'a hit';
    narrator(ctx)?.add({
      ship: attacker.key,
      target: target.key,
      kind: 'attack',
      rule: roll.critical || roll.natural === 1 ? 'critical-trigger' : "Ships' Weapons",
      text: `${attacker.name} attacks ${part ? `${part.name} of ` : ''}${target.name} with its ${shot.name}: ${roll.hit ? hit : 'a miss'}.`,
      detail: `The roll is ${d20Text(roll)} against AC ${ac}.`,
    });
  }

  rollDamage(shot: Shot, tally: HullTally, ctx: ConcordanceContext): void {
    const damage = rollParts(shot.damage, `${shot.name} damage`, ctx.dice.of(this.attacker));
    if (this.part) this.harmPart(this.part, damage, tally, ctx);
    else this.strike.harm(tally, damage, ctx);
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
    });
    peltCrew(target, crewWithin(target, radiusFt), amount, 'jettison', strike.effects, ctx);
  }

  /** Changes the target, once every shot is fired. */
  settle(ctx: ConcordanceContext): void {
    const { strike, part } = this;
    if (!part) strike.settle(ctx);
    else if (strike.tally.damageDealt > 0) part.lose(strike.tally.damageDealt, strike.effects, ctx);
  }

  private harmPart(part: Part, damage: readonly Damage[], tally: HullTally, ctx: ConcordanceContext): void {
    const taken = part.taken(damage);
    tally.damageDealt = Math.min(part.hp, tally.damageDealt + taken);
    if (ctx.inPlay) this.strike.damageRolled += totalOf(damage);
    narrator(ctx)?.add({
      ship: this.strike.target.key,
      kind: 'damage',
      rule: "Ships' Weapon Special Properties",
      text: `The shot strikes ${part.name}.`,
      detail: `It deals ${taken} damage.`,
    });
  }
}
