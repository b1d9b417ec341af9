import type { Refusal } from '../../../core/encounter/combat';
import { inWords } from '../../../core/ids';
import { narrator } from '../../../core/narrator';
import type { SkyshipsContext } from '../../ship/context';
import { canSteer } from '../../ship/handling';
import {
  ALONGSIDE_FT,
  type BattleAction,
  isReeling,
  nearEnemies,
  refuseEngagement,
  refuseRally,
  shipAt,
  type SkyshipsBattle,
  type SkyshipsShip,
  targetOf,
  TURN_RULE,
  unitOf,
} from '../battle';
import { HINDRANCES, type SkyshipsCommand } from '../battle.shapes';
import { holds } from '../holds';
import { broadside, refuseBroadside } from './broadside';
import { beginSwitch, refuseSwitch } from './chase';
import * as maneuvers from './maneuvers';
import { pinnedBy } from './motion';
import {
  holder,
  mayClimb,
  mayClose,
  mayRam,
  needs,
  reaches,
  type Requirement,
  unfollowed,
  unpinned,
} from './requirements';

interface Move {
  resolve: maneuvers.Maneuver;
  takes?: readonly (keyof SkyshipsCommand)[];
  requires?: readonly Requirement[];
  /** Whether a chase allows it. */
  inChase?: boolean;
  /** The link by which an enemy holds this ship, and so is the usual target. */
  answers?: 'grappled' | 'alongside';
}

const RUNNING = ['distanceFt', 'climbFt', 'dc', 'switchMode'] as const;

const MOVES = {
  close: { resolve: maneuvers.close, takes: RUNNING, requires: [mayClose, mayClimb], inChase: true },
  'back-off': { resolve: maneuvers.backOff, takes: RUNNING, requires: [unpinned, unfollowed, mayClimb], inChase: true },
  hold: { resolve: maneuvers.hold, takes: ['switchMode'], inChase: true },
  'come-alongside': {
    resolve: maneuvers.comeAlongside,
    takes: ['dc'],
    requires: [
      unpinned,
      reaches(ALONGSIDE_FT),
      needs(
        (battle, ship, target) => !holds(battle, 'alongside', ship, target),
        'Come Alongside',
        'The ship is already alongside. Grapple, or hold.',
      ),
    ],
  },
  ram: { resolve: maneuvers.ramming, requires: [unpinned, reaches(0), mayRam] },
  broadside: { resolve: broadside, takes: ['holdFire', 'dc'], requires: [refuseBroadside] },
  grapple: {
    resolve: maneuvers.grapple,
    requires: [
      needs(
        (battle, ship, target) => holds(battle, 'alongside', ship, target),
        'Grapple',
        'A grapple needs come-alongside first.',
      ),
      needs(
        (battle, ship, target) => !holds(battle, 'grappled', ship, target),
        'Grapple',
        'The hooks are already set. Board, or hold.',
      ),
    ],
  },
  'fend-off': {
    resolve: (battle, ship, target, command, ctx) =>
      maneuvers.fendOff(battle, ship, holder(battle, ship, target, 'grappled') ?? target, command, ctx),
    takes: ['dc'],
    answers: 'grappled',
    requires: [
      needs(
        (battle, ship, target) => holder(battle, ship, target, 'grappled'),
        'Fiend Off',
        'That ship has no hooks in this one. Choose another move.',
      ),
    ],
  },
  'break-away': {
    resolve: maneuvers.breakAway,
    takes: ['distanceFt'],
    answers: 'alongside',
    requires: [
      unpinned,
      needs(
        (battle, ship, target) => holder(battle, ship, target, 'alongside'),
        'Break Away',
        'That ship is not alongside. Use back-off.',
      ),
    ],
  },
  evade: {
    resolve: maneuvers.evade,
    requires: [
      needs((_, ship) => !ship.attacked, 'evade', 'Evade is declared before any attack. Choose another move.'),
    ],
  },
  'make-way': {
    resolve: maneuvers.makeWay,
    takes: ['hindrance'],
    requires: [unpinned, unfollowed, reaches(maneuvers.MAKE_WAY_FT)],
  },
  uncontrolled: { resolve: maneuvers.uncontrolled, inChase: true },
} satisfies Record<string, Move>;

const MOVE_BY_ID = new Map<string, Move>(Object.entries(MOVES));

/** Why the ship can declare no move at all, if it cannot. */
export function refuseMoving(battle: SkyshipsBattle, ship: SkyshipsShip): Refusal | undefined {
  if (ship.move)
    return {
      rule: TURN_RULE,
      message: `This turn's move is already ${ship.move.command.action}. Attack, or end the turn.`,
    };
  if (isReeling(ship)) return { rule: 'ram-aftermath', message: 'A rammed ship loses this move. End the turn.' };
  if (!canSteer(ship)) {
    return { rule: 'pilot-lost', message: 'The pilot cannot steer. Have a spellcaster take-helm, or end the turn.' };
  }
  if (ship.unit === undefined || unitOf(battle, ship)[0] === ship) return undefined;
  return { rule: 'many-ships', message: "The unit's first ship moves it. Attack, or end the turn." };
}

function targetFor(
  { answers }: Move,
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  command: SkyshipsCommand,
): SkyshipsShip {
  const holding =
    answers && command.target === undefined
      ? battle.ships.find((other) => holds(battle, answers, other, ship))
      : undefined;
  return holding ?? targetOf(battle, ship, command);
}

const OFFERED_CLIMB_FT = 20;

function* candidatesFor(id: string, { takes = [] }: Move, battle: SkyshipsBattle, ship: SkyshipsShip) {
  for (const { key: target, name } of nearEnemies(battle, ship)) {
    const label = `${inWords(id)} (${name})`;
    if (takes.includes('hindrance')) {
      for (const hindrance of HINDRANCES) yield { label: `${label}, upsetting its ${hindrance}`, target, hindrance };
    } else yield { label, target };
    if (ship.rally) yield { label: `${label}, using Rally`, target, useRally: true };
    if (!takes.includes('climbFt')) continue;
    yield { label: `${label} and switch to a faster mode`, target, switchMode: true };
    if (!battle.altitude) continue;
    yield { label: `${label} and climb ${OFFERED_CLIMB_FT} feet`, target, climbFt: OFFERED_CLIMB_FT };
    yield { label: `${label} and dive ${OFFERED_CLIMB_FT} feet`, target, climbFt: -OFFERED_CLIMB_FT };
  }
}

const declaring = (id: string, move: Move): BattleAction => ({
  takes: ['target', 'useRally', ...(move.takes ?? [])],
  candidates: (battle, ship) => (refuseMoving(battle, ship) ? [] : candidatesFor(id, move, battle, ship)),
  refuse(battle, ship, command, ctx) {
    const target = targetFor(move, battle, ship, command);
    let refusal = refuseMoving(battle, ship) ?? refuseEngagement(battle, ship, target) ?? refuseRally(ship, command);
    if (battle.chasing && !move.inChase)
      refusal ??= { rule: 'Evasion and Pursuit', message: 'In a chase a ship may close, back-off or hold.' };
    if (command.switchMode) refusal ??= refuseSwitch(battle, ship, ctx);
    if (move.requires)
      for (const requirement of move.requires) refusal ??= requirement(battle, ship, target, command, ctx);
    return refusal;
  },
  apply(battle, ship, command, ctx) {
    const target = targetFor(move, battle, ship, command);
    ship.move = { command, target: target.index };
    narrator(ctx, ship)?.add({
      kind: 'declare',
      rule: 'Skyship Move Actions',
      text: `${ship.name} ${id === 'uncontrolled' ? 'is left to drift' : `declares ${inWords(id)} against ${target.name}`}.`,
      target: target.key,
    });
  },
});

export const MOVE_ACTIONS: Record<string, BattleAction> = {
  ...Object.fromEntries([...MOVE_BY_ID].map(([id, move]) => [id, declaring(id, move)])),
  ram: {
    ...declaring('ram', MOVES.ram),
    rehearse: (battle, ship, command, ctx) =>
      void maneuvers.ramming(battle, ship, targetOf(battle, ship, command), command, ctx),
  },
  // It has no roll for Rally to help, and comes to the same against any enemy.
  uncontrolled: {
    ...declaring('uncontrolled', MOVES.uncontrolled),
    takes: ['target'],
    candidates: (battle, ship) => [{ label: 'Let the ship drift', target: nearEnemies(battle, ship)[0]?.key }],
  },
};

/** A ship that declared nothing, or whose move has been overtaken by events, is uncontrolled. */
export function resolveMove(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): void {
  if (isReeling(ship) || (ship.unit !== undefined && unitOf(battle, ship)[0] !== ship)) return;
  const target = ship.move && shipAt(battle.ships, ship.move.target);
  if (!ship.move || !target || refuseEngagement(battle, ship, target) || ship.state.pilotState !== 'steering') {
    return maneuvers.drift(battle, ship, ctx);
  }
  const { command } = ship.move;
  const move = MOVE_BY_ID.get(command.action);
  // Its own boarders may have tied it down since the move was declared.
  const pinned = pinnedBy(battle, ship);
  if (pinned && (move?.requires?.includes(unpinned) || (command.action === 'close' && pinned !== target))) return;
  move?.resolve(battle, ship, target, command, ctx);
  if (command.switchMode) beginSwitch(battle, ship, ctx);
}
