import { opponentsCalculation } from '../../core/analysis/opponents/opponents';
import { BookCalculation } from '../../core/calculations/run';
import type { Difficulty } from '../../core/catalog/figures';
import type { Clock } from '../../core/log/clock';
import type { VoyageEncounter } from '../../core/log/log.shapes';
import { memoized } from '../../core/objects';
import { Problem } from '../../core/problem';
import type { Ruleset } from '../../core/ruleset';

const opponentsIn = memoized(
  (ruleset: Ruleset) => new BookCalculation('opponents', ruleset, opponentsCalculation(ruleset)),
);

/** Opponents for the ship as it now is. The event stands even where none can be found. */
export function enemyFor(clock: Clock, difficulty: Difficulty, seed: string): VoyageEncounter | undefined {
  const { ruleset, accounts, ctx } = clock;
  const { budget, warnings } = ctx;
  const party = { key: 'party', side: 'party', ship: accounts.spec };
  const request = { ruleset: ruleset.id, ships: [party], difficulty, count: 1, trace: false };
  try {
    const answer = opponentsIn(ruleset).run(request, { budget, rules: ctx, newSeed: () => seed });
    const [found] = (answer as typeof answer & { encounters: VoyageEncounter[] }).encounters;
    if (answer.warnings.length > 0) warnings.add(`The enemy is only the nearest to ${difficulty} that could be found.`);
    return found && { name: found.name, ships: [party, ...found.ships] };
  } catch (error) {
    if (!(error instanceof Problem) || budget.overdrawn) throw error;
    warnings.add(`No enemy could be found for this ship. ${error.message}`);
    return undefined;
  }
}
