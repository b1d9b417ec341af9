import type { Refusal } from '../../../core/encounter/combat';
import { canAct } from '../../../core/people/vitals';
import type { WayfarerContext } from '../../data/context';
import { WayfarerWeapon } from '../../data/weapons';
import type { WayfarerCommand } from '../battle.shapes';
import type { Offer } from '../engine';
import { type WayfarerShip, type Gun, personOf, type Soul } from '../model/ship';
import { statusThat } from '../model/statuses';
import { actorOf, ALREADY_ACTED, everyActor, fumbles, offeredBy, unfit } from './actor';
import { work } from './guns';

const DIRECTORS_OFFERED = 5;

/**
 * One character may direct any number of weapons as one ship action. On a stunned ship it is each weapon's own crew
 * that is fit or not.
 */
export function directorRefusal(ship: WayfarerShip, command: WayfarerCommand): Refusal | undefined {
  const soul = actorOf(ship, command);
  if (!soul) return undefined;
  if (soul.acted === 'yes') return ALREADY_ACTED;
  return statusThat(ship, 'stunsCrew') && canAct(soul) ? undefined : unfit(ship, soul);
}

/** Spends the director's and the weapons' actions, and answers whether the order gets through. */
export function direct(
  ship: WayfarerShip,
  soul: Soul | undefined,
  guns: readonly Gun[],
  ctx: WayfarerContext,
): boolean {
  if (soul) soul.acted = 'siege';
  for (const gun of guns) work(ship, gun);
  return !fumbles(ship, personOf(ship, soul), !ship.design.statBlock, ctx);
}

export function withDirectors(ship: WayfarerShip, offers: readonly Offer[]): Offer[] {
  const directed: Offer[] = [];
  for (const soul of everyActor(ship).slice(0, DIRECTORS_OFFERED)) {
    if (soul?.acted !== 'yes') for (const offer of offers) directed.push(offeredBy(ship, soul, offer));
  }
  return directed;
}

/** One offer for each of the `kinds` of weapon, and one for all of them on a ship with several kinds. */
export function perKind(
  ship: WayfarerShip,
  kinds: readonly WayfarerWeapon[],
  offer: (name: string, weapon?: string) => Offer,
): Offer[] {
  const each = kinds.map(({ id, name }) => offer(`every ${name}`, id));
  return each.length > 0 && ship.design.siegeKinds.length > 1 ? [offer('all weapons'), ...each] : each;
}
