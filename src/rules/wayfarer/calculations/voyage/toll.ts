import { LARGEST_NUMBER } from '../../../core/shapes/fields';
import { tidy } from '../../../core/numbers';
import { MINUTES_PER_DAY } from '../../../core/units';
import { shown } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';

const YEAR_DAYS = 365;

/** What a helm takes from the living. */
export interface Toll {
  maxHp: number;
  hitDice: number;
}

export function flightToll({ drive }: WayfarerDesign, minutes: number, ctx: WayfarerContext): Toll {
  const { maxHpPerHour = 0, hitDicePerDay = 0 } = drive.helm?.entry ?? {};
  const maxHp = maxHpPerHour * Math.floor(tidy(minutes / 60));
  const hitDice = hitDicePerDay * Math.floor(tidy(minutes / MINUTES_PER_DAY));
  if (maxHpPerHour)
    ctx.trace?.add('lifejammer', `${shown(minutes / 60)} hours take ${maxHp} from the pilot's hit point maximum.`);
  if (hitDicePerDay)
    ctx.trace?.add('death-helm', `${shown(minutes / MINUTES_PER_DAY)} days take ${hitDice} of the captive's hit dice.`);
  return { maxHp, hitDice };
}

/** The ship's condition once the toll is paid. It warns when that is more than the victim has. */
export function afterToll(
  { condition, drive, spec }: WayfarerDesign,
  toll: Toll,
  ctx: WayfarerContext,
): WayfarerCondition {
  const after = { ...condition };
  if (toll.maxHp > 0) {
    after.pilotMaxHpLost = Math.min(LARGEST_NUMBER, (condition.pilotMaxHpLost ?? 0) + toll.maxHp);
    if (after.pilotMaxHpLost >= (spec.pilot?.hp ?? Infinity)) ctx.warnings.add('The helm drains its pilot to death.');
  }
  if (toll.hitDice > 0) {
    after.hitDiceLost = Math.min(drive.level, (condition.hitDiceLost ?? 0) + toll.hitDice);
    if (after.hitDiceLost === drive.level) ctx.warnings.add('The captive is used up, and the helm needs another.');
  }
  return after;
}

/** The materials that a forge helm burns. */
export function helmUpkeepGp({ drive }: WayfarerDesign, days: number, ctx: WayfarerContext): number | undefined {
  const yearly = drive.helm?.entry.upkeepGpPerYear;
  if (yearly === undefined) return undefined;
  const costGp = tidy((yearly * days) / YEAR_DAYS);
  ctx.trace?.add(
    'upkeep',
    `${drive.name} burns ${yearly} gp × ${shown(days)} ÷ ${YEAR_DAYS} days = ${shown(costGp)} gp.`,
  );
  return costGp;
}
