import type { Sheet } from '../calculations/sheet.shapes';
import { MOST_DAYS, type Upkeep } from '../calculations/upkeep.shapes';
import type { Context } from '../context';
import { tidy } from '../numbers';
import { notInRuleset, Problem } from '../problem';
import type { Ruleset, Service } from '../ruleset';
import type { ShipSpec } from '../ship/ship.shapes';
import { type Accounts, type Charges, LAST_DAY, MOST_GP, type Outlook } from './ledger';

const NO_SERVICE: Service = { travelDays: 0, flowTrips: 0, battles: 0 };

/** To the copper piece. The first step drops binary noise, so that a half always goes the same way. */
export const inCoins = (gp: number): number => Math.round(Number((gp * 100).toFixed(4))) / 100 + 0;

/** For working that nobody needs to read. */
export const quietly = <Ctx extends Context>(ctx: Ctx): Ctx => ({ ...ctx, trace: undefined, warnings: new Set() });

/** One ship's days and money, while an entry is worked out. */
export class Clock {
  readonly accounts: Accounts;
  readonly charges: Charges = {};
  private readonly firstDay: number;

  constructor(
    readonly ruleset: Ruleset,
    before: Accounts,
    readonly ctx: Context,
  ) {
    this.accounts = { ...before };
    this.firstDay = before.day;
  }

  /** One of the book's calculations, for the ship as it now is. */
  calculate<Answer>(name: string, input: object, ctx = this.ctx): Answer {
    const calculation = this.ruleset.calculations[name];
    if (!calculation) throw notInRuleset(`${this.ruleset.id} has no rule for ${name}.`, '/kind');
    return calculation.run({ ship: this.accounts.spec, ...input }, ctx) as Answer;
  }

  sheetOf(ship: ShipSpec): Sheet {
    return this.calculate('sheet', { ship }, quietly(this.ctx));
  }

  change(parts: ShipSpec): void {
    this.accounts.spec = { ...this.accounts.spec, ...parts };
  }

  /** The balance is in whole copper pieces. What is left over is carried, so that it makes no odds how a cost is split. */
  gain(amountGp: number): void {
    const { accounts } = this;
    const change = amountGp + (accounts.ledger.oddGp ?? 0);
    const balanceGp = inCoins(accounts.balanceGp + change);
    if (Math.abs(balanceGp) > MOST_GP) throw new Problem('too-large', `A purse holds or owes at most ${MOST_GP} gp.`);
    const oddGp = Number((accounts.balanceGp - balanceGp + change).toFixed(9)) || undefined;
    Object.assign(accounts, { balanceGp, ledger: { ...accounts.ledger, oddGp } });
  }

  charge(charges: Charges): void {
    for (const [name, gp] of Object.entries(charges) as [keyof Charges, number | undefined][]) {
      if (gp === undefined) continue;
      this.charges[name] = tidy((this.charges[name] ?? 0) + gp);
      this.gain(name === 'incomeGp' ? gp : -gp);
    }
  }

  /** Lets days go by, with their upkeep and their air. */
  pass(days: number, inSpace: boolean): void {
    const { accounts, ctx } = this;
    const { purser } = this.ruleset;
    const day = this.dayAfter(days);
    if (days > 0) this.charge(purser?.upkeep?.(accounts, days, ctx) ?? this.evenUpkeep(days));
    if (inSpace) purser?.breathe?.(accounts, days, ctx);
    else purser?.renewAir?.(accounts, ctx);
    const spaceDays = inSpace ? tidy((accounts.ledger.spaceDays ?? 0) + days) : undefined;
    Object.assign(accounts, { day, ledger: { ...accounts.ledger, inSpace: inSpace || undefined, spaceDays } });
  }

  /** The same under way, where the crew gains experience. Its pay changes on the very day that it is promoted. */
  sail(days: number, inSpace: boolean): void {
    let left = days;
    do {
      const travelDays = Math.min(left, this.ruleset.purser?.steadyDays?.(this.accounts.spec, this.ctx) ?? left);
      this.pass(travelDays, inSpace);
      this.serve({ travelDays });
      left = tidy(left - travelDays);
    } while (left > 0);
  }

  serve(service: Partial<Service>): void {
    const { accounts, ruleset, ctx } = this;
    accounts.spec = ruleset.afterService?.(accounts.spec, { ...NO_SERVICE, ...service }, ctx) ?? accounts.spec;
  }

  get outlook(): Outlook {
    const { accounts, ruleset, ctx } = this;
    if (ruleset.purser?.outlook) return ruleset.purser.outlook(accounts, ctx);
    const { wagesGp } = this.evenUpkeep(1);
    return wagesGp ? { wagesDueDay: accounts.day, wagesDueGp: wagesGp } : {};
  }

  private evenUpkeep(days: number): Charges {
    const { wagesGp, suppliesGp } = this.calculate<Upkeep>('upkeep', { days });
    return { wagesGp, suppliesGp };
  }

  private dayAfter(days: number): number {
    const day = tidy(this.accounts.day + days);
    if (tidy(day - this.firstDay) <= MOST_DAYS && day <= LAST_DAY) return day;
    throw new Problem('too-large', `One entry covers at most ${MOST_DAYS} days, and a log at most ${LAST_DAY}.`);
  }
}
