import type { Refusal } from '../../../core/encounter/combat';
import { linkFrom } from '../../../core/encounter/links';
import { hexDistance, sameHex, stepped } from '../../../core/geometry/hex';
import type { WayfarerContext } from '../../data/context';
import type { WeaponKind } from '../../data/weapons';
import { RUN_HEXES } from '../../data/units';
import type { PathStep, WayfarerCommand } from '../battle.shapes';
import type { ShipAction } from '../engine';
import { isHit } from '../hits/attack-roll';
import { playStrike } from '../hits/strike';
import {
  afterStrike,
  afterUse,
  AIM_FIELDS,
  choicesRefusal,
  isInVain,
  needsRun,
  NO_RUN,
  reachRefusal,
  weaponStrike,
} from '../hits/weapon-attack';
import type { Arm } from '../model/design';
import { armOf, type Gun, pilotOf, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { refusal } from '../refusal';
import { Course, repeated, runAt } from './course';
import { ableGuns, gunsIn, type Obstacle, refusalIn, work } from './guns';
import { helmRefusal } from './helm';
import { courseRefusal, fly } from './movement';
import { nearestEnemies, targetOf, targetRefusal } from './targets';

const APART = refusal('range', "A melee weapon needs the target's hex. Give a path that ends there.", 'path');

const FULL = refusal('grapple', 'The claws hold another ship. Release it first.', 'target');

/** A path into the target's hex, with a run where the weapon needs one. It may be too long for one turn. */
export function approach(battle: WayfarerBattle, ship: WayfarerShip, arm: Arm, target: WayfarerShip): PathStep[] {
  if (!needsRun(arm)) return new Course(battle, ship).keepRange(target.position, 0, 0).path;
  return sameHex(ship.position, target.position) && ship.turn.straightHexes >= RUN_HEXES
    ? []
    : runAt(ship, target.position);
}

/** With no path given, the ship flies straight at a target that lies dead ahead. */
function pathOf(battle: WayfarerBattle, ship: WayfarerShip, command: WayfarerCommand): PathStep[] {
  if (command.path) return command.path;
  const { position } = targetOf(battle, command);
  const hexes = hexDistance(ship.position, position);
  return sameHex(stepped(ship.position, ship.facing, hexes), position) ? repeated('forward', hexes) : [];
}

function meleeAction(kinds: readonly WeaponKind[], lacking: Refusal): ShipAction {
  const gunsFor = (
    battle: WayfarerBattle,
    ship: WayfarerShip,
    command: WayfarerCommand,
    course: Course,
    ctx: WayfarerContext,
  ): Gun[] | Refusal => {
    const target = targetOf(battle, command);
    const obstacle: Obstacle = (_gun, arm) => {
      if (!sameHex(course.position, target.position)) return APART;
      if (arm.kind === 'claws' && (linkFrom(battle, ship, 'grappled')?.held ?? target.index) !== target.index)
        return FULL;
      if (needsRun(arm) && course.straightHexes < RUN_HEXES) return NO_RUN;
      const hidden = ctx.hides(target);
      return (
        reachRefusal(ship, arm, target, 0, undefined, hidden) ?? choicesRefusal(arm, arm.blow, target, command, hidden)
      );
    };
    return ableGuns(ship, command, obstacle, ctx, { kinds, most: 1 });
  };
  return {
    takes: ['character', 'weapon', 'target', 'path', 'missPath', 'reckless', ...AIM_FIELDS],
    candidates(battle, ship) {
      if (ship.turn.helmActed) return [];
      const arms = ship.design.arms.filter(({ kind }) => kinds.includes(kind)).slice(0, kinds.length);
      return arms.flatMap((arm) =>
        nearestEnemies(battle, ship).map((enemy) => ({
          label: `Attack ${enemy.name} with the ${arm.entry.name}`,
          weapon: arm.key,
          target: enemy.key,
          path: approach(battle, ship, arm, enemy),
        })),
      );
    },
    refuse(battle, ship, command, ctx) {
      if (!ship.design.arms.some(({ kind }) => kinds.includes(kind))) return lacking;
      const course = new Course(battle, ship, command.reckless);
      return (
        helmRefusal(ship, command) ??
        targetRefusal(battle, ship, command) ??
        courseRefusal(course, ship, pathOf(battle, ship, command), 'path') ??
        refusalIn(gunsFor(battle, ship, command, course, ctx)) ??
        courseRefusal(course, ship, command.missPath, 'missPath')
      );
    },
    apply(battle, ship, command, ctx) {
      ship.turn.helmActed = true;
      fly(battle, ship, pathOf(battle, ship, command), command.reckless, ctx);
      const [gun] = gunsIn(gunsFor(battle, ship, command, new Course(battle, ship), ctx));
      if (!gun || ship.out !== undefined) return;
      const pilot = pilotOf(ship);
      const strike = weaponStrike(
        battle,
        ship,
        gun,
        targetOf(battle, command),
        armOf(ship, gun).blow,
        command,
        pilot,
        ctx,
      );
      work(ship, gun);
      const inVain = isInVain(ship, armOf(ship, gun), strike.target, ctx);
      const result = inVain ? 'miss' : playStrike(strike, ctx);
      if (!inVain) afterStrike(strike, gun, result, ctx);
      afterUse(battle, ship, gun, pilot, ctx);
      ship.turn.straightHexes = 0;
      if (ship.out === undefined && !ship.turn.halted && ship.speed > 0)
        fly(battle, ship, command.missPath, command.reckless, ctx);
      // The course after a miss was plotted beforehand, and an empty one is a stop.
      if (!isHit(result) && needsRun(armOf(ship, gun))) ship.turn.halted = true;
    },
  };
}

export const ramming = meleeAction(
  ['ram'],
  refusal('ram-run', 'The ship has no ram. Fit one, or use another weapon.', 'action'),
);

export const shearingOrClaws = meleeAction(
  ['blades', 'claws'],
  refusal('Shearing or Claws', 'The ship has neither blades nor claws. Use another weapon.', 'action'),
);
