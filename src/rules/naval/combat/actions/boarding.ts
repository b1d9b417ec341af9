import { rollCheck } from '../../../core/dice/d20';
import { shipNamed, unattended } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { resolveBoardingAction } from '../../../core/encounter/table-actions';
import { weaponsNamed } from '../../../core/ship/fittings';
import { attempt, type Maneuver } from '../../attacks/maneuvers';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { checkText } from '../../ship/checks';
import type { SiegeEngine } from '../../ship/engines';
import { isLoaded } from '../batteries';
import type { Grapple, NavalEngine, Sea, Ship } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { onTurn } from '../rounds';
import { distance } from '../sailing/grid';
import { spendHelp } from '../sailing/orders';
import { boardingOn, grappledTo, grappleOn, lash, nearestEnemies, refuseTarget, release, targetOf } from '../sea';
import { refuseManeuver } from './close-quarters';

const rule = HEADINGS.boarding;
const NOT_GRAPPLED: Refusal = { rule, field: 'target', message: 'Those two ships are not grappled. Grapple first.' };

/** The ship that a command names, or else one that this ship is grappled to. */
const partnerOf = (sea: Sea, ship: Ship, { target }: NavalCommand): Ship =>
  target === undefined ? (grappledTo(sea, ship)[0] ?? ship) : shipNamed(sea, target, '/target');

const isAgreed = (ship: Ship, other: Ship, { agreed }: NavalCommand): boolean =>
  agreed === true || other.side === ship.side;

function refuseContest(sea: Sea, ship: Ship, other: Ship, command: NavalCommand): Refusal | undefined {
  if (!isAgreed(ship, other, command)) return refuseManeuver(sea, ship, other);
  if (other.autopilot && other.side !== ship.side)
    return { rule, field: 'agreed', message: `${other.name} does not agree. Make the check.` };
  return refuseTarget(ship, other);
}

function prevails(
  maneuver: Maneuver,
  sea: Sea,
  ship: Ship,
  other: Ship,
  command: NavalCommand,
  ctx: NavalContext,
): boolean {
  if (isAgreed(ship, other, command)) {
    const text = `${ship.name} and ${other.name} ${maneuver === 'grapple' ? 'grapple' : 'part'} by agreement.`;
    ctx.events?.add({ ship: ship.key, target: other.key, kind: maneuver, rule, text });
    return true;
  }
  sea.turn.maneuvered = true;
  return attempt(maneuver, ship, other, spendHelp(ship, command.advantage), ctx).margin >= 0;
}

export const grapple = onTurn({
  takes: ['target', 'agreed', 'advantage'],
  candidates: (sea, ship) =>
    nearestEnemies(sea, ship).map(({ key, name }) => ({ label: `Grapple ${name}`, target: key })),
  refuse(sea, ship, command) {
    const target = targetOf(sea, ship, command);
    if (distance(ship, target) > 1)
      return { rule, field: 'target', message: 'Only an adjacent ship can be grappled. Close to 30 ft.' };
    if (target !== ship && grappleOn(sea, ship, target))
      return { rule, field: 'target', message: 'They are grappled already. Board, or break free.' };
    return refuseContest(sea, ship, target, command);
  },
  apply(sea, ship, command, ctx) {
    const target = targetOf(sea, ship, command);
    if (prevails('grapple', sea, ship, target, command, ctx)) lash(sea, ship, target);
  },
});

export const breakGrapple = onTurn({
  takes: ['target', 'agreed', 'advantage'],
  candidates: (sea, ship) =>
    grappledTo(sea, ship).map(({ key, name }) => ({ label: `Break free of ${name}`, target: key })),
  refuse(sea, ship, command) {
    const other = partnerOf(sea, ship, command);
    return grappleOn(sea, ship, other) ? refuseContest(sea, ship, other, command) : NOT_GRAPPLED;
  },
  apply(sea, ship, command, ctx) {
    const other = partnerOf(sea, ship, command);
    if (!prevails('break-grapple', sea, ship, other, command, ctx)) return;
    release(sea, ship, other);
    sea.turn.sailed = true;
  },
});

/** The pilot with the higher initiative has the first choice, so the other waits out the round of the grapple. */
export const mayBoard = (sea: Sea, ship: Ship, other: Ship, held: Grapple): boolean =>
  held.round < sea.round || sea.order.indexOf(ship.index) < sea.order.indexOf(other.index);

export const readyBridge = (sea: Sea, ship: Ship, engines: readonly SiegeEngine[]): SiegeEngine | undefined =>
  engines.find((engine) => engine.entry.bridgeDc !== undefined && isLoaded(sea, ship, engine));

const bridgeIn = (sea: Sea, ship: Ship, { weapon }: NavalCommand, ctx: NavalContext): SiegeEngine | undefined =>
  weapon === undefined
    ? undefined
    : readyBridge(sea, ship, weaponsNamed(ship.design.engines, weapon, ctx.catalog, '/weapon'));

function setBridge(sea: Sea, ship: Ship, { entry, index, attackBonus }: SiegeEngine, ctx: NavalContext): boolean {
  const { bridgeDc = 0, name } = entry;
  const check = rollCheck(ctx.dice, 'setting a boarding bridge', attackBonus, bridgeDc);
  if (!check.success) ship.readyRound[index] = sea.round + 2;
  const text = `${ship.name} ${check.success ? `sets its ${name}` : `misses with its ${name}, which takes a round to reset`}.`;
  ctx.events?.add({ ship: ship.key, kind: 'bridge', rule, text, detail: checkText(check, bridgeDc) });
  return check.success;
}

export const board = onTurn({
  takes: ['target', 'weapon'],
  *candidates(sea, ship) {
    const bridge = readyBridge(sea, ship, ship.design.engines);
    for (const { key: target, name } of grappledTo(sea, ship)) {
      yield { label: `Board ${name}`, target };
      if (bridge) yield { label: `Board ${name} over the ${bridge.entry.name}`, target, weapon: bridge.key };
    }
  },
  refuse(sea, ship, command, ctx) {
    const other = partnerOf(sea, ship, command);
    const held = other === ship ? undefined : grappleOn(sea, ship, other);
    if (!held) return NOT_GRAPPLED;
    if (other.side === ship.side || boardingOn(sea, other))
      return { rule, field: 'target', message: 'Board an enemy that is not in a deck fight already.' };
    if (!mayBoard(sea, ship, other, held))
      return { rule, message: `${other.name} has the higher initiative, and chooses first. Wait a round.` };
    if (command.weapon === undefined || bridgeIn(sea, ship, command, ctx)) return undefined;
    return { rule, field: 'weapon', message: 'No such boarding bridge is ready. Leave weapon out to climb the rails.' };
  },
  apply(sea, ship, command, ctx) {
    const other = partnerOf(sea, ship, command);
    const held = grappleOn(sea, ship, other);
    const bridge = bridgeIn(sea, ship, command, ctx);
    if (!held || (bridge && !setBridge(sea, ship, bridge, ctx))) return;
    Object.assign(held, {
      holder: ship.index,
      held: other.index,
      boardedIn: sea.round,
      byBridge: bridge !== undefined,
    });
    const footing = bridge
      ? 'over a bridge, with sure footing'
      : 'over the rails: attacks on them have advantage for the first round';
    ctx.events?.add({
      ship: ship.key,
      target: other.key,
      kind: 'board',
      rule,
      text: `Boarders cross from ${ship.name} to ${other.name} ${footing}.`,
    });
    if (unattended(sea)) sea.outcome = { reason: 'boarded' };
  },
});

export const resolveBoarding = resolveBoardingAction<NavalEngine>('boarding-result', {
  opponents: grappledTo,
  loseCrew(_sea, ship, count) {
    ship.crew = Math.max(0, ship.crew - count);
  },
  end(sea, ship, opponent) {
    const loser = [ship, opponent].find(({ capturedBy }) => capturedBy !== undefined);
    if (!loser) {
      const held = grappleOn(sea, ship, opponent);
      if (held) held.boardedIn = 0;
      return;
    }
    const winner = loser === ship ? opponent : ship;
    winner.crew = Math.max(winner.crew, winner.design.crew);
    winner.speedFt = loser.speedFt = 0;
    release(sea, loser);
  },
});
