import type { NavalBattle, NavalShip } from '../battle';
import { NavalCommand, PIVOTS } from '../battle.shapes';
import { BEARINGS, pivot, type Pose, poseOf, shift } from '../sailing/grid';
import { blocker } from '../sea';
import type { Intent } from './intent';
import { isWellPlaced, worthOf } from './placing';

/** One way to spend the upper hand: the same step, up to so many times. */
interface Way {
  mostSteps: number;
  step(pose: Pose): void;
  fields(steps: number): Pick<NavalCommand, 'shifts' | 'pivots'>;
}

const WAYS: readonly Way[] = [
  ...BEARINGS.map((_name, bearing): Way => ({
    mostSteps: Infinity,
    step: (pose) => shift(pose, bearing),
    fields: (steps) => ({ shifts: Array<number>(steps).fill(bearing) }),
  })),
  ...PIVOTS.map((side): Way => ({
    mostSteps: 2,
    step: (pose) => pivot(pose, side === 'port' ? -1 : 1),
    fields: (steps) => ({ pivots: Array<typeof side>(steps).fill(side) }),
  })),
];

/** Nothing where the ship is best off as it lies. */
export function chooseUpperHand(
  battle: NavalBattle,
  ship: NavalShip,
  intent: Intent,
  target: NavalShip,
): NavalCommand | undefined {
  if (isWellPlaced(intent, ship, target)) return undefined;
  let bestWorth = worthOf(battle, ship, intent, ship, target);
  let bestWay: Way | undefined;
  let bestSteps = 0;
  for (const way of WAYS) {
    const pose = poseOf(ship);
    for (let steps = 1; steps <= Math.min(battle.upperHandSteps, way.mostSteps); steps++) {
      way.step(pose);
      if (blocker(battle, ship, pose)) break;
      const worth = worthOf(battle, ship, intent, pose, target, bestWorth);
      if (worth <= bestWorth) continue;
      bestWorth = worth;
      bestWay = way;
      bestSteps = steps;
    }
  }
  return bestWay && { ship: ship.key, action: 'upper-hand', ...bestWay.fields(bestSteps) };
}
