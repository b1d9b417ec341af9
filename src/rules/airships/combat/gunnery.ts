import { d20Text, rollCheck, rollD20 } from '../../core/dice/d20';
import type { Advantage } from '../../core/dice/dice';
import { parseDice, rollDice } from '../../core/dice/expression';
import { counted } from '../../core/words';
import type { AirshipsContext } from '../data/catalog';
import type { Weapon } from '../ship/build';
import { helmAdvantage, whyHelpless } from '../ship/piloting';
import type { AirshipsShipState } from '../ship/state';

export function rollShipDamage({ entry, damage }: Weapon, ctx: AirshipsContext): number {
  let total = 0;
  for (const dice of damage) total += rollDice(ctx.dice, dice, `${entry.name} damage`);
  return total;
}

const tossesCoins = (weapons: number, ctx: AirshipsContext): boolean =>
  weapons === 1 || ctx.houseRules.is('volley-dice', 'per-weapon');

const volleyDice = (weapons: number, ctx: AirshipsContext): string =>
  tossesCoins(weapons, ctx) ? `${weapons}d2 − ${weapons}` : `1d${weapons}`;

const rollHits = (weapons: number, ctx: AirshipsContext): number =>
  tossesCoins(weapons, ctx) ? ctx.dice.sum(weapons, 2, 'volley') - weapons : ctx.dice.sum(1, weapons, 'volley');

/** How many of a volley's weapons hit. */
export function volleyHits(weapons: number, advantage: Advantage, ctx: AirshipsContext): number {
  const first = rollHits(weapons, ctx);
  ctx.trace?.add(
    'volley-dice',
    `A volley of ${counted(weapons, 'weapon')} rolls ${volleyDice(weapons, ctx)} for ${counted(first, 'hit')}.`,
  );
  if (!advantage) return first;
  const second = rollHits(weapons, ctx);
  const hits = advantage === 'advantage' ? Math.max(first, second) : Math.min(first, second);
  ctx.trace?.add('volley-mode', `With ${advantage} it is rolled again, for ${second}, and keeps ${hits}.`);
  return hits;
}

export function aimedShotHits(
  barrage: number,
  advantage: Advantage,
  target: AirshipsShipState,
  ctx: AirshipsContext,
): boolean {
  const helpless = whyHelpless(target);
  if (helpless) {
    ctx.trace?.add(helpless.rule, `${target.name} cannot dodge, because ${helpless.reason}: the shot hits.`);
    return true;
  }
  const shot = rollD20(ctx.dice, 'barrage check', barrage, advantage);
  const bonus = target.pilot.navigation - target.status.damage;
  const dodge = rollCheck(ctx.dice.of(target), 'navigation check to dodge', bonus, shot.total, helmAdvantage(target));
  ctx.trace?.add(
    'aimed-shot',
    `Barrage ${d20Text(shot)} against navigation less ${target.status.damage} damage, ${d20Text(dodge)}: ${dodge.success ? 'a miss' : 'a hit'}.`,
  );
  if (dodge.total < 0 && ctx.inPlay) {
    target.status.disabled = true;
    ctx.trace?.add('disabled', `A total below 0 disables ${target.name}.`);
  }
  return !dodge.success;
}

/** The damage to the creature, or nothing for a miss. */
export function shootCreature(
  { entry }: Weapon,
  barrage: number,
  advantage: Advantage,
  ac: number,
  ctx: AirshipsContext,
): number | undefined {
  const shot = rollCheck(ctx.dice, 'barrage check', barrage, ac, advantage);
  const dice = entry.damageToCreatures?.dice ?? '2d20';
  const damage = shot.success ? rollDice(ctx.dice, parseDice(dice), `${entry.name} damage to a creature`) : undefined;
  ctx.trace?.add(
    'creature-shot',
    `Barrage ${d20Text(shot)} against AC ${ac}: ${shot.success ? `a hit for ${dice} = ${damage}` : 'a miss'}.`,
  );
  return damage;
}
