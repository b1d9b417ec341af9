import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../platform/http/caller';
import type { Accounts, Book, Budget, LogEntryRequest, Written } from '../rules/core';
import { logOf, type World, type WorldScope } from '../rules/world';
import { runInlineOrInWorker } from '../workers/inline-work';
import { ENTRY_ITEM } from '../workers/request-scheduler';
import { plainWorld } from '../workers/task';
import { Workers } from '../workers/workers.service';

/** Works entries out. Events may take many days or many battles, and then a worker thread. Call it with no connection held. */
@Injectable()
export class EntryRunner {
  constructor(private readonly workers: Workers) {}

  write(
    rules: Book,
    world: World,
    before: Accounts,
    entry: LogEntryRequest,
    caller: Caller,
  ): Written | Promise<Written> {
    const { ruleset, homebrew, houseRules } = rules;
    const seed = randomUUID();
    const here = (budget: Budget) => {
      const scope: WorldScope = { budget, newSeed: () => seed, rules, world };
      return logOf(ruleset).write(before, entry, scope);
    };
    if (!('eventTable' in entry)) return here(caller.budget);
    const task = {
      ruleset: ruleset.id,
      homebrew,
      houseRules: houseRules.chosen,
      world: plainWorld(world),
      before,
      entry,
      seed,
    };
    return runInlineOrInWorker(caller, ENTRY_ITEM, here, () => this.workers.studies.entry(task, caller));
  }
}
