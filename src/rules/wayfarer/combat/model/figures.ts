import { type Situation, stats } from '../../ship/stats';
import { isPilotDown } from './hands';
import { isCreature, isPiloted, type WayfarerShip } from './ship';
import { has, spelledOut, type Status, STATUS_RULES, statusThat } from './statuses';

export const WAVY_SPEED = 4;
export const BRACING = 5;
export const SHIELD_AC = 5;
const MAGE_ARMOR_AC = 13;
/** Stands for a crew that is never short, since battle state is JSON and cannot hold Infinity. */
const ENDLESS_CREW = 1_000_000;

function situationOf(ship: WayfarerShip): Situation {
  const { hp, maxHpLost, holes, helmBroken, hitDiceLost, activeItems, helmLevel } = ship;
  let { crewLoss, speedLoss } = ship;
  let speedBonus = 0;
  if (isPilotDown(ship)) crewLoss++;
  for (const { id, amount = 1 } of ship.statuses) {
    if (id === 'rigging-sheared') speedLoss += amount;
    else if (id === 'entangled' || id === 'hindered') crewLoss += amount;
    else if (id === 'wavy') speedBonus += WAVY_SPEED;
    else if (id === 'enhanced') speedBonus += amount;
    else if (id === 'diminished') speedBonus -= amount;
  }
  const idle = !!statusThat(ship, 'stunsCrew');
  const stopped =
    ship.inGrapple || !isPiloted(ship) || !!statusThat(ship, 'stops') || (isCreature(ship) && has(ship, 'held'));
  // prettier-ignore
  return { hp, maxHpLost, holes, helmBroken, hitDiceLost, activeItems, helmLevel, crewLoss, speedLoss, speedBonus, idle, stopped };
}

/** Call it after any change to statuses, crew, pilot, helm or items. */
export function refresh(ship: WayfarerShip): void {
  const now = stats(ship.design, situationOf(ship));
  ship.ac = Math.max(now.ac, has(ship, 'mage-armor') ? MAGE_ARMOR_AC : 0) + (has(ship, 'shielded') ? SHIELD_AC : 0);
  ship.maxHp = now.maxHp;
  ship.threshold = now.damageThreshold + (has(ship, 'braced') ? BRACING : 0);
  ship.speed = now.speedHexes * (has(ship, 'hasted') ? 2 : 1);
  ship.freeTurns = now.freeTurns;
  ship.dexModifier = now.dexModifier;
  ship.attackBonus = now.boon.attackBonus ?? 0;
  ship.crewCount = now.crewCount;
  ship.spareCrew = Math.min(ENDLESS_CREW, now.spareCrew);
  ship.statues = now.boon.worksWeapons ?? 0;
}

export const changesFigures = ({ id }: Status): boolean => !STATUS_RULES[id].fleeting;

/** A status replaces its like, unless it `stacks`. */
export function addStatus(ship: WayfarerShip, status: Status, stacks = false): void {
  ship.statuses = ship.statuses.filter(
    ({ id, on, other }) => stacks || id !== status.id || on !== status.on || other !== status.other,
  );
  ship.statuses.push(spelledOut(status));
  if (changesFigures(status)) refresh(ship);
}

export function dropStatuses(ship: WayfarerShip, ends: (status: Status) => boolean): void {
  const ended = ship.statuses.filter(ends);
  if (ended.length === 0) return;
  ship.statuses = ship.statuses.filter((status) => !ended.includes(status));
  if (has({ statuses: ended }, 'hasted') && !has(ship, 'hasted'))
    ship.statuses.push(spelledOut({ id: 'lethargic', rounds: 1 }));
  if (ended.some(changesFigures)) refresh(ship);
}

export const dropStatus = (ship: WayfarerShip, status: Status | undefined): void =>
  dropStatuses(ship, (one) => one === status);
