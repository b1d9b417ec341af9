import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import Piscina from 'piscina';
import {
  type Accounts,
  type Allowance,
  type Amount,
  Arena,
  Battlefield,
  Budget,
  Journal,
  type LogEntryRequest,
  type MoveOrder,
  type Piece,
  type Played,
  playMove,
  Postponed,
  Problem,
  type Setup,
  type Stage,
  type StudyRequest,
  type TableRules,
  type Totals,
  type Trial,
  type Written,
} from '../rules/core';
import { calculationIn, rulesetNamed } from '../rules/registry';
import { logOf } from '../rules/world';
import { type PlainWorld, type Task, worldFrom } from './task';

/** Trials that take less are not worth sharing out. */
const MOST_WORK_IN_A_STEP = 30_000;

/** A trial comes in many shares, and its arena remembers the repair bills that it has worked out. */
const arenas = new LRUCache<string, Arena>({ max: 2 });

const encoder = new TextEncoder();

type BookOfTask = Pick<Task, 'ruleset' | 'homebrew' | 'houseRules'>;

/** One move of a stored encounter. */
export type MoveTask = BookOfTask & { setup: Setup; order: MoveOrder };

/** One entry of a ship's log. */
export type EntryTask = BookOfTask & { world: PlainWorld; before: Accounts; entry: LogEntryRequest; seed: string };

interface Assignment<Of = Task> {
  task: Of;
  allowance: Allowance;
}

/** A class does not survive the trip between threads, so a refusal travels as data. */
export interface Refusal {
  problem: Pick<Problem, 'code' | 'message' | 'details'>;
}

export type Report<T> = { spent: Amount } & ({ value: T } | Refusal);

/** The answer, as the bytes of its JSON since those pass between threads quickest, or the trials that a study must have played first. */
export type Progress = { answer: Uint8Array } | { stages: Stage[]; trials: Trial[]; reserve: number };

function reportOn<T>(
  { task, allowance }: Assignment<BookOfTask>,
  work: (rules: TableRules, budget: Budget) => T,
): Report<T> {
  const { catalog, houseRules } = rulesetNamed(task.ruleset);
  const budget = new Budget(allowance);
  try {
    const rules = { catalog: catalog.with(task.homebrew), houseRules: houseRules.with(task.houseRules) };
    return { value: work(rules, budget), spent: budget.spent };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { code, message, details } = error;
    return { problem: { code, message, details }, spent: budget.spent };
  }
}

/** Runs a calculation as far as it goes on the stages that are done. What it spends includes them, and any reserve. */
export function step(assignment: Assignment & { stages: Stage[]; mostRuns?: number }): Report<Progress> {
  const { task, stages, mostRuns } = assignment;
  const report = reportOn<Progress>(assignment, (rules, budget) => {
    const journal = new Journal(budget, stages, MOST_WORK_IN_A_STEP);
    const world = task.world && worldFrom(task.world);
    // An entrant keeps its shipId beside the ship that was written out.
    const scope = { budget, rules, journal, mostRuns, world, newSeed: () => task.seed, ships: () => ({}) };
    try {
      return {
        answer: encoder.encode(
          JSON.stringify(calculationIn(rulesetNamed(task.ruleset), task.name).run(task.request, scope)),
        ),
      };
    } catch (thrown) {
      if (!(thrown instanceof Postponed)) throw thrown;
      return { stages, trials: thrown.trials, reserve: thrown.reserve };
    }
  });
  // The answer's bytes are handed over, not copied. Piscina sends `report` in this wrapper's place.
  const buffers = 'value' in report && 'answer' in report.value ? [report.value.answer.buffer] : [];
  return Piscina.move({ [Piscina.transferableSymbol]: buffers, [Piscina.valueSymbol]: report } as never) as never;
}

/** The totals of each piece of a share. */
export function play(assignment: Assignment & { pieces: Piece[] }): Report<Totals[]> {
  const book = rulesetNamed(assignment.task.ruleset);
  const request = assignment.task.request as Task['request'] & StudyRequest;
  const task = hash('sha256', JSON.stringify(assignment.task));
  return reportOn(assignment, (rules, budget) =>
    assignment.pieces.map((piece) => {
      const key = task + JSON.stringify(piece.change);
      const arena = arenas.get(key) ?? new Arena(book, rules, request, piece.change, budget);
      arenas.set(key, arena);
      return arena.play(piece, budget);
    }),
  );
}

export function move(assignment: Assignment<MoveTask>): Report<Played> {
  const { task } = assignment;
  const { combat } = rulesetNamed(task.ruleset);
  return reportOn(assignment, (rules, budget) =>
    playMove(new Battlefield(combat, rules, task.setup), task.order, budget),
  );
}

export function entry(assignment: Assignment<EntryTask>): Report<Written> {
  const { ruleset, world, before, entry: request, seed } = assignment.task;
  return reportOn(assignment, (rules, budget) => {
    const scope = { budget, rules, world: worldFrom(world), newSeed: () => seed };
    return logOf(rulesetNamed(ruleset)).write(before, request, scope);
  });
}
