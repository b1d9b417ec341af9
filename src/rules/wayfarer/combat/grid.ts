import type { Grid } from '../../core/encounter/combat';
import { reachFrom } from '../../core/geometry/hex-reach';
import { Course } from './actions/course';
import { PATH_STEPS } from './battle.shapes';
import type { WayfarerEngine } from './engine';
import { isPiloted } from './model/ship';

export const grid: Grid<WayfarerEngine> = {
  // Adding 0 turns the -0 of hex arithmetic into 0.
  poseOf: ({ position: { q, r }, facing }) => ({ position: { q: q + 0, r: r + 0 }, facing }),
  *reach(battle, ship, { budget }) {
    if (!isPiloted(ship)) return;
    const found = new Set<string>();
    const hasDebris = battle.ships.some(({ statuses }) => statuses.some(({ area }) => area));
    // To force debris does damage, so it serves only where no careful course does.
    for (const reckless of hasDebris ? [false, true] : [false]) {
      for (const { q, r, facing, path } of reachFrom(new Course(battle, ship, reckless), PATH_STEPS, budget)) {
        const place = `${q},${r},${facing}`;
        if (found.has(place)) continue;
        found.add(place);
        yield {
          position: { q: q + 0, r: r + 0 },
          facing,
          command: { action: 'move', path, ...(reckless && { reckless }) },
        };
      }
    }
  },
};
