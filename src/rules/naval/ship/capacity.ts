import type { BuildBudget } from '../../core/calculations/sheet.shapes';
import { sumOf, tidy } from '../../core/numbers';
import { mapped } from '../../core/objects';
import { totalOf } from '../../core/ship/totals';
import type { NavalDesign } from './design';
import { changedBy } from './parts';

export interface Capacity {
  /** Nothing where a hull of one's own gives no figure to hold it to. */
  hold: BuildBudget | undefined;
  passengers: BuildBudget | undefined;
}

/** Hands beyond the ship's own crew, and named characters, take passenger places. */
export function capacityOf({ hull, refits, spec, crew, characters }: NavalDesign): Capacity {
  const { cargoTons, crewMax, passengers = crewMax && Math.max(0, crewMax - hull.crewMin) } = hull.given;
  const stowed = tidy(totalOf(refits, 'cargoTonsUsed') + sumOf(spec.cargo ?? [], ({ tons }) => tons));
  const berthed = Math.max(0, crew - hull.crewMin) + characters.length;
  return {
    hold:
      cargoTons === undefined
        ? undefined
        : { id: 'cargo-tons', used: stowed, max: changedBy(cargoTons, refits, 'cargoPercent') },
    passengers:
      passengers === undefined
        ? undefined
        : { id: 'passengers', used: berthed, max: Math.floor(changedBy(passengers, refits, 'passengersPercent')) },
  };
}

export function mountBudgets({ berths, engines }: NavalDesign): BuildBudget[] {
  return mapped(berths, (berth) => {
    let used = 0;
    for (const engine of engines) if (engine.berth === berth) used++;
    return { id: berth.id, used, max: berth.count };
  });
}
