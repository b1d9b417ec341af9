import type { Limit } from '../../../core/calculations/journey';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import type { Carry } from '../../../core/log/carry';
import { MINUTES_PER_DAY, ROUNDS_PER_MINUTE } from '../../../core/units';
import { counted } from '../../../core/words';
import { charactersOf } from '../../../core/people/vitals';
import { burnOut } from '../../combat/harm/fire';
import { furnaceExplodes } from '../../combat/harm/furnace';
import type { ConcordanceContext } from '../../data/catalog';
import { boostCost, type Drive, fuelFor, fuelItem } from '../../ship/drive';
import { copyOf, recover, roundsToRecovery } from '../../ship/recovery';
import type { ConcordanceShipState } from '../../ship/state';
import { bestRating, burnItem, drainVictim, driveInUse, itemsLeft, victimHpLeft } from '../../ship/stats';
import { countsSlots } from './watches';

export const OUT_OF_ITEMS = 'its furnace has nothing left to burn';

/** Parts of a leg never add up to exactly a day. */
const SLACK_MINUTES = 1e-6;
const DAY_LEFT = 'victim-minutes-left';
const ITEM_LEFT = 'furnace-minutes-left';
const STOKED = 'furnace-stoked';
const BOOST_LEFT = 'victim-boost-minutes-left';

/** A victim or slots that are counted are not spent on a boost unasked, nor is an explosion risked. */
export const unaskedRating = (ship: ConcordanceShipState, drive: Drive): number | undefined =>
  drive.victimHp !== undefined || drive.entry.explosionPercent || countsSlots(ship, drive)
    ? drive.steadyRating
    : undefined;

/** The rating that a leg asks for, or else the best. */
export const ratingFor = (ship: ConcordanceShipState, drive: Drive, asked: number | undefined): number =>
  Math.min(bestRating(ship, drive), asked ?? unaskedRating(ship, drive) ?? Infinity);

/** The minutes that a distance takes, as timed losses wear off and stopped drives come back on the way. */
export function minutesFor(
  ship: ConcordanceShipState,
  miles: number,
  asked: number | undefined,
  mphOf: (ship: ConcordanceShipState) => number,
): number {
  if (roundsToRecovery(ship.condition) === Infinity) return (miles / mphOf(ship)) * 60;
  const later = copyOf(ship);
  const rounds = roundsToRecovery(ship.condition);
  const minutes = rounds / ROUNDS_PER_MINUTE;
  const covered = (mphOf(ship) * minutes) / 60;
  if (covered >= miles) return (miles / mphOf(ship)) * 60;
  recover(later, rounds);
  const drive = driveInUse(later);
  if (drive) later.running = ratingFor(later, drive, asked);
  return minutes + minutesFor(later, miles - covered, asked, mphOf);
}

/** A ship's helm as the minutes of a journey go by. */
export class HelmRun {
  private oddRounds = 0;
  private minutesAwake = 0;
  /** Whether the furnace has blown up. */
  exploded = false;

  constructor(
    private readonly ship: ConcordanceShipState,
    private readonly carry: Carry,
    private readonly ctx: ConcordanceContext,
  ) {}

  /** Gives a limit if a lifejammer's victim falls, or a furnace goes out or explodes, before the minutes are over. */
  run(minutes: number, asked: number | undefined): Limit | undefined {
    const { ship } = this;
    for (let done = 0; minutes - done > SLACK_MINUTES;) {
      const drive = driveInUse(ship);
      if (!drive) break;
      let step = Math.min(minutes - done, roundsToRecovery(ship.condition) / ROUNDS_PER_MINUTE);
      if (drive.victimHp !== undefined) step = this.drain(drive, ratingFor(ship, drive, asked), step);
      if (drive.fuel === 'magic-items') {
        this.ctx.budget.spend(1);
        const reason = this.stoke(drive, ratingFor(ship, drive, asked));
        if (reason) return { rule: 'furnace', reason, minutes: done };
        step = this.burn(step);
      }
      done += step;
      this.rest(step);
      const rounds = Math.floor(this.oddRounds + (step + SLACK_MINUTES) * ROUNDS_PER_MINUTE);
      this.oddRounds += step * ROUNDS_PER_MINUTE - rounds;
      recover(ship, rounds);
      if (victimHpLeft(ship, drive) === 0)
        return {
          rule: drive.entry.source,
          reason: `the victim of its ${drive.entry.name} has dropped to 0 hit points`,
          minutes: done,
        };
    }
    return undefined;
  }

  /** Whether a furnace is cold, and has nothing to burn. */
  isOutOfItems(drive: Drive): boolean {
    return itemsLeft(this.ship, drive) <= 0 && this.carry.get(ITEM_LEFT) === 0;
  }

  /** Feeds the furnace an item as the last is spent, and a second for a higher rating. Gives why it stops, if it does. */
  private stoke(drive: Drive, rating: number): string | undefined {
    const { ship, carry, ctx } = this;
    if (this.isOutOfItems(drive)) return OUT_OF_ITEMS;
    if (carry.get(ITEM_LEFT) === 0) {
      burnItem(ship, drive);
      carry.set(ITEM_LEFT, fuelItem(drive.entry, drive.itemRarity, '').minutes, 'helm');
      carry.set(STOKED, 0);
    }
    if (rating <= drive.steadyRating || carry.get(STOKED)) return undefined;
    if (itemsLeft(ship, drive) <= 0) return `its furnace has no second item for SR ${rating}`;
    burnItem(ship, drive);
    this.exploded = furnaceExplodes(ship, drive, [], ctx);
    carry.set(STOKED, Number(!this.exploded), 'helm');
    if (!this.exploded) return undefined;
    carry.set(ITEM_LEFT, 0);
    burnOut(ship, ctx);
    return 'its furnace has exploded';
  }

  /** Gives the minutes that the item lasts, of those that are wanted. */
  private burn(most: number): number {
    const left = this.carry.get(ITEM_LEFT);
    const step = Math.min(most, left);
    this.carry.set(ITEM_LEFT, left - step > SLACK_MINUTES ? left - step : 0, 'helm');
    return step;
  }

  /** A day under way heals the characters, which matters if the journey ends in a crash. */
  private rest(minutes: number): void {
    if ((this.minutesAwake += minutes) < MINUTES_PER_DAY) return;
    for (const { person, vitals } of charactersOf(this.ship)) {
      if (!vitals.dead) Object.assign(vitals, { hp: person.maxHp, slots: [...person.maxSlots] });
    }
  }

  /** Pays for each day and boost as it begins, and rolls the save as a day ends. Gives the minutes that were run. */
  private drain(drive: Drive, rating: number, most: number): number {
    const { baseMinutes = 60, boostMinutes = baseMinutes } = drive.entry;
    const boostDice = boostCost(drive, rating);
    const dayLeft = this.paidFor(drive, DAY_LEFT, baseMinutes, fuelFor(drive, 1) || 1);
    const boostLeft =
      boostDice > 0 ? this.paidFor(drive, BOOST_LEFT, boostMinutes, boostDice) : this.carry.get(BOOST_LEFT);
    if (victimHpLeft(this.ship, drive) === 0) return 0;
    const step = Math.min(most, dayLeft, boostDice > 0 ? boostLeft : Infinity);
    const after = (left: number) => (left - step > SLACK_MINUTES ? left - step : 0);
    this.carry.set(DAY_LEFT, after(dayLeft), 'victim');
    this.carry.set(BOOST_LEFT, after(boostLeft), 'voyage');
    if (after(dayLeft) === 0) this.saveAtEndOfDay(drive);
    return step;
  }

  private paidFor(drive: Drive, id: string, minutes: number, dice: number): number {
    const { ship, carry, ctx } = this;
    if (carry.get(id) > 0) return carry.get(id);
    const drained = ctx.dice.sum(dice, 8, 'lifejammer drain');
    drainVictim(ship, drive, drained);
    ctx.trace?.add(
      drive.entry.source,
      `${counted(minutes, 'minute')} drain ${dice}d8 = ${drained}, and leave the victim ${victimHpLeft(ship, drive)} hit points.`,
    );
    return minutes;
  }

  private saveAtEndOfDay(drive: Drive): void {
    const { ship, ctx } = this;
    const { dailySaveDc, source } = drive.entry;
    if (dailySaveDc === undefined) return;
    const save = rollCheck(ctx.dice, "the victim's save", drive.victimSaveBonus, dailySaveDc);
    ctx.trace?.add(source, `As the day ends the victim rolls ${d20Text(save)} against DC ${dailySaveDc}.`);
    if (!save.success) drainVictim(ship, drive, victimHpLeft(ship, drive));
  }
}
