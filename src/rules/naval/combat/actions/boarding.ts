import { rollCheck } from '../../../core/dice/d20';
import { shipNamed, unattended } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { dropLinksBetween, linkBetween, linkOn } from '../../../core/encounter/links';
import { actsBefore } from '../../../core/encounter/turn-order';
import { resolveBoardingWithPeople, settleBoarding } from '../../../core/people/table-actions';
import { weaponsNamed } from '../../../core/ship/fittings';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { checkText } from '../../ship/checks';
import type { SiegeEngine } from '../../ship/engines';
import { attempt, type Maneuver } from '../attacks/maneuvers';
import { isLoaded } from '../batteries';
import type { BattleAction, Grapple, NavalBattle, NavalEngine, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { grappledTo, lash } from '../grapples';
import { loseHands } from '../harm/mark';
import { PEOPLE } from '../people-rules';
import { onTurn } from '../rounds';
import { distance } from '../sailing/grid';
import { spendHelp } from '../sailing/sailing-actions';
import { nearestEnemies, refuseTarget, targetOf } from '../sea';
import { refuseManeuver } from './close-quarters';

const rule = HEADINGS.boarding;
const NOT_GRAPPLED: Refusal = { rule, field: 'target', message: 'Those two ships are not grappled. Grapple first.' };

/** The ship that a command names, or else one that this ship is grappled to. */
const partnerOf = (battle: NavalBattle, ship: NavalShip, { target }: NavalCommand): NavalShip =>
  target === undefined ? (grappledTo(battle, ship)[0] ?? ship) : shipNamed(battle, target, '/target');

const isAgreed = (ship: NavalShip, other: NavalShip, { agreed }: NavalCommand): boolean =>
  agreed === true || other.side === ship.side;

const claimedOf = (ship: NavalShip, other: NavalShip, { agreed }: NavalCommand): NavalShip | undefined =>
  agreed && other.side !== ship.side ? other : undefined;

function refuseContest(
  battle: NavalBattle,
  ship: NavalShip,
  other: NavalShip,
  command: NavalCommand,
): Refusal | undefined {
  if (!isAgreed(ship, other, command)) return refuseManeuver(battle, ship, other);
  if (other.autopilot && other.side !== ship.side)
    return { rule, field: 'agreed', message: `${other.name} does not agree. Make the check.` };
  return refuseTarget(ship, other);
}

function prevails(
  maneuver: Maneuver,
  battle: NavalBattle,
  ship: NavalShip,
  other: NavalShip,
  command: NavalCommand,
  ctx: NavalContext,
): boolean {
  if (isAgreed(ship, other, command)) {
    const text = `${ship.name} and ${other.name} ${maneuver === 'grapple' ? 'grapple' : 'part'} by agreement.`;
    ctx.events?.add({ ship: ship.key, target: other.key, kind: maneuver, rule, text });
    return true;
  }
  battle.turn.maneuvered = battle.turn.crewWorked = true;
  return attempt(maneuver, ship, other, spendHelp(ship, command.advantage), ctx).margin >= 0;
}

export const grapple = onTurn({
  takes: ['target', 'agreed', 'advantage'],
  candidates: (battle, ship) =>
    nearestEnemies(battle, ship).map(({ key, name }) => ({ label: `Grapple ${name}`, target: key })),
  refuse(battle, ship, command) {
    const target = targetOf(battle, ship, command);
    if (distance(ship, target) > 1)
      return { rule, field: 'target', message: 'Only an adjacent ship can be grappled. Close to 30 ft.' };
    if (linkBetween(battle, ship, target))
      return { rule, field: 'target', message: 'They are grappled already. Board, or break free.' };
    return refuseContest(battle, ship, target, command);
  },
  consentOf: (battle, ship, command) => claimedOf(ship, targetOf(battle, ship, command), command),
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (prevails('grapple', battle, ship, target, command, ctx)) lash(battle, ship, target);
  },
});

export const breakGrapple = onTurn({
  takes: ['target', 'agreed', 'advantage'],
  candidates: (battle, ship) =>
    grappledTo(battle, ship).map(({ key, name }) => ({ label: `Break free of ${name}`, target: key })),
  refuse(battle, ship, command) {
    const other = partnerOf(battle, ship, command);
    return linkBetween(battle, ship, other) ? refuseContest(battle, ship, other, command) : NOT_GRAPPLED;
  },
  consentOf: (battle, ship, command) => claimedOf(ship, partnerOf(battle, ship, command), command),
  apply(battle, ship, command, ctx) {
    const other = partnerOf(battle, ship, command);
    if (!prevails('break-grapple', battle, ship, other, command, ctx)) return;
    dropLinksBetween(battle, ship, other);
    battle.turn.sailed = true;
  },
});

/** The pilot with the higher initiative has the first choice, so the other waits out the round of the grapple. */
export const mayBoard = (battle: NavalBattle, ship: NavalShip, other: NavalShip, held: Grapple): boolean =>
  held.round < battle.round || actsBefore(battle, ship, other);

export const readyBridge = (
  battle: NavalBattle,
  ship: NavalShip,
  engines: readonly SiegeEngine[],
): SiegeEngine | undefined =>
  engines.find((engine) => engine.entry.bridgeDc !== undefined && isLoaded(battle, ship, engine));

const bridgeIn = (
  battle: NavalBattle,
  ship: NavalShip,
  { weapon }: NavalCommand,
  ctx: NavalContext,
): SiegeEngine | undefined =>
  weapon === undefined
    ? undefined
    : readyBridge(battle, ship, weaponsNamed(ship.design.engines, weapon, ctx.catalog, '/weapon'));

function setBridge(
  battle: NavalBattle,
  ship: NavalShip,
  { entry, index, attackBonus }: SiegeEngine,
  ctx: NavalContext,
): boolean {
  const { bridgeDc = 0, name } = entry;
  const check = rollCheck(ctx.dice, 'setting a boarding bridge', attackBonus, bridgeDc);
  if (!check.success) ship.readyRound[index] = battle.round + 2;
  const text = `${ship.name} ${check.success ? `sets its ${name}` : `misses with its ${name}, which takes a round to reset`}.`;
  ctx.events?.add({ ship: ship.key, kind: 'bridge', rule, text, detail: checkText(check, bridgeDc) });
  return check.success;
}

export const board: BattleAction = onTurn({
  takes: ['target', 'weapon'],
  *candidates(battle, ship) {
    const bridge = readyBridge(battle, ship, ship.design.engines);
    for (const { key: target, name } of grappledTo(battle, ship)) {
      yield { label: `Board ${name}`, target };
      if (bridge) yield { label: `Board ${name} over the ${bridge.entry.name}`, target, weapon: bridge.key };
    }
  },
  refuse(battle, ship, command, ctx) {
    const other = partnerOf(battle, ship, command);
    const held = linkBetween(battle, ship, other);
    if (!held) return NOT_GRAPPLED;
    if (ship.design.creature ?? other.design.creature)
      return {
        rule: 'nautiloid',
        field: 'target',
        message: 'A creature neither boards nor is boarded. Attack instead.',
      };
    if (other.side === ship.side || linkOn(battle, other, 'boarding'))
      return { rule, field: 'target', message: 'Board an enemy that is not in a deck fight already.' };
    if (!mayBoard(battle, ship, other, held))
      return { rule, message: `${other.name} has the higher initiative, and chooses first. Wait a round.` };
    if (command.weapon === undefined || bridgeIn(battle, ship, command, ctx)) return undefined;
    return { rule, field: 'weapon', message: 'No such boarding bridge is ready. Leave weapon out to climb the rails.' };
  },
  apply(battle, ship, command, ctx) {
    const other = partnerOf(battle, ship, command);
    const held = linkBetween(battle, ship, other);
    const bridge = bridgeIn(battle, ship, command, ctx);
    if (!held || (bridge && !setBridge(battle, ship, bridge, ctx))) return;
    Object.assign(held, {
      kind: 'boarding',
      holder: ship.index,
      held: other.index,
      boardedIn: battle.round,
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
    if (unattended(battle)) settleBoarding(resolveBoarding, battle, ship, other, ctx);
  },
});

export const resolveBoarding = resolveBoardingWithPeople<NavalEngine>(PEOPLE, 'boarding-result', {
  opponents: (battle, ship) =>
    grappledTo(battle, ship).filter((other) => !ship.design.creature && !other.design.creature),
  loseCrew: (_battle, ship, count) => loseHands(ship, count),
  end(battle, ship, opponent, ctx) {
    const loser = [ship, opponent].find(({ capturedBy }) => capturedBy !== undefined);
    if (!loser) {
      const held = linkBetween(battle, ship, opponent);
      if (held) Object.assign(held, { kind: 'grappled', boardedIn: 0 });
      return;
    }
    const winner = loser === ship ? opponent : ship;
    const joining = Math.max(0, winner.design.crew - winner.crew);
    winner.crew += joining;
    loseHands(loser, joining);
    if (joining > 0) {
      const text = `Sailors of ${loser.name} join ${winner.name}, and make good its losses.`;
      ctx.events?.add({ ship: winner.key, kind: 'recruited', rule, text, detail: `It gains ${joining}.` });
    }
    winner.speedFt = loser.speedFt = 0;
  },
});
