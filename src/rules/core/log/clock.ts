import { Shifts } from '../calculations/pace';
import type { Sheet } from '../calculations/sheet.shapes';
import { MOST_DAYS, type Upkeep } from '../calculations/upkeep.shapes';
import type { Context } from '../context';
import { inCoins, inMillionths, tidy } from '../numbers';
import { extended } from '../objects';
import { longRestsIn, needsRest, rested } from '../people/rest';
import { quietly } from '../quietly';
import { notInRuleset, Problem } from '../problem';
import type { Ruleset, Service } from '../ruleset';
import { rounded } from '../shapes/rounding';
import type { ShipSpec } from '../ship/ship.shapes';
import { ROUNDS_PER_DAY } from '../units';
import { Carry, ROUNDING_SLACK } from './carry';
import { withExactFigures, withShownFigures } from './exact-figures';
import { type Accounts, type Charges, type EntryInHand, LAST_DAY, MOST_GP, Outlook } from './ledger';
import type { Activity } from './purser';

/** A third of a day, written to four decimals, is still a long rest. */
const REST_SLACK = 2e-4;

const NO_SERVICE: Service = { travelDays: 0, flowTrips: 0, battles: 0 };

const roundOn = (day: number): number => Math.floor(day * ROUNDS_PER_DAY + 1e-4);

const isBlank = (value: unknown): boolean => value === undefined || (Array.isArray(value) && value.length === 0);

/** One ship's days and money, while an entry is worked out. */
export class Clock {
  readonly accounts: Accounts;
  readonly charges: Charges = {};
  readonly carry: Carry;
  readonly log: EntryInHand;
  readonly ctx: Context;
  private readonly firstDay: number;

  constructor(
    readonly ruleset: Ruleset,
    before: Accounts,
    ctx: Context,
  ) {
    this.carry = new Carry(before.ledger.carried);
    this.log = { carry: this.carry };
    this.ctx = { ...ctx, log: this.log };
    this.accounts = { ...withExactFigures(before, this.carry) };
    this.firstDay = this.accounts.day;
  }

  get quiet(): Context {
    return quietly(this.ctx);
  }

  get daysPassed(): number {
    return this.accounts.day - this.firstDay;
  }

  /** One of the book's calculations, for the ship as it now is. */
  calculate<Answer>(name: string, input: object, ctx = this.ctx): Answer {
    const calculation = this.ruleset.calculations[name];
    if (!calculation) throw notInRuleset(`${this.ruleset.id} has no rule for ${name}.`, '/kind');
    return calculation.run({ ship: this.accounts.spec, ...input }, ctx) as Answer;
  }

  sheetOf(ship: ShipSpec): Sheet {
    return this.calculate('sheet', { ship }, this.quiet);
  }

  /** The points that a whole ship has, by their fields in its condition. */
  poolsOf(spec: ShipSpec): Record<string, number> {
    const whole = extended(spec, { condition: undefined });
    return { hp: this.sheetOf(whole).stats.hp, ...this.ruleset.purser?.pools?.(whole, this.quiet) };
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
    Object.assign(accounts, { balanceGp, ledger: extended(accounts.ledger, { oddGp }) });
  }

  /** Each kind of charge is in whole copper pieces too, and carries its own remainder. */
  charge(charges: Charges): void {
    for (const [name, gp] of Object.entries(charges) as [keyof Charges, number | undefined][]) {
      if (gp === undefined) continue;
      const dueGp = gp + this.carry.get(`odd-${name}`);
      const paidGp = Math.max(0, inCoins(dueGp));
      this.carry.set(`odd-${name}`, Number((dueGp - paidGp).toFixed(9)));
      this.charges[name] = inCoins((this.charges[name] ?? 0) + paidGp);
      this.gain(name === 'incomeGp' ? paidGp : -paidGp);
    }
  }

  settle(): void {
    this.ruleset.purser?.settle?.(this.accounts, this.ctx);
  }

  /** Lets days go by, with their upkeep and their air. */
  pass(days: number, activity: Activity, inSpace: boolean): void {
    const { accounts, ctx } = this;
    const { purser } = this.ruleset;
    const owed = activity === 'voyage' || days === 0 ? 0 : (purser?.daysOwed?.(ctx) ?? 0);
    if (owed > 0) this.sail(owed, true);
    const day = this.dayAfter(days);
    if (days > 0) {
      this.turnTo(activity, days);
      this.charge(purser?.upkeep?.(accounts, days, ctx, activity) ?? this.evenUpkeep(days));
      purser?.elapse?.(accounts, roundOn(day) - roundOn(accounts.day), ctx, activity);
      this.restPeople(days, activity);
    }
    if (inSpace) purser?.breathe?.(accounts, days, ctx);
    else purser?.renewAir?.(accounts, ctx);
    const spaceDays = inSpace ? tidy((accounts.ledger.spaceDays ?? 0) + days) : undefined;
    Object.assign(accounts, { day, ledger: extended(accounts.ledger, { inSpace: inSpace || undefined, spaceDays }) });
  }

  /** The same under way, where the crew gains experience. Its pay changes on the very day that it is promoted. */
  sail(days: number, inSpace: boolean): void {
    let left = days;
    do {
      const travelDays = Math.min(left, this.ruleset.purser?.steadyDays?.(this.accounts.spec, this.ctx) ?? left);
      this.pass(travelDays, 'voyage', inSpace);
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
    if (ruleset.purser?.outlook) return rounded(Outlook, ruleset.purser.outlook(accounts, ctx));
    const { wagesGp } = this.evenUpkeep(1);
    return wagesGp ? rounded(Outlook, { wagesDueDay: accounts.day, wagesDueGp: wagesGp }) : {};
  }

  /** The accounts as they are stored. An undamaged figure is left out, so that it follows a later change of its maximum. */
  close(before: Accounts): Accounts {
    const { accounts, carry } = this;
    const { condition, ...build } = accounts.spec;
    if (condition && condition !== before.spec.condition) {
      const full = this.poolsOf(build);
      const left = Object.entries(condition).filter(([name, value]) => !isBlank(value) && value !== full[name]);
      accounts.spec = left.length > 0 ? { ...build, condition: Object.fromEntries(left) } : build;
    }
    const shown = withShownFigures(accounts, carry);
    return { ...shown, ledger: extended(shown.ledger, { carried: carry.toList() }) };
  }

  private turnTo(activity: Activity, days: number): void {
    if (activity !== 'repair') this.carry.forget('repair');
    if (activity === 'voyage') return;
    this.settle();
    this.carry.forget('voyage');
    new Shifts(this.carry).rest(days);
  }

  /** Part of a rest is carried, so that it makes no odds how a stay is split. */
  private restPeople(days: number, activity: Activity): void {
    const { characters } = this.accounts.spec;
    if (!characters?.some(needsRest)) return;
    const share = this.carry.get('long-rest') + longRestsIn(days, activity === 'voyage');
    const done = share >= 1 - REST_SLACK;
    this.carry.set('long-rest', done ? 0 : tidy(share));
    if (done) this.change({ characters: characters.map(rested) });
  }

  private evenUpkeep(days: number): Charges {
    const { wagesGp, suppliesGp } = this.calculate<Upkeep>('upkeep', { days });
    return { wagesGp, suppliesGp };
  }

  private dayAfter(days: number): number {
    const sum = tidy(this.accounts.day + days);
    const day = Math.abs(inMillionths(sum) - sum) < ROUNDING_SLACK ? inMillionths(sum) : sum;
    if (tidy(day - this.firstDay) <= MOST_DAYS && day <= LAST_DAY) return day;
    throw new Problem('too-large', `One entry covers at most ${MOST_DAYS} days, and a log at most ${LAST_DAY}.`);
  }
}
