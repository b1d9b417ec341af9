import { netAdvantage } from '../../../core/dice/dice';
import { isEnemy } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { shipsInOrder } from '../../../core/encounter/turn-order';
import { hexDistance, sameHex, sidesOff, turned } from '../../../core/geometry/hex';
import { weaponsNamed } from '../../../core/ship/fittings';
import { listed } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import { HEX_FT } from '../../data/flight';
import { atLongRange, inRange, refuseAim, refuseRange } from '../harm/reach';
import { type Shot, shotFrom } from '../harm/shots';
import type { MountedWeapon } from '../../ship/armament';
import { EMPTY, fits, shotNamed, stockFor } from '../../ship/magazine';
import { endVolley, volleyAt } from '../aftermath';
import {
  type ConcordanceBattle,
  type ConcordanceShip,
  nearestEnemies,
  type ConcordanceAction,
  targetOf,
} from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';
import { partAimedAt, refuseMark } from './aim';
import { loose } from './strays';
import { actionsNeeded, actionsPerShot, answersProne } from './teams';

const RULE = "Ships' Weapons";

type FireCommand = Pick<ConcordanceCommand, 'weapon' | 'count' | 'aim' | 'targetWeapon' | 'ammunition' | 'advantage'>;
const AT_WILL: FireCommand = {};

const rangeFt = (battle: ConcordanceBattle, ship: ConcordanceShip, target: ConcordanceShip): number =>
  hexDistance(ship, target) * HEX_FT[battle.setting];

/** How far off a fixed weapon's line the target lies. Nothing where facing does not matter. */
function offLine(ship: ConcordanceShip, weapon: MountedWeapon, target: ConcordanceShip): number | undefined {
  return weapon.turret || sameHex(ship, target)
    ? undefined
    : Math.abs(sidesOff(ship, turned(ship.facing, weapon.facing), target));
}

const firesEndOn = ({ facing }: MountedWeapon): boolean => facing % 3 === 0;

function bears(
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): boolean {
  const off = offLine(ship, weapon, target);
  if (!off) return true;
  const arcs = ctx.houseRules.get('firing-arcs');
  return arcs === 'none' || (arcs === 'fields-of-fire' && (off <= 1 || !firesEndOn(weapon)));
}

const steadied = (
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): boolean =>
  ctx.houseRules.is('firing-arcs', 'fields-of-fire') && firesEndOn(weapon) && offLine(ship, weapon, target) === 0;

export function isReady(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  ctx: ConcordanceContext,
): boolean {
  const { index } = weapon;
  if (ship.firedRound[index] === battle.round || !ship.condition.weaponHp[index]) return false;
  const manned = weapon.crew === 0 || Boolean(weapon.ram) || Boolean(ship.teams[index]);
  return manned && actionsNeeded(ship, weapon, ctx) === 0;
}

export const canFire = (
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): boolean =>
  !weapon.ram &&
  isReady(battle, ship, weapon, ctx) &&
  inRange(weapon, rangeFt(battle, ship, target), battle.setting) &&
  bears(ship, weapon, target, ctx) &&
  stockFor(ship.design, ship.shots, weapon) !== EMPTY;

function refuseReadiness(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  ctx: ConcordanceContext,
): Refusal | undefined {
  if (isReady(battle, ship, weapon, ctx)) return undefined;
  const { key, index } = weapon;
  const refusal = (message: string, rule = 'weapon-crew-shortage') => ({ rule, message, field: 'weapon' });
  if (!ship.condition.weaponHp[index]) return refusal(`${key} is destroyed. Use another weapon.`, RULE);
  if (ship.firedRound[index] === battle.round) return refusal(`${key} has fired this round. Wait for the next.`);
  if (!ship.teams[index]) return refusal(`${key} has no team. Send assign-crew first.`);
  return refusal(
    `${key} needs ${actionsNeeded(ship, weapon, ctx)} more crew actions. End the turn, and its team works on.`,
  );
}

function refuseShot(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  command: FireCommand,
  ctx: ConcordanceContext,
): Refusal | undefined {
  const { key } = weapon;
  const shot = shotNamed(command.ammunition, ctx);
  if (weapon.ram) return { rule: 'Ramming', message: 'A ram is not fired. Send the ram action.', field: 'weapon' };
  if (shot && !fits(shot, weapon))
    return { rule: RULE, message: `${key} cannot fire ${shot.name}. Leave ammunition out.`, field: 'ammunition' };
  if (stockFor(ship.design, ship.shots, weapon, shot) === EMPTY)
    return { rule: RULE, message: `${key} is out of shot. Use another weapon.`, field: 'weapon' };
  const refusal =
    refuseAim(weapon, command.aim) ??
    refuseReadiness(battle, ship, weapon, ctx) ??
    refuseRange(weapon, rangeFt(battle, ship, target), battle.setting);
  if (refusal || bears(ship, weapon, target, ctx)) return refusal;
  return {
    rule: 'firing-arcs',
    message: `${key} does not bear on ${target.name}. Move or turn until it does.`,
    field: 'target',
  };
}

const named = (ship: ConcordanceShip, { weapon }: FireCommand, ctx: ConcordanceContext): readonly MountedWeapon[] =>
  weapon === undefined ? ship.design.weapons : weaponsNamed(ship.design.weapons, weapon, ctx.catalog, '/weapon');

function mayFire(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  command: FireCommand,
  ctx: ConcordanceContext,
): boolean {
  const plain = command.aim === undefined && command.ammunition === undefined;
  return (
    canFire(battle, ship, weapon, target, ctx) && (plain || !refuseShot(battle, ship, weapon, target, command, ctx))
  );
}

/** Uses up the weapon's work and its shot. */
export function discharge(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  command: FireCommand,
  ctx: ConcordanceContext,
): Shot {
  const { index } = weapon;
  const kind = shotNamed(command.ammunition, ctx);
  const line = stockFor(ship.design, ship.shots, weapon, kind);
  if (line >= 0) ship.shots[line] = (ship.shots[line] ?? 0) - 1;
  ship.progress[index] = (ship.progress[index] ?? 0) - actionsPerShot(ship, weapon, ctx);
  ship.firedRound[index] = battle.round;
  const far = atLongRange(weapon, rangeFt(battle, ship, target), battle.setting);
  const steady = steadied(ship, weapon, target, ctx);
  const prone = answersProne(battle, ship);
  const shot = shotFrom(weapon, line >= 0 ? ship.design.ammunition[line]?.entry : kind);
  shot.advantage = netAdvantage(steady, far || prone, command.advantage);
  if (far || prone || steady)
    shot.because = listed(
      [far && 'long range', prone && 'a prone team', steady && 'a steady platform'].filter((why) => why !== false),
    );
  return shot;
}

/** Says why a weapon that a person called on stays silent. */
function tellSkipped(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  command: FireCommand,
  ctx: ConcordanceContext,
): void {
  const refusal = refuseShot(battle, ship, weapon, target, command, ctx);
  if (!refusal) return;
  const text = `The ${weapon.entry.name} of ${ship.name} does not fire.`;
  ctx.events?.add({
    ship: ship.key,
    kind: 'not-fired',
    rule: refusal.rule,
    text,
    detail: refusal.message,
    private: true,
  });
}

/** Fires all that the command names and the rules allow. Guns go first as one volley, and jettisons after. */
function openFire(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  command: FireCommand,
  ctx: ConcordanceContext,
): void {
  const volley = volleyAt(battle, ship, target, partAimedAt(target, command, ctx));
  const jettisons: { weapon: MountedWeapon; shot: Shot }[] = [];
  const explains = ctx.events && !ship.autopilot && command !== AT_WILL;
  let fired = 0;
  for (const weapon of named(ship, command, ctx)) {
    if (fired === command.count) break;
    if (!mayFire(battle, ship, weapon, target, command, ctx)) {
      if (explains && !weapon.ram) tellSkipped(battle, ship, weapon, target, command, ctx);
      continue;
    }
    fired++;
    const shot = discharge(battle, ship, weapon, target, command, ctx);
    if (weapon.radiusFt > 0) jettisons.push({ weapon, shot });
    else if (!volley.fire(shot, ctx) && battle.setting === 'space') loose(ship, weapon, target);
  }
  ctx.budget.spend(fired - jettisons.length);
  for (const { weapon, shot } of jettisons) volley.spray(weapon, shot, ctx);
  endVolley(battle, target, volley, ctx);
}

/** The ships in a hex that the mover has entered fire back: `first`, and then the rest in order of initiative. */
export function drawFire(
  battle: ConcordanceBattle,
  mover: ConcordanceShip,
  ctx: ConcordanceContext,
  first?: ConcordanceShip,
): void {
  if (!battle.turn.contact) return;
  battle.turn.contact = false;
  for (const ship of [first, ...shipsInOrder(battle)]) {
    if (!ship || ship.out !== undefined || ship.holdsFire || !isEnemy(ship, mover) || !sameHex(ship, mover)) continue;
    if (!ship.design.weapons.some((weapon) => canFire(battle, ship, weapon, mover, ctx))) continue;
    ctx.events?.add({
      ship: ship.key,
      target: mover.key,
      kind: 'return-fire',
      rule: 'shared-hex',
      text: `${ship.name} fires on ${mover.name}, which has entered its hex.`,
    });
    openFire(battle, ship, mover, AT_WILL, ctx);
  }
}

export const fire: ConcordanceAction = {
  takes: ['target', 'weapon', 'count', 'aim', 'targetWeapon', 'ammunition', 'advantage'],
  *candidates(battle, ship, ctx) {
    for (const other of nearestEnemies(battle, ship)) {
      const { key: target, name } = other;
      const kinds = new Set(
        ship.design.weapons.filter((weapon) => canFire(battle, ship, weapon, other, ctx)).map(({ entry }) => entry),
      );
      if (kinds.size > 1) yield { label: `Fire everything that bears at ${name}`, target };
      for (const { id: weapon, name: kind, targeted } of kinds) {
        yield { label: `Fire each ready ${kind} at ${name}`, target, weapon };
        if (!targeted) continue;
        yield { label: `Aim one ${kind} at the crew of ${name}`, target, weapon, count: 1, aim: 'crew' };
        yield { label: `Aim each ready ${kind} at a weapon of ${name}`, target, weapon, aim: 'weapon' };
      }
    }
  },
  refuse(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    const refusal = refuseMark(ship, target, command, ctx);
    if (refusal) return refusal;
    const weapons = named(ship, command, ctx);
    for (const weapon of weapons) if (mayFire(battle, ship, weapon, target, command, ctx)) return undefined;
    const first = weapons.find(({ ram }) => !ram) ?? weapons[0];
    if (!first)
      return { rule: RULE, message: `${ship.name} has no such weapon. Name one on its sheet.`, field: 'weapon' };
    return refuseShot(battle, ship, first, target, command, ctx);
  },
  apply: (battle, ship, command, ctx) => openFire(battle, ship, targetOf(battle, ship, command), command, ctx),
};

export const setHoldsFire = (holdsFire: boolean): ConcordanceAction => ({
  takes: [],
  anyTime: true,
  candidates: (_battle, ship) => (ship.holdsFire && !holdsFire ? [{ label: 'Answer attacks in this hex again' }] : []),
  apply(_battle, ship, _command, ctx) {
    ship.holdsFire = holdsFire;
    const detail = holdsFire ? 'It will not answer attacks in its hex.' : 'It will answer attacks in its hex.';
    ctx.events?.add({
      ship: ship.key,
      kind: 'orders',
      rule: 'Short-Range Combat',
      text: `${ship.name} changes its orders.`,
      detail,
      private: true,
    });
  },
});
