import { type Allowance, REQUEST_ALLOWANCE } from '../rules/core';
import { calculationIn, rulesetNamed } from '../rules/registry';
import type { Task } from '../workers/task';

const times = (factor: number): Allowance => ({
  work: REQUEST_ALLOWANCE.work * factor,
  lines: REQUEST_ALLOWANCE.lines,
  remedy: 'That is more than even a job may do. Ask for less.',
});

const STUDY = { isStudy: true, allowance: times(100) };
/** Anything else is one step on one thread. */
const OTHER = { isStudy: false, allowance: times(5) };

export const limitsOf = ({ ruleset, name }: Task) =>
  calculationIn(rulesetNamed(ruleset), name).calculation.study ? STUDY : OTHER;
