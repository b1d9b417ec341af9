import 'reflect-metadata';
import { checkVariant } from '../../src/rules/core/validation/check';
import { Budget } from '../../src/rules/core/budget';
import { PlayDice } from '../../src/rules/core/dice/play-dice';
import { SeededSource } from '../../src/rules/core/dice/sources';
import { playContext } from '../../src/rules/core/play-context';
import { Problem } from '../../src/rules/core/problem';
import { calculationIn, rulesetNamed } from '../../src/rules/registry';
import { answerMismatches } from './answers';

/** What survives the trip to a client. */
export const asJson = (value) => JSON.parse(JSON.stringify(value));

/** The rules cited that are neither a heading of the book nor one of its rulings. */
export function unknownRules(ruleset, citing) {
  const known = new Set([...ruleset.headings, ...ruleset.catalog.list('rulings').map(({ id }) => id)]);
  return [...new Set(citing.map(({ rule }) => rule))].filter((rule) => !known.has(rule));
}

/** Runs a calculation as the API would, and checks the answer's shape and every rule that it cites. */
export function calculate(rulesetId, name, body) {
  const ruleset = rulesetNamed(rulesetId);
  const calculation = calculationIn(ruleset, name);
  const request = checkVariant(calculation.request, asJson({ ruleset: rulesetId, ...body }), rulesetId);
  const answer = asJson(calculation.run(request, { budget: new Budget(), newSeed: () => 'test' }));
  const faults = [
    ...answerMismatches(calculation.answer, answer),
    ...unknownRules(ruleset, [...(answer.trace ?? []), ...(answer.events ?? []), ...(answer.problems ?? [])]).map(
      (rule) => `"${rule}" is neither a heading nor a ruling.`,
    ),
  ];
  if (faults.length > 0) throw new Error(`${rulesetId} ${name}: ${faults.join(' ')}`);
  return answer;
}

/** The refusal that a calculation meets, as `{code, message, rule, path, …}`. */
export function refusal(rulesetId, name, body) {
  try {
    calculate(rulesetId, name, body);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { rule, errors } = error.details;
    const unknown = rule === undefined ? [] : unknownRules(rulesetNamed(rulesetId), [{ rule }]);
    if (unknown.length > 0) throw new Error(`"${rule}" is neither a heading nor a ruling.`);
    return { code: error.code, message: error.message, path: errors[0]?.path, ...error.details };
  }
  throw new Error(`${rulesetId} ${name} was not refused.`);
}

/** `rolls({20: [17, 3], 10: [5]}, 'min')` gives those dice, and the rest by the mode. */
export const rolls = (bySides, mode?) => ({
  rolls: Object.entries<number[]>(bySides).flatMap(([sides, values]) =>
    values.map((value) => ({ sides: Number(sides), value })),
  ),
  ...(mode && { mode }),
});

export const houseRule = (id, value) => ({ houseRules: [{ id, value }] });

/** A context as simulations have it: seeded dice, and no trace, events or record of rolls. */
export function quietContext(ruleset, seed, houseRules = ruleset.houseRules, record?) {
  const budget = new Budget();
  return playContext(
    { catalog: ruleset.catalog, houseRules },
    new PlayDice(new SeededSource(seed), budget, record),
    budget,
  );
}
