import { chanceToHit } from '../../../core/captains/estimates';
import { enemiesOf, isEnemy } from '../../../core/encounter/battle';
import { bestOf, sumOf } from '../../../core/numbers';
import { OBJECT_IMMUNITIES } from '../../data/damage-types';
import { caughtBy, gunsToFire } from '../actions/firing';
import { gunsIn } from '../actions/guns';
import { gunsToAim, gunsToLoad, gunsToSetUp } from '../actions/loading';
import type { WayfarerCommand } from '../battle.shapes';
import type { Arm } from '../model/design';
import { armOf, type Gun, isWorking, personOf, PLAIN_SHOT, type WayfarerShip } from '../model/ship';
import { hexesBetween } from '../model/space';
import { has } from '../model/statuses';
import { beforeAttack } from './chores';
import type { Duel } from './duel';
import { knownFigures } from './estimate';

const ALL = {};
/** A broken weapon is soon mended, so that each break costs it about this many rounds. A stat block's stays broken. */
const ROUNDS_LOST = { mended: 1.5, forGood: 8 };
/** The hits that a ship can expect to spend on one enemy weapon. */
const HITS_TO_SPEND = 6;
/** An attack that takes less than this share of the enemy's hit points is wasted on the hull. */
const WASTED = 1 / 100;
const MOST_AT_WILL = 3;

const hasIdle = (ship: WayfarerShip, loaded: boolean): boolean =>
  ship.guns.some((gun) => gun.loaded === loaded && !gun.acted && armOf(ship, gun).kind === 'siege');

/** What the weapon's shot is worth from here, with or without advantage. */
function shotWorth({ own, hexes, isObscured }: Duel, gun: Gun, advantage: boolean): number {
  const { normal, plain, hampered, aimed } = own.of(gun);
  if (hexes > normal || isObscured) return advantage ? plain : hampered;
  return advantage ? aimed : plain;
}

const isProofAgainst = ({ entry }: Arm, { blow }: Arm): boolean =>
  blow.parts.every(({ type }) => type && (entry.damageImmunities ?? OBJECT_IMMUNITIES).includes(type));

/** The enemy's weapon that is better worth this shot than the hull is. A hidden ship's is not named. */
function weaponToBreak(duel: Duel, gun: Gun): Partial<WayfarerCommand> | undefined {
  const { ship, target, foe } = duel;
  const { plain, arm } = duel.own.of(gun);
  const isTold = ship.stance?.aim === 'weapon';
  if (gun.shot !== PLAIN_SHOT && !isTold) return undefined;
  if (duel.isBlind)
    return isTold || (plain < WASTED * foe.hp && !isProofAgainst(arm, arm)) ? { aim: 'weapon' } : undefined;
  const { theirs } = duel;
  const scale = (ROUNDS_LOST[target.design.statBlock ? 'forGood' : 'mended'] * foe.hp) / knownFigures(ship.design).hp;
  const mark = bestOf(target.guns, (one) => {
    const worth = theirs.of(one);
    if (!one.hp || !isWorking(one) || isProofAgainst(worth.arm, arm)) return -Infinity;
    const payoff = 1 - (Math.ceil(one.hp / arm.meanDamage) - 1) / HITS_TO_SPEND;
    const gain = chanceToHit(arm.attackBonus, worth.arm.ac) * payoff * scale * worth.plain * worth.attacksPerRound;
    return isTold || gain > plain || plain < WASTED * foe.hp ? gain : -Infinity;
  });
  if (!mark) return undefined;
  // As many of its kind fire together as it takes to break the mark.
  const count = Math.min(ship.guns.length, Math.ceil((mark.hp ?? 1) / arm.meanDamage));
  const together = ship.guns.every(({ shot }) => shot === PLAIN_SHOT) && { weapon: arm.entry.id, count };
  return { aim: 'weapon', targetWeapon: armOf(target, mark).key, ...together };
}

/** A shot that is not simply at the hull. */
function calledShot(duel: Duel, gun: Gun): WayfarerCommand | undefined {
  const { ship, target } = duel;
  const { key } = armOf(ship, gun);
  const aim = weaponToBreak(duel, gun);
  const sweepsDeck = duel.own.of(gun).sweepsDeck && !duel.isGreen && ship.stance?.aim !== 'rigging';
  if (!aim && !sweepsDeck) return undefined;
  const command = duel.command('fire', undefined, target.key, aim ? undefined : 'deck-crew-damage', key);
  return duel.ifAllowed(Object.assign(command, aim));
}

/** Each weapon at several ships with disadvantage, where that gives more hits than one good shot. */
function fireAtWill(duel: Duel, gun: Gun): WayfarerCommand | undefined {
  const { battle, ship } = duel;
  if (duel.isGreen || battle.ships.length < 3 || ship.stance?.target !== undefined) return undefined;
  const { nearest, farthest, hampered, plain } = duel.own.of(gun);
  const targets = enemiesOf(battle, ship)
    .filter((enemy) => hexesBetween(ship, enemy) >= nearest && hexesBetween(ship, enemy) <= farthest)
    .slice(0, MOST_AT_WILL)
    .map(({ key }) => key);
  if (targets.length * hampered <= Math.max(plain, shotWorth(duel, gun, gun.aimed))) return undefined;
  return duel.ifAllowed({ ship: ship.key, action: 'fire-at-will', weapon: armOf(ship, gun).entry.id, targets });
}

/** A stat block's one great attack, such as a breath, where that beats the multiattack that would rule it out. */
function greatAttack(duel: Duel, volley: readonly Gun[]): WayfarerCommand | undefined {
  const { ship, target } = duel;
  if (!ship.design.statBlock || ship.turn.routine) return undefined;
  const usual = sumOf(volley, (gun) => shotWorth(duel, gun, false));
  const great = ship.guns.find((gun) => gun.loaded && !volley.includes(gun) && shotWorth(duel, gun, false) > usual);
  if (!great || !sparesFriends(duel, great)) return undefined;
  return duel.ifAllowed(duel.command('fire', undefined, target.key, undefined, armOf(ship, great).key));
}

const sparesFriends = ({ battle, ship, target }: Duel, gun: Gun): boolean =>
  caughtBy(battle, ship, armOf(ship, gun), target.position)?.every((other) => isEnemy(ship, other)) ?? true;

/** A Siege Master directs the weapons if one is free, and first aims the best of them at no cost. */
function directed(duel: Duel, command: WayfarerCommand, unaimed: Gun | undefined): WayfarerCommand {
  const { ship } = duel;
  if (ship.vitals.length === 1) return command;
  const master = ship.vitals.find((soul) => soul.acted !== 'yes' && personOf(ship, soul).talent.rerollsUpTo);
  if (!master) return command;
  const { key: character, talent } = personOf(ship, master);
  const weapon = !duel.isGreen && talent.freeAim && !master.usedFreeAim && unaimed && armOf(ship, unaimed).key;
  const aim = weapon ? duel.ifAllowed(duel.command('aim', character, undefined, undefined, weapon)) : undefined;
  return aim ?? duel.ifAllowed({ ...command, character }) ?? command;
}

function gainByAdvantage(duel: Duel, gun: Gun): number {
  if (gun.aimed || has(duel.ship, 'helped', armOf(duel.ship, gun).key)) return 0;
  return shotWorth(duel, gun, true) - shotWorth(duel, gun, false);
}

/** Loading and firing take two rounds and aiming a third, so a shot is aimed only if that makes it half as good again. */
function aimsFirst(duel: Duel, gun: Gun): boolean {
  const { entry } = armOf(duel.ship, gun);
  if (duel.isGreen || entry.selfLoading || duel.own.of(gun).plain < WASTED * duel.foe.hp) return false;
  const pays = gainByAdvantage(duel, gun) > (entry.bursts ? 0 : shotWorth(duel, gun, false) / 2);
  return pays && !has(duel.ship, 'empowered') && duel.plan === 'shoot';
}

export function fireAt(duel: Duel): WayfarerCommand | undefined {
  const { battle, ship, target, ctx } = duel;
  if (!hasIdle(ship, true) || has(ship, 'dust-cloud')) return undefined;
  const able = gunsIn(gunsToFire(battle, ship, target, ALL, ctx));
  const guns = able.filter((gun) => sparesFriends(duel, gun));
  const first = guns[0];
  if (!first) return undefined;
  let best = first;
  let neediest: Gun | undefined;
  let mostGain = 0;
  for (const gun of guns) {
    if (duel.own.of(gun).plain > duel.own.of(best).plain) best = gun;
    const gain = gainByAdvantage(duel, gun);
    if (gain <= mostGain) continue;
    neediest = gun;
    mostGain = gain;
  }
  const volley = duel.command('fire', undefined, target.key);
  const directedVolley = directed(duel, volley, neediest);
  if (directedVolley.action === 'aim') return directedVolley;
  const preparation = beforeAttack(duel, neediest && armOf(ship, neediest).key, true, armOf(ship, best).key);
  if (preparation) return preparation;
  let entry: object | undefined;
  for (const gun of guns) {
    const arm = armOf(ship, gun);
    const aim = aimsFirst(duel, gun) && duel.ifAllowed(duel.command('aim', undefined, undefined, undefined, arm.key));
    if (aim) return aim;
    // Neighbours of one kind would choose alike.
    if (arm.entry === entry) continue;
    entry = arm.entry;
    const special = fireAtWill(duel, gun) ?? calledShot(duel, gun);
    if (special) return directed(duel, special, undefined);
  }
  if (guns.length < able.length) return directed(duel, { ...volley, weapon: armOf(ship, first).key }, undefined);
  return greatAttack(duel, guns) ?? directedVolley;
}

/** The best special shot that is left goes to each weapon, unless plain shot is better and at hand. */
function loadCommand(duel: Duel): WayfarerCommand | undefined {
  const { ship, own, ctx } = duel;
  for (const gun of ship.guns) {
    if (gun.loaded || gun.acted) continue;
    const { shots, arm } = own.of(gun);
    const shot = shots.find(({ at, isBetter }) => ship.stocks[at] && (isBetter || gun.shots === 0));
    const ammunition = shot && ship.design.stocks[shot.at]?.shot.id;
    const command = ammunition && duel.ifAllowed({ ship: ship.key, action: 'load', weapon: arm.key, ammunition });
    if (command) return command;
  }
  if (Array.isArray(gunsToLoad(ship, ALL, ctx))) return duel.command('load');
  return Array.isArray(gunsToSetUp(ship, ALL, ctx)) ? duel.command('set-up') : undefined;
}

export const loadGuns = (duel: Duel): WayfarerCommand | undefined =>
  hasIdle(duel.ship, false) ? loadCommand(duel) : undefined;

/** Whatever could not fire is aimed. */
export const aimGuns = (duel: Duel): WayfarerCommand | undefined =>
  hasIdle(duel.ship, true) && Array.isArray(gunsToAim(duel.ship, ALL, duel.ctx)) ? duel.command('aim') : undefined;
