import { hiddenFrom, isEnemy, knockOut, unattended } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { dropLinks, heldTogether, involves, isHeld, otherEnd } from '../../../core/encounter/links';
import { type Hex, hexDistance, sameHex, stepped, turned } from '../../../core/geometry/hex';
import { type Heading, hexesAlong, isTurn } from '../../../core/geometry/hex-course';
import { counted, listed } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import {
  type ConcordanceBattle,
  type ConcordanceShip,
  nearest,
  nearestEnemies,
  type ConcordanceAction,
} from '../battle';
import type { PathStep } from '../battle.shapes';
import { snare } from '../close-quarters/grappling';
import { drawFire } from '../gunnery/gunnery';
import { enterDebris, inDebris } from '../hazards';
import { Course, meansOf, plotted, ratingLeft, towsBlind } from './course';
import { CAPTURE_HEXES, captureTons } from './distances';
import { pathAway, pathInto, pathToStation } from './routes';

const ESCAPE_RULE = 'Encounters, Evasion, and Running Away';

/** Whatever is grappled comes along, and lines too few to grapple are torn away. */
function drag(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  const raft = heldTogether(battle, ship);
  for (const towed of raft) {
    towed.q = ship.q;
    towed.r = ship.r;
  }
  dropLinks(battle, (tie) => {
    const member = raft.find((one) => involves(tie, one));
    const other = member && otherEnd(battle, tie, member);
    if (!other || raft.includes(other)) return false;
    ctx.events?.add({
      ship: ship.key,
      target: other.key,
      kind: 'lines-broken',
      rule: 'Grappling and Boarding',
      text: `The lines to ${other.name} part.`,
    });
    return true;
  });
}

function arrive(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  if (battle.links.length > 0) drag(battle, ship, ctx);
  if (!inDebris(battle, ship)) return;
  battle.turn.debrisHexes++;
  enterDebris(battle, ship, ctx);
}

function makesContact(battle: ConcordanceBattle, ship: ConcordanceShip): boolean {
  for (const other of battle.ships) {
    if (
      sameHex(ship, other) &&
      isEnemy(ship, other) &&
      !(battle.links.length > 0 && heldTogether(battle, ship).includes(other))
    )
      return true;
  }
  return false;
}

const STEP_WORDS: Record<PathStep, (count: number) => string> = {
  forward: (count) => `goes ${counted(count, 'hex', 'hexes')} ahead`,
  reverse: (count) => `backs ${counted(count, 'hex', 'hexes')}`,
  left: (count) => `turns ${counted(count, 'side')} to port`,
  right: (count) => `turns ${counted(count, 'side')} to starboard`,
};

function pathInWords(steps: readonly PathStep[]): string {
  const runs: string[] = [];
  let count = 0;
  steps.forEach((step, index) => {
    count++;
    if (steps[index + 1] === step) return;
    runs.push(STEP_WORDS[step](count));
    count = 0;
  });
  return listed(runs);
}

function tell(ship: ConcordanceShip, from: Heading, steps: readonly PathStep[], ctx: ConcordanceContext): void {
  if (steps.length === 0) return;
  ctx.events?.add({
    ship: ship.key,
    kind: 'move',
    rule: 'Movement',
    text: `${ship.name} ${pathInWords(steps)}, ending at (${ship.q}, ${ship.r}) facing ${ship.facing}.`,
    data: { path: hexesAlong(from, steps) },
  });
}

/** Follows a path. Return fire or hooks on the way can cut it short, and then this answers false. */
export function follow(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  path: readonly PathStep[],
  ctx: ConcordanceContext,
): boolean {
  const { turn } = battle;
  if (path.length === 0) return true;
  turn.steered = true;
  drawFire(battle, ship, ctx);
  if (turn.hexesMoved > 0 && (path.includes('forward') || path.includes('reverse'))) snare(battle, ship, ctx);
  const means = meansOf(battle, ship);
  if (ship.out !== undefined) return false;
  if (!plotted(battle, ship, path, means)) {
    const why = isHeld(battle, ship) ? 'it is grappled' : 'it no longer has the SR and MP';
    ctx.events?.add({
      ship: ship.key,
      kind: 'halted',
      rule: 'shared-hex',
      text: `${ship.name} gets no farther: ${why}.`,
    });
    return false;
  }
  const from = { q: ship.q, r: ship.r, facing: ship.facing };
  const course = new Course(turn, ship, means);
  for (const step of path) {
    if (turn.contact) break;
    const straightOn = turn.hexesMoved > 0 && turn.turnsUnpaid === 0;
    course.take(step);
    course.applyTo(ship, turn);
    if (isTurn(step)) continue;
    const direction = turned(ship.facing, step === 'forward' ? 0 : 3);
    ship.driftHexes = straightOn && direction === ship.driftFacing ? ship.driftHexes + 1 : 1;
    ship.driftFacing = direction;
    arrive(battle, ship, ctx);
    turn.contact = makesContact(battle, ship);
  }
  tell(ship, from, course.path, ctx);
  const taken = course.path.length;
  return taken === path.length || follow(battle, ship, path.slice(taken), ctx);
}

/** A ship without power repeats its last straight run. With nobody at the table to fetch it, it is soon gone. */
export function drift(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  if (ship.driftHexes === 0) return;
  const { key, name, driftHexes } = ship;
  ctx.events?.add({ ship: key, kind: 'drift', rule: 'drift', text: `${name} has no power, and keeps its course.` });
  const path: Hex[] = [];
  for (; battle.turn.hexesDrifted < driftHexes; battle.turn.hexesDrifted++) {
    const hex = stepped(ship, ship.driftFacing);
    path.push(hex);
    Object.assign(ship, hex);
    arrive(battle, ship, ctx);
  }
  ctx.events?.add({
    ship: key,
    kind: 'move',
    rule: 'drift',
    text: `${name} drifts ${counted(driftHexes, 'hex', 'hexes')}, to (${ship.q}, ${ship.r}).`,
    data: { path },
  });
  const enemy = nearest(battle, ship);
  if (enemy && hexDistance(ship, enemy) > CAPTURE_HEXES && unattended(battle))
    knockOut(battle, ship, 'adrift', 'drift', ctx);
}

export function refusePath(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  path: readonly PathStep[],
  hides?: ConcordanceContext['hides'],
): Refusal | undefined {
  const { turn } = battle;
  const means = meansOf(battle, ship, hides);
  if (plotted(battle, ship, path, means)) return undefined;
  if (turn.stopped)
    return {
      rule: 'Movement After Ramming',
      message: `${ship.name} has been brought to a stop. Move next turn.`,
      field: 'path',
    };
  if (means.rating === 0 && isHeld(battle, ship)) {
    return {
      rule: 'towing',
      message: `${ship.name} is grappled and cannot tow. Cut the lines or pull free first.`,
      field: 'path',
    };
  }
  const left = `${Math.max(0, ratingLeft(turn, means))} SR and ${Math.max(0, means.points - turn.pointsSpent)} MP`;
  return {
    rule: 'Movement',
    message: `That is more than the ${left} left can pay for. A hex costs 1 SR (2 astern), and a turn 1 MP or 1 SR. Send a shorter path.`,
    field: 'path',
  };
}

export const move: ConcordanceAction = {
  takes: ['path'],
  *candidates(battle, ship, { hides }) {
    const ahead = ratingLeft(battle.turn, meansOf(battle, ship, hides));
    const enemies = towsBlind(battle, ship, hides) ? [] : nearestEnemies(battle, ship);
    const plans = enemies.flatMap((enemy): [string, PathStep[]][] => [
      [`Maneuver for a shot at ${enemy.name}`, pathToStation(battle, ship, enemy)],
      [`Close with ${enemy.name}`, pathInto(battle, ship, enemy)],
    ]);
    if (enemies[0]) plans.push([`Run from ${enemies[0].name}`, pathAway(battle, ship, enemies[0])]);
    if (ahead > 1) plans.push([`Go ${ahead} hexes ahead`, Array<PathStep>(ahead).fill('forward')]);
    plans.push(
      ['Go 1 hex ahead', ['forward']],
      ['Back 1 hex', ['reverse']],
      ['Turn to port', ['left']],
      ['Turn to starboard', ['right']],
    );
    for (const [label, path] of plans) if (path.length > 0) yield { label, path };
  },
  refuse: (battle, ship, { path }, ctx) =>
    path
      ? refusePath(battle, ship, path, ctx.hides)
      : { rule: 'Movement', message: 'Give a path of forward, reverse, left and right.', field: 'path' },
  apply(battle, ship, { path = [] }, ctx) {
    follow(battle, ship, path, ctx);
  },
};

const GONE = ['destroyed', 'escaped', 'adrift'];

const mayHold = (ship: ConcordanceShip, other: ConcordanceShip): boolean =>
  other !== ship && hexDistance(ship, other) <= CAPTURE_HEXES && (other.out === undefined || !GONE.includes(other.out));

/** A ship, friend or foe, that is heavy enough and near enough to hold this one to tactical speed. */
export function captor(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  ctx: ConcordanceContext,
): ConcordanceShip | undefined {
  for (const other of battle.ships) {
    if (mayHold(ship, other) && other.design.hull.tonnage >= captureTons(ctx)) return other;
  }
  return undefined;
}

/** Whether it would take a hidden ship's weight to tell if this one is held to tactical speed. */
export function isCaptorHidden(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): boolean {
  const near = battle.ships.filter((other) => mayHold(ship, other));
  const hides = hiddenFrom(ship);
  return near.every((other) => hides(other) || other.design.hull.tonnage < captureTons(ctx)) && near.some(hides);
}

const isUnsure = ({ turn, ships }: ConcordanceBattle, { hides }: ConcordanceContext): boolean =>
  turn.captorHidden === true && ships.some((other) => hides(other));

export const escape: ConcordanceAction = {
  takes: [],
  candidates: (battle, _ship, ctx) => (isUnsure(battle, ctx) ? [] : [{ label: 'Escape at cruising speed' }]),
  refuse(battle, ship, _command, ctx) {
    const { clear, powered } = battle.turn;
    if (!powered || isHeld(battle, ship))
      return {
        rule: ESCAPE_RULE,
        message: `${ship.name} cannot escape while grappled or without power. Get free, or restore the helm.`,
      };
    return clear || isUnsure(battle, ctx)
      ? undefined
      : {
          rule: 'capture-tonnage',
          message: `Start a turn more than ${CAPTURE_HEXES} hexes from every other ship first.`,
        };
  },
  apply(battle, ship, _command, ctx) {
    if (battle.turn.clear) return knockOut(battle, ship, 'escaped', ESCAPE_RULE, ctx);
    battle.turn.captorHidden = false;
    const text = `${ship.name} tries for cruising speed, but another ship's mass holds it back.`;
    ctx.events?.add({ ship: ship.key, kind: 'no-effect', rule: 'capture-tonnage', text });
  },
};
