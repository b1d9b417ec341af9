import { meanOf } from '../../../core/dice/expression';
import { isEnemy } from '../../../core/encounter/battle';
import { bestOf, clamp, sumOf } from '../../../core/numbers';
import { damageParts, type MountedWeapon } from '../../ship/armament';
import { fits } from '../../ship/magazine';
import type { ConcordanceShip } from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';
import { canFire } from '../gunnery/readiness';
import type { Worth } from './matchup';
import type { Choice } from './seamanship';
import { type Situation, situationOf } from './situation';

export type Aim = Worth['aim'];
export type AimRule = (situation: Situation, worth: Worth) => Aim;

export function weaponThatBears({ battle, ship, foe, ctx }: Situation): MountedWeapon | undefined {
  for (const weapon of ship.design.weapons) if (canFire(battle, ship, weapon, foe.ship, ctx)) return weapon;
  return undefined;
}

/** The stocked shot that hits harder than the weapon's own. */
function bestShot({ design, shots }: ConcordanceShip, weapon: MountedWeapon): string | undefined {
  const special = design.ammunition.filter(({ entry }, line) => entry.damage && shots[line] && fits(entry, weapon));
  const meanFor = ({ entry }: (typeof special)[number]) => sumOf(damageParts(entry.damage), ({ dice }) => meanOf(dice));
  const best = bestOf(special, meanFor);
  return best && meanFor(best) > weapon.meanDamage ? best.entry.id : undefined;
}

/** A shot at a part that a hidden ship lacks strikes its hull, so only a known lack rules an aim out. */
function canAim({ foe }: Situation, { entry, radiusFt }: MountedWeapon, aim: Aim): boolean {
  if (aim === 'hull' || !entry.targeted || radiusFt > 0) return false;
  return !foe.known || (aim === 'crew' ? foe.crew : foe.weaponsLeft) > 0;
}

/** Whether one command serves every kind of weapon that can be aimed. */
function allAgree(situation: Situation, { entry }: MountedWeapon, aim: Aim, aimOf: AimRule): boolean {
  for (const other of situation.ship.design.weapons) {
    const worth = other.entry !== entry && other.entry.targeted && situation.matchup.shots[other.index];
    if (worth && aimOf(situation, worth) !== aim) return false;
  }
  return true;
}

function fireAt(situation: Situation, aimOf: AimRule, choosesShot: boolean): Choice {
  const { ship, foe, matchup } = situation;
  const weapon = weaponThatBears(situation);
  const worth = weapon && matchup.shots[weapon.index];
  if (!weapon || !worth) return undefined;
  const command: ConcordanceCommand = { ship: ship.key, action: 'fire', target: foe.ship.key };
  const wanted = aimOf(situation, worth);
  const aim = canAim(situation, weapon, wanted) ? wanted : 'hull';
  if (aim !== 'hull') command.aim = aim;
  const ammunition = choosesShot && ship.shots.length > 0 ? bestShot(ship, weapon) : undefined;
  if (ammunition) command.ammunition = ammunition;
  if (ammunition || !allAgree(situation, weapon, aim, aimOf)) command.weapon = weapon.key;
  else if (aim === 'weapon') {
    // Whatever is left of a volley is lost once its mark is destroyed.
    const needed = Math.ceil((foe.design.weapons[0]?.hp ?? 0) / Math.max(1, weapon.meanDamage));
    command.count = clamp(needed, 1, ship.design.weapons.length);
  }
  return command;
}

/** Fires at the chosen enemy or, once the ship has moved, at whoever is in line. */
export function shoot(situation: Situation, aimOf: AimRule, choosesShot = false): Choice {
  const { battle, ship, ctx } = situation;
  const shot = fireAt(situation, aimOf, choosesShot);
  if (shot || battle.ships.length === 2 || !battle.turn.steered) return shot;
  for (const weapon of ship.design.weapons) {
    if (ship.firedRound[weapon.index] === battle.round) continue;
    const other = battle.ships.find((one) => isEnemy(ship, one) && canFire(battle, ship, weapon, one, ctx));
    if (other) return fireAt(situationOf(battle, ship, other, ctx), aimOf, choosesShot);
  }
  return undefined;
}
