import type { D20Roll } from '../../core/dice/d20';
import { isHeld } from '../../core/encounter/links';
import { mapped } from '../../core/objects';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { helmAdvantage, margin, rerollsTie, rollPilot, whyHelpless } from '../ship/piloting';
import { type AirshipsBattle, type AirshipsShip, type Maneuver } from './battle';
import { withWorking, workingOf } from './working';

/** A maneuver that takes place. `matched` when the target chose the same one, so that nothing was rolled for it. */
export interface Success {
  ship: AirshipsShip;
  target: AirshipsShip;
  matched: boolean;
}

/** A ship that loses its attack still fires, at disadvantage. */
const ATTEMPTS: Record<Maneuver, string> = {
  attack: 'line up on',
  'close-in': 'close on',
  'gain-distance': 'draw away from',
  evade: 'evade',
  ram: 'ram',
};

function rollFor(ship: AirshipsShip, ctx: AirshipsContext): D20Roll {
  const working = withWorking(ctx);
  const roll = rollPilot(ship, helmAdvantage(ship, ship.orders.worksRigging), working);
  ctx.events?.add({
    ship: ship.key,
    kind: 'check',
    rule: HEADINGS.actions,
    text: `${ship.name} rolls to maneuver.`,
    detail: workingOf(working),
  });
  if (roll.total >= 0) return roll;
  ship.status.disabled = true;
  reportDisabled(ship, ctx);
  return roll;
}

export function reportDisabled({ key, name }: AirshipsShip, { events }: AirshipsContext): void {
  events?.add({ ship: key, kind: 'disabled', rule: 'disabled', text: `${name} is disabled.` });
}

function leadOver(
  ship: AirshipsShip,
  target: AirshipsShip,
  rolls: readonly (D20Roll | undefined)[],
  ctx: AirshipsContext,
): number {
  const own = rolls[ship.index];
  const theirs = rolls[target.index];
  if (!own || !theirs || whyHelpless(target)) return 1;
  let lead = margin(own, theirs, ctx);
  for (let rerolls = 0; lead === 0 && rerollsTie(rerolls, ctx); rerolls++) {
    lead = margin(rollFor(ship, ctx), rollFor(target, ctx), ctx);
  }
  return lead;
}

/** Rolls each pilot at most once, and gives the maneuvers that take place. */
export function settleContests(battle: AirshipsBattle, ctx: AirshipsContext): Success[] {
  const attempts: Success[] = [];
  const mustRoll: boolean[] = [];
  for (const ship of battle.ships) {
    const { maneuver, target: index } = ship.orders;
    const target = index === undefined ? undefined : battle.ships[index];
    if (!target || ship.out || target.out || whyHelpless(ship)) continue;
    // A locked ship's gain-distance only lets go, which needs no roll.
    if (maneuver === 'gain-distance' && isHeld(battle, ship)) continue;
    const corresponds = target.orders.target === ship.index || ctx.houseRules.is('many-ships', 'same-maneuver');
    const matched = target.orders.maneuver === maneuver && corresponds && !whyHelpless(target);
    attempts.push({ ship, target, matched });
    if (!matched && !whyHelpless(target)) mustRoll[ship.index] = mustRoll[target.index] = true;
  }
  const rolls = mapped(battle.ships, (ship) => (mustRoll[ship.index] ? rollFor(ship, ctx) : undefined));

  // Two ships aimed at each other share one contest, so a tie is rerolled only once.
  const leads: number[] = [];
  return attempts.filter(({ ship, target, matched }) => {
    if (ship.status.disabled) return false;
    if (matched) return true;
    const theirLead = target.orders.target === ship.index && !whyHelpless(target) ? leads[target.index] : undefined;
    const lead = (leads[ship.index] = theirLead === undefined ? leadOver(ship, target, rolls, ctx) : -theirLead);
    if (lead > 0 && !ship.status.disabled) return true;
    ctx.events?.add({
      ship: ship.key,
      target: target.key,
      kind: 'maneuver-failed',
      rule: 'many-ships',
      text: `${ship.name} fails to ${ATTEMPTS[ship.orders.maneuver ?? 'attack']} ${target.name}.`,
    });
    return false;
  });
}
