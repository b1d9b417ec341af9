import { type Allowance, REQUEST_ALLOWANCE } from '../../rules/core/budget';
import type { Task } from '../workers/task';
import { calculationIn, rulesetNamed } from '../../rules/registry';

const times = (factor: number): Allowance => ({
  work: REQUEST_ALLOWANCE.work * factor,
  lines: REQUEST_ALLOWANCE.lines,
  remedy: 'That is more than even a job may do. Ask for less.',
});

/** `stepSeconds` is how long an instance may hold one step before it is taken for dead. */
const STUDY = { isStudy: true, allowance: times(100), stepSeconds: 120 };
/** Anything else is one step on one thread. */
const OTHER = { isStudy: false, allowance: times(5), stepSeconds: 1200 };

export const limitsOf = ({ ruleset, name }: Task) =>
  calculationIn(rulesetNamed(ruleset), name).calculation.study ? STUDY : OTHER;
