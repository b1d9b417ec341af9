import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { withTimeLimit } from '../analysis/workers/time-limit';
import { valueOf, WorkerPool } from '../analysis/workers/worker-pool';
import { checkAnswer, checkVariant } from '../rules/core/validation/check';
import { REQUEST_ALLOWANCE } from '../rules/core/budget';
import type { Rehearsed } from '../rules/core/encounter/rehearsal';
import { invalidRequest, Problem } from '../rules/core/problem';
import type { Ruleset } from '../rules/core/ruleset';
import type { CheckedEncounter } from './checked-encounter';

const MOST_MS_A_BATTLE = 30_000;

/** What came out of a snapshot must be fit to answer with and to store. */
function checkResult({ id, ship, combat }: Ruleset, { state, ships, command }: Rehearsed, path: string): void {
  try {
    checkAnswer(combat.state, state);
    for (const spec of ships) checkVariant(ship, spec, id);
    if (command !== undefined) checkVariant(combat.command, command, id);
  } catch (error) {
    throw error instanceof Problem ? invalidRequest(`This battle state is spoilt: ${error.message}`, path) : error;
  }
}

/** Tries imported battles out in a thread that can be stopped. */
@Injectable()
export class Rehearsals implements OnApplicationShutdown {
  private readonly pool = new WorkerPool(1);

  async check({ rules, setup, snapshots, finished }: CheckedEncounter, path: string, deadline: AbortSignal) {
    const table = { ruleset: rules.ruleset.id, homebrew: rules.homebrew, houseRules: rules.houseRules.chosen };
    // Nothing reads the snapshot of a finished battle again.
    const texts = finished ? [] : snapshots.map(({ snapshot }) => JSON.stringify(snapshot));
    const order = { task: { ...table, setup, snapshots: texts }, allowance: REQUEST_ALLOWANCE };
    const signal = withTimeLimit(deadline, MOST_MS_A_BATTLE);
    try {
      const results = valueOf(await this.pool.run('rehearse', order, signal));
      results.forEach((result, index) => checkResult(rules.ruleset, result, `/snapshots/${index}/snapshot`));
    } catch (error) {
      if (signal.aborted) throw new Problem('too-large', 'This battle took too long to check.', { path });
      throw error instanceof Problem ? error.under(path) : error;
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.close();
  }
}
