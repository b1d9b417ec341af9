import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import type { SkyshipsContext } from '../../ship/context';
import { archersOf, refuseArchers, refuseBowRange, refuseVolleyMark } from '../attacks/archery';
import { type BattleAction, nearEnemies, rangeFt, type SkyshipsBattle, type SkyshipsShip, targetOf } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { aimVolley, angled, loose, plannedShots } from '../firing';
import { aimedPartOf, refuseMark } from '../harm/hit';
import { AIMING, refuseAny } from './attack-step';

export function refuseVolley(
  ship: SkyshipsShip,
  target: SkyshipsShip,
  command: SkyshipsCommand,
  fiery: boolean,
  range: number | undefined,
  ctx: SkyshipsContext,
): Refusal | undefined {
  const mark = aimedPartOf(target, command, fiery ? 'hull' : 'crew', ctx);
  if (!fiery && ship.volleyed)
    return { rule: 'Skyship Archery Attacks', message: 'The archers have shot this turn. End the turn.' };
  if (command.ammunition !== undefined)
    return { rule: 'special-shot', message: 'Special shot is for engines. Leave it out.', field: 'ammunition' };
  return (
    refuseArchers(ship, fiery, command.count, ship.archersBusy) ??
    refuseMark(mark, command.targetWeapon, ctx) ??
    refuseVolleyMark(mark, fiery, command) ??
    (range === undefined ? undefined : refuseBowRange(ship, fiery, range))
  );
}

/** Gives how many archers take part. */
export function engageArchers(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  { count }: SkyshipsCommand,
  fiery: boolean,
): number {
  const free = archersOf(ship, fiery, ship.archersBusy);
  const archers = count ?? (fiery && arrowsAreLit(battle, ship) ? Math.min(free, ship.arrowsLit) : free);
  ship.archersBusy += archers;
  ship.attacked = true;
  if (fiery) ship.fireArrowRound = battle.round;
  else ship.volleyed = true;
  return archers;
}

export const arrowsAreLit = (battle: SkyshipsBattle, ship: SkyshipsShip): boolean =>
  ship.arrowsLitRound === battle.round - 1;

export function refuseFireArrows(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  { count = 1 }: SkyshipsCommand,
): Refusal | undefined {
  if (arrowsAreLit(battle, ship) && count > ship.arrowsLit)
    return {
      rule: 'fire-arrows',
      message: `Only ${ship.arrowsLit} were lit last turn. Shoot no more than that.`,
      field: 'count',
    };
  if (ship.fireArrowRound !== battle.round) return undefined;
  return { rule: 'fire-arrows', message: 'Fire arrows take one turn to light and the next to shoot. End the turn.' };
}

const volleyOdds =
  (fiery: boolean): BattleAction['shots'] =>
  (battle, ship, command, ctx) => {
    const archers = engageArchers(battle, ship, command, fiery);
    return plannedShots([aimVolley(battle, ship, archers, fiery, targetOf(battle, ship, command), command, ctx)]);
  };

export const archery: BattleAction = {
  takes: AIMING,
  shots: volleyOdds(false),
  *candidates(battle, ship) {
    for (const { key: target, name } of nearEnemies(battle, ship)) {
      yield { label: `Loose a volley at ${name}`, target };
      if (ship.rally) yield { label: `Loose a volley at ${name}, using Rally`, target, useRally: true };
    }
  },
  refuse(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    return (
      refuseAny(battle, ship, target, command) ??
      refuseVolley(ship, target, angled(battle, ship, target, command), false, rangeFt(battle, ship, target), ctx)
    );
  },
  apply(battle, ship, command, ctx) {
    const archers = engageArchers(battle, ship, command, false);
    loose(battle, ship, archers, false, targetOf(battle, ship, command), command, ctx);
  },
};

export const incendiary: BattleAction = {
  takes: AIMING,
  shots: volleyOdds(true),
  *candidates(battle, ship) {
    if (!arrowsAreLit(battle, ship)) return yield { label: 'Light fire arrows for next turn' };
    for (const { key: target, name } of nearEnemies(battle, ship)) {
      for (const aim of ['rigging', 'hull'] as const)
        yield { label: `Shoot fire arrows at ${name}'s ${aim}`, target, aim };
    }
  },
  refuse(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    const range = arrowsAreLit(battle, ship) ? rangeFt(battle, ship, target) : undefined;
    return (
      refuseAny(battle, ship, target, command) ??
      refuseFireArrows(battle, ship, command) ??
      refuseVolley(ship, target, angled(battle, ship, target, command), true, range, ctx)
    );
  },
  apply(battle, ship, command, ctx) {
    const archers = engageArchers(battle, ship, command, true);
    if (arrowsAreLit(battle, ship))
      return loose(battle, ship, archers, true, targetOf(battle, ship, command), command, ctx);
    ship.arrowsLitRound = battle.round;
    ship.arrowsLit = archers;
    narrator(ctx, ship)?.add({
      kind: 'prepare',
      rule: 'fire-arrows',
      text: `${ship.name}'s archers light fire arrows.`,
    });
  },
};
