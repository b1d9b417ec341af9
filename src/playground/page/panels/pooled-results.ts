import type { OutcomeRate, Simulation } from '../../../rules/core/analysis/simulation.shapes';
import { wilsonInterval } from '../../../rules/core/analysis/wilson';
import { sumOf } from '../../../rules/core/numbers';

/** Several simulations of one setup, on different seeds, as if they had been one. */
export function pooled(parts: readonly Simulation[]) {
  const runs = sumOf(parts, (part) => part.runs);
  const mean = (valueOf: (part: Simulation) => number | undefined) =>
    sumOf(parts, (part) => (valueOf(part) ?? 0) * part.runs) / runs;

  const byEnding = new Map<string, OutcomeRate>();
  for (const outcome of parts.flatMap((part) => part.outcomes)) {
    const ending = JSON.stringify([outcome.winner, outcome.reason]);
    const earlier = byEnding.get(ending);
    const count = outcome.count + (earlier?.count ?? 0);
    byEnding.set(ending, { ...(earlier ?? outcome), count, rate: count / runs });
  }
  const outcomes = [...byEnding.values()].sort((a, b) => b.count - a.count);

  const sides = (parts[0]?.sides ?? []).map(({ side }) => {
    const wins = sumOf(outcomes, ({ winner, count }) => (winner === side ? count : 0));
    return { side, winRate: wins / runs, interval: wilsonInterval(wins, runs) };
  });
  const ships = (parts[0]?.ships ?? []).map(({ key, meanCrewLoss }, at) => ({
    key,
    meanDamage: mean((part) => part.ships[at]?.meanDamage),
    meanCrewLoss: meanCrewLoss === undefined ? undefined : mean((part) => part.ships[at]?.meanCrewLoss),
    outRate: mean((part) => part.ships[at]?.outRate),
  }));
  return {
    runs,
    sides,
    outcomes,
    ships,
    drawRate: mean((part) => part.drawRate),
    meanRounds: mean((part) => part.meanRounds),
  };
}

export type PooledResults = ReturnType<typeof pooled>;
