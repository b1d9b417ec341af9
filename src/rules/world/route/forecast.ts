import type { LegTime } from '../../core/calculations/travel';
import { MOST_DAYS } from '../../core/calculations/upkeep.shapes';
import type { Context } from '../../core/context';
import { PlayDice } from '../../core/dice/play-dice';
import { FixedSource } from '../../core/dice/sources';
import { Clock } from '../../core/log/clock';
import { quietly } from '../../core/quietly';
import type { Accounts } from '../../core/log/ledger';
import { isInSpace, passLeg } from '../../core/log/sailing';
import { inCoins, sumOf } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import type { Ruleset } from '../../core/ruleset';
import { counted, shown } from '../../core/words';
import type { Handling, RouteLeg } from './route.shapes';

/** What a journey would cost in a ship's log, with a warning if its air may not last. Rolled air is taken at its least. */
export function forecast(ruleset: Ruleset, accounts: Accounts, times: readonly LegTime[], ctx: Context) {
  const days = sumOf(times, ({ elapsedDays }) => elapsedDays);
  if (days > MOST_DAYS) {
    const message = `There is no way for this ship: it would take ${counted(Math.round(days), 'day')}, and a voyage lasts at most ${MOST_DAYS}.`;
    throw notAllowed('routes', message, '/to');
  }
  const clock = new Clock(ruleset, accounts, {
    ...quietly(ctx),
    dice: new PlayDice(new FixedSource('min'), ctx.budget),
  });
  let airEndsOn: number | undefined;
  for (const time of times) {
    if (isInSpace(time) && airEndsOn === undefined) {
      clock.pass(0, 'voyage', true);
      const { airDaysLeft = Infinity } = clock.outlook;
      if (airDaysLeft < time.elapsedDays) airEndsOn = clock.accounts.day + airDaysLeft;
    }
    passLeg(clock, time);
  }
  if (airEndsOn !== undefined) {
    const early = counted(accounts.day + days - airEndsOn, 'day');
    ctx.warnings.add(`The fresh air may run out on day ${shown(airEndsOn)}, ${early} before the journey ends.`);
  }
  const { wagesGp, suppliesGp } = clock.charges;
  return { wagesGp, suppliesGp, costGp: inCoins((wagesGp ?? 0) + (suppliesGp ?? 0)) };
}

export function warnOfDebt(costGp: number, balanceGp: number | undefined, { warnings }: Context): void {
  if (balanceGp === undefined || costGp === 0 || costGp <= balanceGp) return;
  warnings.add(`The money will run out: the journey costs ${costGp} gp, and the purse has ${balanceGp} gp.`);
}

export function warnOfIdleChoices(legs: readonly RouteLeg[], handling: Handling, { warnings }: Context): void {
  for (const [name, value] of Object.entries(handling)) {
    const isUsed = legs.some((leg) => (name === 'by' ? leg.kind === value : name in leg));
    if (!isUsed) warnings.add(`No leg of this journey has a use for ${name}.`);
  }
}
