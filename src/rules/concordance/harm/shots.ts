import type { AttackPlan } from '../../core/attack-plan';
import type { Damage } from '../../core/calculations/attack.shapes';
import { type AttackRoll, d20Text, rollAttack } from '../../core/dice/d20';
import { type Advantage, netAdvantage } from '../../core/dice/dice';
import { rollDice } from '../../core/dice/expression';
import { sumOf } from '../../core/numbers';
import { mapped } from '../../core/objects';
import type { Ctx } from '../catalog';
import type { DamagePart, Mounted } from '../ship/armament';
import type { Vessel } from '../ship/build';
import { criticalFrom } from '../ship/stats';
import { crewWithin, peltCrew } from './casualties';
import { narrator } from './narration';
import type { Part } from './parts';
import type { HullTally, Step, Strike } from './strike';

/** One attack roll and what it does on a hit. */
export interface Shot {
  name: string;
  bonus: number;
  damage: readonly DamagePart[];
  advantage: Advantage;
  /** Only ship weapons, rams and shears score critical hits. */
  scoresCriticals: boolean;
  /** Set in play. */
  missed: boolean;
}

/** An attack as steps, and what changes the target once they have been played. */
export interface Assault extends AttackPlan<HullTally, Ctx> {
  steps: Step[];
  settle(ctx: Ctx): void;
}

export const rollParts = (parts: readonly DamagePart[], reason: string, ctx: Ctx): Damage[] =>
  mapped(parts, ({ dice, type }) => ({ amount: rollDice(ctx.dice, dice, reason), type }));

function verdict({ hit, critical }: AttackRoll, shot: Shot, atHull: boolean): string {
  if (critical && shot.scoresCriticals && atHull) return 'a critical hit';
  return hit ? 'a hit' : 'a miss';
}

/** `part` names what is aimed at, where that is not the hull. */
export function attackStep(attacker: Vessel, strike: Strike, shot: Shot, ac: number, part?: string): Step {
  const { target } = strike;
  const scores = shot.scoresCriticals && !part;
  return (tally, ctx) => {
    const roll = rollAttack(
      ctx.dice,
      `${shot.name} attack`,
      shot.bonus,
      ac,
      shot.advantage,
      scores ? criticalFrom(target) : 20,
    );
    tally.landed = roll.hit;
    tally.hit ||= roll.hit;
    if (roll.critical && scores) {
      tally.critical = true;
      tally.criticalsDue++;
    }
    if (!ctx.inPlay) return undefined;
    shot.missed = !roll.hit;
    if (roll.hit) strike.hits++;
    narrator(ctx)?.add({
      ship: attacker.key,
      target: target.key,
      kind: 'attack',
      rule: roll.critical || roll.natural === 1 ? 'critical-trigger' : "Ships' Weapons",
      text: `${attacker.name} attacks ${part ? `${part} of ` : ''}${target.name} with its ${shot.name}: ${verdict(roll, shot, !part)}.`,
      detail: `The roll is ${d20Text(roll)} against AC ${ac}.`,
    });
    return undefined;
  };
}

/** Runs `onHit` if the blow in hand has landed. */
export const damageStep =
  (onHit: (tally: HullTally, ctx: Ctx) => void): Step =>
  (tally, ctx) => {
    if (tally.landed) onHit(tally, ctx);
    tally.landed = false;
    return undefined;
  };

export function volleyAtHull(attacker: Vessel, strike: Strike, shots: readonly Shot[], ac: number): Assault {
  const steps: Step[] = [];
  for (const shot of shots) {
    const damage = damageStep((tally, ctx) =>
      strike.harm(tally, rollParts(shot.damage, `${shot.name} damage`, ctx), ctx),
    );
    steps.push(attackStep(attacker, strike, shot, ac), damage, strike.criticals);
  }
  return { tally: strike.tally, steps, settle: (ctx) => strike.settle(ctx) };
}

export function volleyAtPart(attacker: Vessel, strike: Strike, shots: readonly Shot[], part: Part): Assault {
  const steps: Step[] = [];
  for (const shot of shots) {
    if (part.shielded) shot.advantage = netAdvantage(false, true, shot.advantage);
    const damage = damageStep((tally, ctx) => {
      const parts = rollParts(shot.damage, `${shot.name} damage`, ctx);
      const taken = part.taken(parts);
      tally.damageDealt = Math.min(part.hp, tally.damageDealt + taken);
      if (ctx.inPlay) strike.noteRoll(sumOf(parts, ({ amount }) => amount));
      narrator(ctx)?.add({
        ship: strike.target.key,
        kind: 'damage',
        rule: "Ships' Weapon Special Properties",
        text: `The shot strikes ${part.name}.`,
        detail: `It deals ${taken} damage.`,
      });
    });
    steps.push(attackStep(attacker, strike, shot, part.ac, part.name), damage);
  }
  const { tally, effects } = strike;
  return {
    tally,
    steps,
    settle(ctx) {
      if (tally.damageDealt > 0) part.lose(tally.damageDealt, effects, ctx);
    },
  };
}

/** A jettison makes no attack roll and leaves the hull alone. */
export function spray(
  attacker: Vessel,
  strike: Strike,
  weapon: Mounted,
  damage: readonly DamagePart[],
  ctx: Ctx,
): void {
  const { target } = strike;
  const amount = sumOf(rollParts(damage, `${weapon.entry.name} damage`, ctx), (part) => part.amount);
  strike.noteRoll(amount);
  strike.hits++;
  narrator(ctx)?.add({
    ship: attacker.key,
    target: target.key,
    kind: 'attack',
    rule: 'jettison',
    text: `${attacker.name} sprays a ${weapon.radiusFt}-foot radius of ${target.name} with its ${weapon.entry.name}.`,
  });
  peltCrew(target, crewWithin(target, weapon.radiusFt), amount, 'jettison', strike.effects, ctx);
}
