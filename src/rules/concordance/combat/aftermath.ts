import { playAttack } from '../../core/attack-plan';
import type { Damage, Effect } from '../../core/calculations/attack.shapes';
import { knockOut } from '../../core/encounter/battle';
import { startTimer } from '../../core/encounter/timers';
import type { ConcordanceContext } from '../data/catalog';
import { CRITICAL_ROWS } from '../data/tables';
import type { Part } from './harm/parts';
import { Volley } from './harm/shots';
import { applyDamage, type Assault, Strike } from './harm/strike';
import type { ConcordanceBattle, ConcordanceShip } from './battle';
import { armorClass, sailorsOf, trimTeams } from './gunnery/teams';
import { shakeMorale } from './morale';

const CRITICAL_IDS = new Set<string>(CRITICAL_ROWS.map(({ id }) => id));

/** What harm to a ship means for the battle around it. */
function takeStock(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  effects: readonly Effect[],
  ctx: ConcordanceContext,
): void {
  for (const { id, amount } of effects) {
    if (CRITICAL_IDS.has(id)) shakeMorale(ship, 'critical-hit');
    if (id === 'ship-shaken') ship.shaken = true;
    // A fire that only adds to another does not hold that one back.
    if (id === 'fire' && !amount) startTimer(ship.timers, 'on-fire');
    if (id === 'controller-lost') ship.stalled = true;
    if (id === 'crew-lost') trimTeams(ship);
  }
  if (ship.condition.hp > 0 || ship.out !== undefined) return;
  battle.wrecks.push({ q: ship.q, r: ship.r, burning: ship.condition.fireDice !== undefined });

  knockOut(battle, ship, 'destroyed', 'Breaking Up', ctx);
}

export const strikeAt = (target: ConcordanceShip): Strike => new Strike(target, [], sailorsOf(target));

export const volleyAt = (
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  part?: Part,
): Volley => new Volley(ship, strikeAt(target), armorClass(battle, target), part);

export function endVolley(
  battle: ConcordanceBattle,
  target: ConcordanceShip,
  volley: Volley,
  ctx: ConcordanceContext,
): void {
  volley.settle(ctx);
  const { effects } = volley.strike;
  // A weapon that is aimed at is damaged without a critical hit.
  takeStock(battle, target, volley.part ? effects.filter(({ id }) => !CRITICAL_IDS.has(id)) : effects, ctx);
}

export function carryOut(
  battle: ConcordanceBattle,
  target: ConcordanceShip,
  strike: Strike,
  assault: Assault,
  ctx: ConcordanceContext,
): void {
  playAttack(assault, ctx);
  assault.settle(ctx);
  takeStock(battle, target, strike.effects, ctx);
}

/** Runs a rule that harms a ship without an attack roll. */
export function suffer<T>(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  ctx: ConcordanceContext,
  harm: (effects: Effect[]) => T,
): T {
  const effects: Effect[] = [];
  const result = harm(effects);
  takeStock(battle, ship, effects, ctx);
  return result;
}

export const hurt = (
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  parts: readonly Damage[],
  ctx: ConcordanceContext,
  disintegrates = false,
): number => suffer(battle, ship, ctx, (effects) => applyDamage(ship, parts, effects, ctx, disintegrates));
