import type { Advantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { isHeld } from '../../../core/encounter/links';
import { hexDistance, sameHex, sidesOff, turned } from '../../../core/geometry/hex';
import { counted } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import { shakeCrew } from '../harm/casualties';
import { collide, moverCrashes } from '../harm/crash';
import { type Charge, HOLDS, impetus, ramAssault, ramText, withinRamSize } from '../harm/ram';
import type { MountedWeapon } from '../../ship/armament';
import { helmBonus } from '../../ship/stats';
import { carryOut, strikeAt, suffer } from '../aftermath';
import {
  type ConcordanceBattle,
  type ConcordanceShip,
  nearestEnemies,
  type ConcordanceAction,
  refuseTarget,
  targetOf,
} from '../battle';
import type { ConcordanceCommand, PathStep } from '../battle.shapes';
import { drawFire } from '../gunnery/gunnery';
import { actionsNeeded, armorClass, pointsOf } from '../gunnery/teams';
import { plotted, ratingOf } from '../movement/course';
import { follow, refusePath } from '../movement/movement';
import { ramRun } from '../movement/routes';
import { reviewTie, tie } from './ties';

const NOTICE_ROUNDS = 3;
const LONGEST_RUN = 50;

/** The ship's ram, if it is set and not holding another ship. */
export function readyRam(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  ctx: ConcordanceContext,
): MountedWeapon | undefined {
  const { ram } = ship.design;
  if (!ram || !ship.condition.weaponHp[ram.index] || actionsNeeded(ship, ram, ctx) > 0) return undefined;
  return battle.links.some(({ rammer }) => rammer === ship.index) ? undefined : ram;
}

export const chargeAt = (
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  advantage?: Advantage,
): Charge => ({
  bonus: helmBonus(ship, 'spellAttackBonus'),
  ac: armorClass(battle, target),
  advantage,
});

/** Left out, the path is straight ahead to the target. */
function runUp(ship: ConcordanceShip, target: ConcordanceShip, { path }: ConcordanceCommand): readonly PathStep[] {
  const ahead = sidesOff(ship, ship.facing, target) === 0 ? hexDistance(ship, target) : 0;
  return path ?? Array<PathStep>(Math.min(ahead, LONGEST_RUN)).fill('forward');
}

export function refuseCharge(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  rule: string,
): Refusal | undefined {
  if (battle.turn.charged) return { rule, message: 'A ship rams, crashes or shears once a turn. Wait for the next.' };
  if (isHeld(battle, ship)) return { rule, message: `${ship.name} is grappled. Get free first.` };
  if (ratingOf(battle, ship) === 0)
    return { rule, message: `${ship.name} has no power for that. Restore its helm first.` };
  return refuseTarget(ship, target);
}

function refuseRun(battle: ConcordanceBattle, ship: ConcordanceShip, command: ConcordanceCommand): Refusal | undefined {
  const target = targetOf(battle, ship, command);
  const path = runUp(ship, target, command);
  const refusal = refuseCharge(battle, ship, target, 'Ramming') ?? refusePath(battle, ship, path);
  const end = plotted(battle, ship, path);
  if (refusal || (end && end.run > 0 && sameHex(end, target))) return refusal;
  return {
    rule: 'ram-run',
    message: `The run must end by going straight ahead into the hex of ${target.name} this turn. Give such a path.`,
    field: 'path',
  };
}

/** Moves in and takes the return fire. Gives whether both ships are still there to meet. */
export function closeIn(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  path: readonly PathStep[],
  ctx: ConcordanceContext,
): boolean {
  if (!follow(battle, ship, path, ctx)) return false;
  drawFire(battle, ship, ctx, target);
  battle.turn.charged = true;
  return ship.out === undefined && target.out === undefined;
}

function halt({ turn }: ConcordanceBattle, ship: ConcordanceShip): void {
  turn.stopped = true;
  ship.driftHexes = 0;
}

function runInto(
  battle: ConcordanceBattle,
  mover: ConcordanceShip,
  other: ConcordanceShip,
  deliberate: boolean,
  ctx: ConcordanceContext,
): void {
  const crashed = collide(
    {
      mover,
      other,
      deliberate,
      pointsOf: (ship) => (isHeld(battle, ship) ? 0 : pointsOf(ship)),
      suffer: (ship, harm) => suffer(battle, ship, ctx, harm),
    },
    ctx,
  );
  if (!crashed || other.out !== undefined) return;
  halt(battle, mover);
  other.driftHexes = 0;
}

/** Gives whether the ram hit. */
function strikeWith(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  ram: MountedWeapon,
  target: ConcordanceShip,
  energy: number,
  ctx: ConcordanceContext,
  advantage?: Advantage,
): boolean {
  const strike = strikeAt(target);
  const charge = chargeAt(battle, ship, target, advantage);
  carryOut(battle, target, strike, ramAssault(ship, ram, energy, strike, charge, ctx), ctx);
  if (strike.effects.some(({ id }) => HOLDS.includes(id))) {
    const hold = tie(battle, ship, target);
    hold.rammer = ship.index;
    reviewTie(battle, hold, ship);
  }
  return strike.tally.hit;
}

function counterRam(
  battle: ConcordanceBattle,
  rammer: ConcordanceShip,
  target: ConcordanceShip,
  energy: number,
  ctx: ConcordanceContext,
): void {
  const ram = readyRam(battle, target, ctx);
  const headOn = rammer.facing === turned(target.facing, 3);
  if (!headOn || !ram?.ram || target.holdsFire || isHeld(battle, target) || !withinRamSize(target, ram.ram, rammer))
    return;
  ctx.events?.add({
    ship: target.key,
    target: rammer.key,
    kind: 'counter-ram',
    rule: 'head-on',
    text: `${target.name} meets it head-on with its own ram.`,
  });
  strikeWith(battle, target, ram, rammer, energy, ctx);
}

function runsAt(battle: ConcordanceBattle, ship: ConcordanceShip, verb: string, enemies: readonly ConcordanceShip[]) {
  return enemies.flatMap((enemy) => {
    const { key: target, name } = enemy;
    if (battle.turn.run > 0 && sameHex(ship, enemy)) return [{ label: `${verb} ${name}`, target }];
    const { path, run = 0 } = ramRun(battle, ship, enemy) ?? {};
    return path ? [{ label: `${verb} ${name} after a run of ${counted(run, 'hex', 'hexes')}`, target, path }] : [];
  });
}

export const ram: ConcordanceAction = {
  takes: ['target', 'path', 'advantage'],
  candidates: (battle, ship) => (ship.design.ram ? runsAt(battle, ship, 'Ram', nearestEnemies(battle, ship)) : []),
  refuse(battle, ship, command, ctx) {
    if (!ship.design.ram) return { rule: 'ram-run', message: `${ship.name} has no ram. It can only crash.` };
    if (!readyRam(battle, ship, ctx))
      return { rule: 'grappling-ram', message: 'The ram is not set. Release it, and let its team reset it.' };
    return refuseRun(battle, ship, command);
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    const weapon = ship.design.ram;
    if (!weapon?.ram || !closeIn(battle, ship, target, runUp(ship, target, command), ctx)) return;
    if (!withinRamSize(ship, weapon.ram, target)) {
      ctx.events?.add({
        ship: ship.key,
        target: target.key,
        kind: 'ram',
        rule: 'ram-size',
        text: 'The ships differ too much in size for a ram, and the smaller may crash.',
      });
      runInto(battle, ship, target, false, ctx);
      return;
    }
    const { run } = battle.turn;
    const energy = impetus(ship, run, ctx);
    const text = `${ship.name} rams ${target.name} after a run of ${counted(run, 'hex', 'hexes')}.`;
    ctx.events?.add({
      ship: ship.key,
      target: target.key,
      kind: 'ram',
      rule: 'Ramming',
      text,
      detail: ramText(ship, weapon.ram, energy, ctx),
    });
    const hit = strikeWith(battle, ship, weapon, target, energy, ctx, command.advantage);
    if (!hit) counterRam(battle, ship, target, energy, ctx);
    else if (target.out === undefined) halt(battle, ship);
    if (battle.round < (ship.bracedFromRound ?? Infinity) && ship.out === undefined)
      suffer(battle, ship, ctx, (effects) => shakeCrew(ship, effects, ctx));
  },
};

export const crashInto: ConcordanceAction = {
  takes: ['target', 'path'],
  // To be the one that crashes costs a ship its crew, so that is offered only where the other's tonnage is hidden.
  candidates: (battle, ship, ctx) =>
    runsAt(
      battle,
      ship,
      'Run down',
      nearestEnemies(battle, ship).filter((enemy) => ctx.hides(enemy) || !moverCrashes(ship, enemy)),
    ),
  refuse: refuseRun,
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (closeIn(battle, ship, target, runUp(ship, target, command), ctx)) runInto(battle, ship, target, true, ctx);
  },
};

export const announceRam: ConcordanceAction = {
  takes: [],
  candidates: () => [{ label: 'Brace to ram' }],
  refuse(_battle, { design, name, bracedFromRound }) {
    if (!design.ram) return { rule: 'ram-run', message: `${name} has no ram. It can only crash.` };
    return bracedFromRound === undefined
      ? undefined
      : { rule: 'ram-run', message: `Notice is already given. Ram from round ${bracedFromRound}.` };
  },
  apply(battle, ship, _command, ctx) {
    ship.bracedFromRound = battle.round + NOTICE_ROUNDS;
    ctx.events?.add({
      ship: ship.key,
      kind: 'ram-notice',
      rule: 'ram-run',
      text: `${ship.name} braces to ram from round ${ship.bracedFromRound}.`,
    });
  },
};
