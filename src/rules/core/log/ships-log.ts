import { BookCalculation } from '../calculations/run';
import type { Scope } from '../calculations/scope';
import type { Context } from '../context';
import { inCoins } from '../numbers';
import { invalidRequest, notInRuleset } from '../problem';
import type { Ruleset } from '../ruleset';
import { rounded } from '../shapes/rounding';
import { defineShape, fieldsOf, type Shape, titleOf } from '../shapes/shape';
import { listed } from '../words';
import { Clock } from './clock';
import { dismiss, hire } from './crew-entries';
import type { Details, EntryRule } from './entry-rule';
import { goodsMoved, holdOf } from './hold';
import type { Accounts } from './ledger';
import { type EntryKind, LogEntryRequest, Reckoning, type WrittenKind } from './log.shapes';
import { cargo, money, note } from './plain-entries';
import { refit } from './refit-entry';
import { type Dealings, reverse } from './reversal';
import { port, repair } from './time-entries';

type EntryRules = Record<EntryKind, EntryRule>;

interface Page {
  kind: WrittenKind;
  note?: string;
  before: Accounts;
  enter(clock: Clock): Details;
}

export interface Written {
  reckoning: Reckoning;
  after: Accounts;
}

/** A variant of the request with the fields of every kind. Of two with one name, the first stands. */
function requestShape(ruleset: Ruleset, rules: EntryRules): Shape<LogEntryRequest> {
  const all = Object.values(rules).flatMap((rule) => rule.fields(ruleset) ?? []);
  const own = all.filter((field) => all.find(({ name }) => name === field.name) === field);
  const optional = own.map((field) => ({ ...field, required: false, default: undefined }));
  return defineShape([...fieldsOf(LogEntryRequest), ...optional], titleOf(LogEntryRequest));
}

function checkFields(ruleset: Ruleset, kind: EntryKind, rule: EntryRule, input: object): void {
  const fields = rule.fields(ruleset);
  if (!fields) throw notInRuleset(`${ruleset.id} counts nothing that a ${kind} entry could change.`, '/kind');
  const names = fields.map(({ name }) => name);
  const stray = Object.keys(input).find((name) => !names.includes(name));
  if (stray) throw invalidRequest(`A ${kind} entry has no use for ${stray}. It takes ${listed(names)}.`, `/${stray}`);
  const missing = fields.find(({ name, required }) => required && !(name in input));
  if (missing) throw invalidRequest(`A ${kind} entry needs ${missing.name}.`, `/${missing.name}`);
}

/** A build that breaks the rules is kept, as in any ship record, but the entry that breaks it says so. */
function warnOfNewProblems(clock: Clock, before: Accounts): void {
  if (clock.accounts.spec === before.spec) return;
  const known = new Set(clock.sheetOf(before.spec).problems.map(({ message }) => message));
  for (const { message } of clock.sheetOf(clock.accounts.spec).problems) {
    if (!known.has(message)) clock.ctx.warnings.add(message);
  }
}

function reckon(ruleset: Ruleset, { kind, note, before, enter }: Page, ctx: Context) {
  const clock = new Clock(ruleset, before, ctx);
  const details = enter(clock);
  warnOfNewProblems(clock, before);
  const after = clock.close(before);
  const amountGp = inCoins(after.balanceGp - before.balanceGp);
  if (amountGp < 0 && after.balanceGp < 0) ctx.warnings.add(`The ship is ${-after.balanceGp} gp in debt.`);
  const totals = { day: before.day, days: clock.daysPassed, amountGp, balanceGp: after.balanceGp };
  const moved = goodsMoved(holdOf(before), holdOf(after));
  const goods = moved.length > 0 ? moved : undefined;
  return { kind, note, ...rounded(Reckoning, { ...totals, ...clock.charges, ...details, goods }), after };
}

/** How one book writes up a ship's log. All the calculations of an entry share its dice and its trace. */
export class ShipsLog {
  readonly request: Shape<LogEntryRequest>;
  private readonly reckoner: BookCalculation;
  private readonly rules: EntryRules;

  /** The kinds of entry that need a world are given. */
  constructor(
    readonly ruleset: Ruleset,
    { voyage, trade }: Pick<EntryRules, 'voyage' | 'trade'>,
  ) {
    this.rules = { port, voyage, repair, refit, cargo, money, hire, dismiss, trade, note };
    this.request = requestShape(ruleset, this.rules);
    this.reckoner = new BookCalculation('reckoning', ruleset, {
      summary: "Works out an entry of a ship's log.",
      input: defineShape([]),
      answer: defineShape([]),
      examples: [],
      playsBattles: true,
      run: (page: Page, ctx) => reckon(ruleset, page, ctx),
    });
  }

  /** Nothing, if the book has no use for this kind. */
  fieldsFor(kind: EntryKind) {
    return this.rules[kind].fields(this.ruleset);
  }

  /** The entry must already fit the shape `request`. */
  write(before: Accounts, entry: LogEntryRequest, scope: Scope): Written {
    const { kind, note, dice, ...input } = entry;
    const rule = this.rules[kind];
    checkFields(this.ruleset, kind, rule, input);
    return this.run({ kind, note, dice, before, enter: (clock) => rule.enter(clock, input, { note, scope }) }, scope);
  }

  /** An entry that takes back the money and goods of an earlier one. */
  void(before: Accounts, dealings: Dealings, note: string | undefined, scope: Scope): Written {
    const enter = (clock: Clock) => {
      reverse(clock, dealings);
      return {};
    };
    return this.run({ kind: 'void', note, before, enter }, scope);
  }

  private run(page: Page & Pick<LogEntryRequest, 'dice'>, scope: Scope): Written {
    const answer = this.reckoner.run({ ruleset: this.ruleset.id, ...page }, scope);
    const { ruleset, after, ...reckoning } = answer as typeof answer & ReturnType<typeof reckon>;
    return { reckoning: { ...reckoning, seed: reckoning.rolls.length > 0 ? reckoning.seed : undefined }, after };
  }
}
