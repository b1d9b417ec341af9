import { meanOf } from '../../../core/dice/expression';
import { isEnemy } from '../../../core/encounter/battle';
import { bestOf, sumOf } from '../../../core/numbers';
import { damageParts, type MountedWeapon } from '../../ship/armament';
import { fits } from '../../ship/magazine';
import type { ConcordanceShip } from '../battle';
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

function fireAt(situation: Situation, aimOf: AimRule, choosesShot: boolean): Choice {
  const { ship, foe, matchup } = situation;
  const weapon = weaponThatBears(situation);
  const worth = weapon && matchup.shots[weapon.index];
  if (!weapon || !worth) return undefined;
  const command = { ship: ship.key, action: 'fire', target: foe.ship.key };
  const wanted = aimOf(situation, worth);
  const aim = canAim(situation, weapon, wanted) ? wanted : undefined;
  const ammunition = choosesShot && ship.shots.length > 0 ? bestShot(ship, weapon) : undefined;
  if (ammunition) return { ...command, weapon: weapon.key, ammunition, ...(aim && { aim }) };
  let alike = true;
  for (const other of ship.design.weapons) {
    const its = matchup.shots[other.index];
    if (!its || other.entry === weapon.entry || !other.entry.targeted) continue;
    alike &&= aimOf(situation, its) === (aim ?? 'hull');
  }
  const named = alike ? command : { ...command, weapon: weapon.key };
  if (aim !== 'weapon') return aim ? { ...named, aim } : named;
  // Whatever is left of a volley is lost once its mark is destroyed.
  const count = Math.max(1, Math.ceil((foe.design.weapons[0]?.hp ?? 0) / Math.max(1, weapon.meanDamage)));
  return { ...named, aim, count: Math.min(count, ship.design.weapons.length) };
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
