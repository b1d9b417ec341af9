import type { Limit } from '../../../core/calculations/journey';
import { Shifts } from '../../../core/calculations/pace';
import type { Carry } from '../../../core/log/carry';
import { sumOf } from '../../../core/numbers';
import { type Drive, fuelOver } from '../../ship/drive';
import { slotLevelsOf } from '../../ship/people';
import type { ConcordanceShipState } from '../../ship/state';

/** Slots come back only with a long rest, which takes the other eight. */
const MOST_HOURS_AWAKE = 16;
const COUNTED = 'spent-slots-counted';

/** The slot levels that each living helmsman has, after a rest or now. Nothing unless those of all are counted. */
function slotLevels({ design, vitals }: ConcordanceShipState, drive: Drive, rested: boolean): number[] | undefined {
  if (drive.fuel !== 'spell-slots') return undefined;
  const levels: number[] = [];
  for (const [seat, pilot] of design.pilots.entries()) {
    const [person, own] = [design.people[seat], vitals[seat]];
    if (!person || !own || own.dead) continue;
    const counted = slotLevelsOf(pilot, person, rested ? person.maxSlots : own.slots);
    if (counted === undefined) return undefined;
    levels.push(counted);
  }
  return levels;
}

export const countsSlots = (ship: ConcordanceShipState, drive: Drive): boolean =>
  slotLevels(ship, drive, true) !== undefined;

/** The hours in a day that the helmsmen can keep up a rating between them. */
export function hoursADay(ship: ConcordanceShipState, drive: Drive, rating: number, rested = true): number {
  const perHour = fuelOver(drive, rating, 60);
  const least = fuelOver(drive, rating, 1);
  const levels = slotLevels(ship, drive, rested);
  if (!levels) return 24;
  return Math.min(
    24,
    sumOf(levels, (own) => (own < least ? 0 : Math.min(MOST_HOURS_AWAKE, own / perHour))),
  );
}

export const slotLimit = (ship: ConcordanceShipState, drive: Drive, rating: number): Limit | undefined =>
  hoursADay(ship, drive, rating) > 0
    ? undefined
    : { rule: 'cruise-power', reason: `no helmsman has the slots for SR ${rating}` };

/** Slots that were spent before the journey shorten its first day. */
export function countSpentSlots(ship: ConcordanceShipState, drive: Drive, rating: number, carry: Carry): void {
  const hours = hoursADay(ship, drive, rating) - hoursADay(ship, drive, rating, false);
  if (hours <= 0 || carry.get(COUNTED)) return;
  carry.set(COUNTED, 1, 'voyage');
  new Shifts(carry).use(60 * hours);
}
