import { dropLinks } from '../../../core/encounter/links';
import { narrator } from '../../../core/narrator';
import { signed } from '../../../core/words';
import type { SkyshipsContext } from '../../ship/context';
import { ram, RAM_STEPS, ramAdvantage, ramMph } from '../attacks/ram';
import { play } from '../attacks/strike';
import {
  ALONGSIDE_FT,
  hasFallenPilot,
  NOBODY,
  type SkyshipsBattle,
  type SkyshipsShip,
  spendRally,
  unitOf,
} from '../battle';
import type { Hindrance, SkyshipsCommand } from '../battle.shapes';
import { applyDamage, markOn } from '../harm/damage';
import { letGo, link } from '../holds';
import { check, contest, pilotingBonus } from './checks';
import { carryOn, climbCostFt, moveBy, moveTo, speedFt } from './motion';

export const MAKE_WAY_FT = 30;
const MAKE_WAY_PENALTY = 4;

/** How a declared move comes out, at the end of the turn. */
export type Maneuver = (
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  command: SkyshipsCommand,
  ctx: SkyshipsContext,
) => void;

function speedFromCheck(ship: SkyshipsShip, command: SkyshipsCommand, ctx: SkyshipsContext): number {
  const { success, natural } = check(ship, command, 15, true, ctx);
  if (!success && natural !== 1) return 0;
  const rolled = ctx.dice.sum(natural === 20 ? 2 : 1, 4, 'change of sailing speed');
  const mph = success ? rolled : -rolled;
  narrator(ctx, ship)?.add({
    kind: 'speed',
    rule: 'close',
    text: `${ship.name} ${success ? 'gains' : 'loses'} speed.`,
    detail: `For this move it is at ${signed(mph)} mph.`,
  });
  return mph;
}

const run =
  (direction: 1 | -1, rule: string): Maneuver =>
  (battle, ship, target, command, ctx) => {
    const { distanceFt = Infinity, climbFt = 0 } = command;
    const speed = speedFt(battle, ship, ctx, speedFromCheck(ship, command, ctx));
    const cost = climbCostFt(ship, climbFt);
    const climbed = cost > speed ? Math.trunc((climbFt * speed) / cost) : climbFt;
    const level = Math.min(distanceFt, Math.max(0, speed - cost));
    if (direction > 0 || climbed !== 0) letGo(battle, ship, target);
    moveBy(battle, ship, target, direction * level, climbed, rule, ctx);
  };

export const close = run(-1, 'Close');
export const backOff = run(1, 'Back Off');

export const hold: Maneuver = (battle, ship, target, command, ctx) => {
  if (!contest(ship, target, command, ctx).success) return carryOn(battle, ship, 'hold', ctx);
  ship.lastChangeFt = 0;
  if (ctx.houseRules.is('hold', 'keeps-range')) ship.matching = target.index;
};

export const uncontrolled: Maneuver = (battle, ship, _target, _command, ctx) => drift(battle, ship, ctx);

export function drift(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): void {
  if (ship.state.pilotState === 'away' || hasFallenPilot(ship)) ship.lastChangeFt = 0;
  carryOn(battle, ship, 'Uncontrolled', ctx);
}

/** No threshold stops a collision. */
function collide(
  ship: SkyshipsShip,
  target: SkyshipsShip,
  part: 'hull' | 'rigging',
  amount: number,
  ctx: SkyshipsContext,
): void {
  narrator(ctx, ship)?.add({
    kind: 'collision',
    rule: 'collisions',
    text: `${ship.name} collides with ${target.name}.`,
    detail: `Each ${part} takes ${amount}.`,
    target: target.key,
  });
  applyDamage(markOn(ship, part), amount, ctx);
  applyDamage(markOn(target, part), amount, ctx);
}

export const comeAlongside: Maneuver = (battle, ship, target, command, ctx) => {
  const { success, margin } = check(ship, command, 20, false, ctx);
  const hullsMeet = margin <= -6 && margin > -10;
  if (margin <= -6) {
    const impact = ctx.dice.sum(ramMph(ship, speedFt(battle, ship, ctx), ctx), 6, 'collision damage');
    collide(ship, target, hullsMeet ? 'hull' : 'rigging', Math.floor(impact / 4), ctx);
  }
  moveTo(battle, ship, target, success || hullsMeet ? ALONGSIDE_FT : MAKE_WAY_FT, 'Come Alongside', ctx);
  if (success || hullsMeet) ship.lastChangeFt = 0;
  else if (margin <= -10) ship.lastChangeFt = speedFt(battle, ship, ctx);
  letGo(battle, ship);
  if (success) link(battle, 'alongside', ship, target);
};

export const ramming: Maneuver = (battle, ship, target, command, ctx) => {
  const advantage = ramAdvantage(ship, target, spendRally(ship, command), ship.pilotHindered > 0);
  const bonus = ship.design.body.monster?.str ?? pilotingBonus(ship);
  const { hit } = play(ram(ship, target, speedFt(battle, ship, ctx), bonus, advantage, ctx), RAM_STEPS, ctx);
  letGo(battle, ship, target);
  moveTo(battle, ship, target, hit ? 0 : ALONGSIDE_FT, 'ram-damage', ctx);
  ship.state.smoke = false;
  if (!hit) return;
  ship.lastChangeFt = target.lastChangeFt = 0;
  ship.rammed = target.index;
  ship.ramRound = battle.round;
};

export const grapple: Maneuver = (battle, ship, target, command, ctx) => {
  const ac = target.design.body.ac + target.state.defence;
  if (!check(ship, command, ac, true, ctx, target).success) return;
  link(battle, 'grappled', ship, target);
  narrator(ctx, ship)?.add({
    kind: 'grapple',
    rule: 'Grapple',
    text: `${ship.name} has its hooks in ${target.name}.`,
    target: target.key,
  });
};

export const fendOff: Maneuver = (battle, ship, target, command, ctx) => {
  ship.fending = true;
  if (!check(ship, command, 20, false, ctx).success) return;
  dropLinks(battle, ({ kind, holder }) => kind === 'grappled' && holder === target.index);
  narrator(ctx, ship)?.add({
    kind: 'fend-off',
    rule: 'fend-off',
    text: `${ship.name} shakes off ${target.name}'s hooks.`,
    target: target.key,
  });
};

export const breakAway: Maneuver = (battle, ship, target, command, ctx) => {
  const { success, margin } = contest(ship, target, command, ctx);
  if (margin <= -10) collide(ship, target, 'hull', ctx.dice.sum(1, 6, 'collision damage'), ctx);
  if (!success) return;
  letGo(battle, target, ship);
  for (const member of unitOf(battle, target)) member.matching = NOBODY;
  const feet = Math.min(command.distanceFt ?? Infinity, speedFt(battle, ship, ctx));
  moveBy(battle, ship, target, feet, 0, 'Break Away', ctx);
};

export const evade: Maneuver = (battle, ship, target, command, ctx) => {
  const { success, margin } = contest(ship, target, command, ctx);
  if (success) {
    const bonus = 2 + 2 * Math.floor(margin / 5);
    for (const member of unitOf(battle, ship)) {
      member.evadeBonus += bonus;
      member.state.defence += bonus;
    }
    narrator(ctx, ship)?.add({
      kind: 'evade',
      rule: 'evade',
      text: `${ship.name} is hard to hit until its next turn.`,
      detail: `AC and saves are at +${bonus}.`,
    });
  }
  carryOn(battle, ship, 'evade', ctx, speedFt(battle, ship, ctx) / 2);
};

/** `change` is 1 to lay it on, and -1 to lift it. */
export function hinder(victim: SkyshipsShip, hindrance: Hindrance, change: 1 | -1): void {
  if (hindrance === 'defence') victim.state.defence -= change * MAKE_WAY_PENALTY;
  else victim[hindrance === 'pilot' ? 'pilotHindered' : 'enginesHindered'] += change;
}

export const makeWay: Maneuver = (battle, ship, target, command, ctx) => {
  const { hindrance = 'defence' } = command;
  if (contest(ship, target, command, ctx).success) {
    ship.hindering = { target: target.index, hindrance };
    hinder(target, hindrance, 1);
    narrator(ctx, ship)?.add({
      kind: 'make-way',
      rule: 'make-way',
      text: `${ship.name} upsets ${target.name}'s ${hindrance} for a round.`,
      target: target.key,
    });
  }
  moveTo(battle, ship, target, MAKE_WAY_FT, 'Make Way', ctx);
};
