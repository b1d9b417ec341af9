import { netAdvantage } from '../../../core/dice/dice';
import { isEnemy } from '../../../core/encounter/battle';
import { shipsInOrder } from '../../../core/encounter/turn-order';
import { sameHex } from '../../../core/geometry/hex';
import { weaponsNamed } from '../../../core/ship/fittings';
import { listed } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import { atLongRange } from '../harm/reach';
import { type Shot, shotFrom } from '../harm/shots';
import { volleyAssault } from '../harm/steps';
import type { MountedWeapon } from '../../ship/armament';
import { SAILOR_HP } from '../../ship/crew';
import { shotNamed, stockFor } from '../../ship/magazine';
import { endVolley, volleyAt } from '../aftermath';
import {
  type ConcordanceBattle,
  type ConcordanceShip,
  nearestEnemies,
  type ConcordanceAction,
  targetOf,
} from '../battle';
import { partAimedAt, refuseMark } from './aim';
import { canFire, type FireCommand, rangeFt, refuseShot, steadied, WEAPONS_RULE } from './readiness';
import { loose } from './strays';
import { actionsPerShot, answersProne, armorClass } from './teams';

const AT_WILL: FireCommand = {};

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
  if (!weapon.specialist && ship.helpers.layers.includes(index)) shot.bonus++;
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

function noteFire({ fireTaken }: ConcordanceShip, { meanDamage, radiusFt }: MountedWeapon, { aim }: FireCommand): void {
  const onASailor = Math.min(meanDamage, SAILOR_HP);
  if (radiusFt > 0) {
    fireTaken.loads += onASailor;
    fireTaken.sprayed += onASailor * Math.PI * radiusFt ** 2;
  } else if (aim === 'crew') fireTaken.atCrew += onASailor;
  else if (aim === 'weapon') fireTaken.atWeapons += meanDamage;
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
    noteFire(target, weapon, command);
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
  takes: ['target', 'weapon', 'count', 'aim', 'targetWeapon', 'targetCharacter', 'ammunition', 'advantage'],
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
      return {
        rule: WEAPONS_RULE,
        message: `${ship.name} has no such weapon. Name one on its sheet.`,
        field: 'weapon',
      };
    return refuseShot(battle, ship, first, target, command, ctx);
  },
  shots(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    const part = partAimedAt(target, command, ctx);
    const firing = named(ship, command, ctx).flatMap((weapon) =>
      weapon.radiusFt === 0 && mayFire(battle, ship, weapon, target, command, ctx)
        ? discharge(battle, ship, weapon, target, command, ctx)
        : [],
    );
    const shots = firing.slice(0, command.count).map((shot) => ({
      like: JSON.stringify([shot, part?.name, part?.hp, armorClass(battle, target)]),
      plan: () => volleyAssault(volleyAt(battle, ship, target, part), [shot]),
    }));
    return { shots, hp: part?.aim === 'crew' ? Infinity : (part ?? target.condition).hp };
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
