import { Injectable, Logger } from '@nestjs/common';
import { Workers } from '../../workers/workers.service';
import { runInlineOrInWorker } from '../../workers/inline-work';
import { MOVE_ITEM } from '../../workers/request-scheduler';
import type { Caller } from '../../platform/http/caller';
import { type MoveOrder, type Played, playMove, Problem } from '../../rules/core';
import type { StoredBattlefield } from './battlefield-cache.service';

/** An import cannot prove a state sound. What a flaw then does is the file's fault, but it is logged in case it is ours. */
function blameTheFile(err: unknown): never {
  if (err instanceof Problem) throw err;
  new Logger('Encounters').warn({ msg: 'A move failed in an imported battle.', err });
  throw new Problem(
    'conflict',
    'This imported battle is in a state that cannot support that move. Undo, or delete it.',
  );
}

/** For short work on a battle's state that is done in this thread. */
export function guarded<T>({ imported }: StoredBattlefield, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (imported) blameTheFile(error);
    throw error;
  }
}

/** Plays moves, and long runs of the autopilot in a worker thread. Call it with no connection held. */
@Injectable()
export class MoveRunner {
  constructor(private readonly workers: Workers) {}

  play(battlefield: StoredBattlefield, order: MoveOrder, caller: Caller): Played | Promise<Played> {
    const inWorker = () => {
      const { ruleset, homebrew, houseRules } = battlefield.rules;
      const task = { ruleset: ruleset.id, homebrew, houseRules: houseRules.chosen, setup: battlefield.setup, order };
      return this.workers.others.move(task, caller);
    };
    if (battlefield.imported) return inWorker().catch(blameTheFile);
    return runInlineOrInWorker(caller, MOVE_ITEM, (budget) => playMove(battlefield, order, budget), inWorker);
  }
}
