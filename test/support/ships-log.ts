import 'reflect-metadata';
import { Book } from '../../src/rules/core/book/book';
import { outlookOf } from '../../src/rules/core/log/outlook';
import { logOf } from '../../src/rules/world/log/log-of';
import { checkVariant } from '../../src/rules/core/validation/check';
import { Budget } from '../../src/rules/core/budget';
import { rulesetNamed } from '../../src/rules/registry';
import { asJson, unknownRules } from './rules';

/** Writes entries in a new ship's log, on average dice. Gives them with the ship's accounts and outlook afterwards. */
export function logged(rulesetId, spec, ...requests) {
  const ruleset = rulesetNamed(rulesetId);
  const log = logOf(ruleset);
  let accounts = { spec, day: 0, balanceGp: 0, ledger: {} };
  const entries = requests.map((request) => {
    const entry = checkVariant(log.request, { dice: { mode: 'average' }, ...request }, rulesetId);
    const { reckoning, after } = asJson(log.write(accounts, entry, { budget: new Budget(), newSeed: () => 'test' }));
    checkVariant(ruleset.ship, after.spec, rulesetId);
    expect(unknownRules(ruleset, reckoning.trace)).toEqual([]);
    accounts = after;
    return reckoning;
  });
  return { ...accounts, ...outlookOf(new Book(ruleset), accounts), entries };
}
