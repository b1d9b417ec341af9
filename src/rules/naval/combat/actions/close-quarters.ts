import type { Candidate, Refusal } from '../../../core/encounter/combat';
import { isHeld } from '../../../core/encounter/links';
import { inWords } from '../../../core/ids';
import { chanceThat } from '../../../core/odds/hit-probe';
import { oneOf } from '../../../core/problem';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { maneuverCheck } from '../../ship/checks';
import { isSinking } from '../../ship/stats';
import { attempt, refuseShearing, refuseUnpiloted } from '../attacks/maneuvers';
import { ram as rollRam } from '../attacks/ramming';
import { newTally } from '../attacks/shot';
import type { NavalBattle, NavalEngine, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { takeStock } from '../casualties';
import { onTurn } from '../rounds';
import { type Lookout, RamRun, ShearingPass } from '../sailing/course';
import { liesAtBow, poseOf } from '../sailing/grid';
import { afterImpact, rehearse } from '../sailing/movement';
import {
  courseOf,
  meansFor,
  refuseSailingAction,
  SAILING_ACTIONS,
  type SailingAction,
  speedAfter,
  spendHelp,
  takeSailingAction,
} from '../sailing/sailing-actions';
import { nearestEnemies, refuseTarget, targetOf } from '../sea';
import { HELMING } from './steering';

const RUN_UP = ['sailingAction', 'path', 'turnAfter', 'propulsion'] as const;
const TAKES = ['target', 'sailingAction', 'turnAfter', ...HELMING] as const;
const OFFERED: readonly SailingAction[] = [
  SAILING_ACTIONS.stay,
  SAILING_ACTIONS.fullAhead,
  SAILING_ACTIONS.port,
  SAILING_ACTIONS.starboard,
];
const APPROACHES: readonly SailingAction[] = [...OFFERED, SAILING_ACTIONS.heaveTo];
const APPROACH_IDS = APPROACHES.map(({ id }) => id);

function approachOf({ sailingAction = SAILING_ACTIONS.stay.id }: NavalCommand): SailingAction {
  const id = oneOf('sailing action for a ram or shear', sailingAction, APPROACH_IDS, '/sailingAction');
  return APPROACHES[APPROACH_IDS.indexOf(id)] ?? SAILING_ACTIONS.stay;
}

/** One ram, shear, grapple or attempt to break free a turn, by a ship that can be piloted. */
export function refuseManeuver(
  battle: NavalBattle,
  ship: NavalShip,
  target: NavalShip,
  means = ship.means,
): Refusal | undefined {
  if (battle.turn.maneuvered)
    return {
      rule: 'pilot-action',
      message: 'A ship tries one ram, shear, grapple or break a turn. Wait for the next.',
    };
  return refuseTarget(ship, target) ?? refuseUnpiloted(ship, means);
}

/** The sailing action must be legal, and must bring the ship into position if it succeeds. */
function refuseApproach(
  battle: NavalBattle,
  ship: NavalShip,
  command: NavalCommand,
  lookout: Lookout,
  otherwise: Refusal,
): Refusal | undefined {
  const sailing = approachOf(command);
  const means = meansFor(battle, ship, command);
  const refusal =
    refuseManeuver(battle, ship, targetOf(battle, ship, command), means) ??
    refuseSailingAction(battle, ship, sailing, command);
  if (refusal) return refusal;
  rehearse(battle, ship, poseOf(ship), courseOf(sailing, speedAfter(battle, ship, sailing, means), command), lookout);
  return lookout.inPosition ? undefined : otherwise;
}

function approach(
  battle: NavalBattle,
  ship: NavalShip,
  command: NavalCommand,
  lookout: Lookout,
  ctx: NavalContext,
): boolean {
  takeSailingAction(battle, ship, approachOf(command), command, ctx, lookout);
  if (!lookout.inPosition) {
    ctx.events?.add({
      ship: ship.key,
      kind: 'missed-approach',
      rule: HEADINGS.movement,
      text: `${ship.name} does not come into position.`,
    });
  }
  return lookout.inPosition && !isSinking(ship);
}

function* approaches(battle: NavalBattle, ship: NavalShip, verb: string): Iterable<Candidate<NavalEngine>> {
  for (const { key: target, name } of nearestEnemies(battle, ship)) {
    yield { label: `${verb} ${name}`, target };
    if (battle.turn.sailed) continue;
    for (const { id, turn, pace } of OFFERED) {
      const label = `${verb} ${name}: ${inWords(id).toLowerCase()}`;
      if (turn !== 0 || pace !== 0) yield { label, target, sailingAction: id };
      if (turn !== 0) continue;
      for (const side of ['left', 'right'] as const)
        yield { label: `${label}, a square to the ${side}`, target, sailingAction: id, path: [side] };
    }
  }
}

const NO_RAM_RUN: Refusal = {
  rule: 'ram-damage',
  message:
    'A ram needs a move of at least 30 ft that brings the target directly or diagonally ahead of the bow. Close first.',
};

const NO_PASS: Refusal = {
  rule: 'shear-repeat',
  message:
    "A shear starts at the target's bow or stern and runs down its whole side in one move. Line up, and send it in place of the sailing action.",
};

/** Before the move, a ram brings its own sailing action and stops short to strike. After it, the ship strikes from where it is. */
export const ram = onTurn({
  takes: TAKES,
  candidates: (battle, ship) => approaches(battle, ship, 'Ram'),
  refuse(battle, ship, command) {
    const target = targetOf(battle, ship, command);
    if (!battle.turn.sailed) return refuseApproach(battle, ship, command, new RamRun(target), NO_RAM_RUN);
    const field = RUN_UP.find((each) => command[each] !== undefined);
    if (field)
      return { rule: HEADINGS.movement, field, message: `${ship.name} has moved already. Leave ${field} out.` };
    const inPosition =
      battle.turn.squaresMoved > 0 && ship.speedFt > 0 && liesAtBow(ship, target) && !isHeld(battle, ship);
    return refuseManeuver(battle, ship, target) ?? (inPosition ? undefined : NO_RAM_RUN);
  },
  rehearse(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (!battle.turn.sailed && !approach(battle, ship, command, new RamRun(target), ctx)) return undefined;
    const { roll, dc } = maneuverCheck(ship, target, 0, spendHelp(ship, command.advantage), ctx);
    return chanceThat((face) => face + roll.bonus >= dc, roll.advantage);
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (!battle.turn.sailed && !approach(battle, ship, command, new RamRun(target), ctx)) return;
    battle.turn.maneuvered = true;
    rollRam(ship, target, spendHelp(ship, command.advantage), newTally(), ctx);
    afterImpact(battle, ship, target, ctx);
  },
});

export const shear = onTurn({
  takes: TAKES,
  candidates: (battle, ship) => approaches(battle, ship, 'Shear the oars of'),
  refuse(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    return (
      (ctx.hides(target) ? undefined : refuseShearing(target)) ??
      (battle.turn.sailed ? NO_PASS : refuseApproach(battle, ship, command, new ShearingPass(target), NO_PASS))
    );
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (!approach(battle, ship, command, new ShearingPass(target), ctx)) return;
    battle.turn.maneuvered = true;
    attempt('shear', ship, target, spendHelp(ship, command.advantage), ctx);
    takeStock(battle, target, ctx);
  },
});
