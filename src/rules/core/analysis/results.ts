import type { Setup } from '../encounter/setup.shapes';
import { tidy } from '../numbers';
import type { Results, ShipResult } from './simulation.shapes';
import type { WinRate } from './study.shapes';
import { noShipTotals, type ShipTotals, type Totals, winsOf } from './totals';
import { seedOfRun } from './trial';
import { wilsonInterval } from './wilson';

export function winRateOf(totals: Totals, side: string): WinRate {
  const wins = winsOf(totals, side);
  return { winRate: wins / totals.runs, interval: wilsonInterval(wins, totals.runs) };
}

const meansOf = (sums: ShipTotals, runs: number): Omit<ShipResult, 'key' | 'side'> => ({
  meanDamage: sums.damage / runs,
  meanCrewLoss: sums.crewCounted > 0 ? sums.crewLoss / sums.crewCounted : undefined,
  outRate: sums.out / runs,
  meanRepairGp: sums.priced > 0 ? tidy(Math.round(sums.repairCp / sums.priced) / 100) : undefined,
  beyondRepairRate: sums.beyondRepair / runs,
  unpricedRepairRate: sums.unpriced / runs,
});

export function resultsOf({ ships }: Setup, totals: Totals, series: string): Results {
  const { runs } = totals;
  const outcomes = totals.outcomes
    .toSorted((a, b) => b.count - a.count || a.firstRun - b.firstRun)
    .map(({ winner, reason, count, firstRun }) => ({
      winner,
      reason,
      count,
      rate: count / runs,
      sampleSeed: seedOfRun(series, firstRun),
    }));
  return {
    sides: [...new Set(ships.map(({ side }) => side))].map((side) => ({ side, ...winRateOf(totals, side) })),
    drawRate: winsOf(totals, undefined) / runs,
    meanRounds: totals.rounds / runs,
    outcomes,
    ships: ships.map(({ key, side }, index) => ({
      key,
      side,
      ...meansOf(totals.ships[index] ?? noShipTotals(), runs),
    })),
    sampleSeeds: outcomes.map(({ sampleSeed }) => sampleSeed),
  };
}
