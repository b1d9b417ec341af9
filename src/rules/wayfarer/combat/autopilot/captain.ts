import type { WayfarerContext } from '../../data/context';
import type { WayfarerCommand } from '../battle.shapes';
import type { WayfarerBattle, WayfarerShip } from '../model/ship';
import { has } from '../model/statuses';
import { castSpell, personalAttack } from './caster';
import { chore, takeCover } from './chores';
import { Duel } from './duel';
import { aimGuns, fireAt, loadGuns } from './gunner';
import { bringToBear, charge, steer, takeUpPosition } from './helmsman';

function secondWind(duel: Duel): WayfarerCommand | undefined {
  const { ship } = duel;
  if (has(ship, 'hasted') && !ship.turn.hastened) return duel.command('hasten');
  return ship.turn.routine && ship.design.hull.actionIds ? duel.ifAllowed(duel.command('phase')) : undefined;
}

/** A ship that has moved is asked again, so whatever has come into reach still fires. */
const fight = (duel: Duel): WayfarerCommand | undefined =>
  takeUpPosition(duel) ??
  castSpell(duel) ??
  fireAt(duel) ??
  bringToBear(duel) ??
  loadGuns(duel) ??
  charge(duel) ??
  steer(duel) ??
  aimGuns(duel) ??
  secondWind(duel) ??
  takeCover(duel) ??
  personalAttack(duel);

/** Sees to damage, takes up position, attacks, moves on and ends the turn, one command at a time. */
export function autopilot(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): WayfarerCommand {
  const duel = Duel.of(battle, ship, ctx);
  return chore(duel) ?? (duel.target === ship ? undefined : fight(duel)) ?? duel.command('end-turn');
}
