import type { Candidate } from '../../../core/encounter/combat';
import { inWords } from '../../../core/ids';
import { listed } from '../../../core/words';
import { BY } from '../../data/terms';
import { meansNamed } from '../../ship/state';
import type { BattleAction, NavalBattle, NavalEngine, NavalShip } from '../battle';
import type { PathStep } from '../battle.shapes';
import { onTurn } from '../rounds';
import { runUncontrolled } from '../sailing/movement';
import {
  courseOf,
  refuseSailingAction,
  refuseToMove,
  SAILING_ACTIONS,
  type SailingAction,
  speedAfter,
  takeSailingAction,
} from '../sailing/sailing-actions';
import { drivingMeans, usualMeans } from '../sailing/wind';
import { nearestEnemies, refuseTarget, targetOf } from '../sea';

export const HELMING = ['path', 'propulsion', 'advantage'] as const;
export const OTHER_MEANS = [
  BY.wind,
  BY.muscle,
  BY.wind | BY.muscle,
  BY.current,
  BY.current | BY.wind,
  BY.current | BY.muscle,
];

/** A few representative ways to carry an action out. */
function* ways(battle: NavalBattle, ship: NavalShip, sailing: SailingAction): Iterable<Candidate<NavalEngine>> {
  const label = inWords(sailing.id);
  if (sailing === SAILING_ACTIONS.makeWay) {
    for (const { key, name } of nearestEnemies(battle, ship))
      yield { label: `${label}, forcing ${name} to react`, target: key };
    return;
  }
  yield { label };
  const usual = usualMeans(battle, ship);
  const { steps } = courseOf(sailing, speedAfter(battle, ship, sailing, usual), {});
  if (steps > 0 && sailing.turn !== 0) yield { label: `${label} at the end of the move`, turnAfter: steps };
  if (steps > 0 && sailing.turn === 0) {
    for (const side of ['left', 'right'] as const)
      yield { label: `${label}, bearing ${side}`, path: Array<PathStep>(steps).fill(side) };
  }
  if (sailing !== SAILING_ACTIONS.fullAhead) return;
  for (const means of OTHER_MEANS) {
    if (means === usual || drivingMeans(battle, ship, means) !== means) continue;
    yield { label: `${label} by ${listed(meansNamed(means))}`, propulsion: meansNamed(means) };
  }
}

function steering(sailing: SailingAction): BattleAction {
  const aimed = sailing === SAILING_ACTIONS.makeWay;
  return onTurn({
    takes: [...HELMING, ...(sailing.turn === 0 ? [] : ['turnAfter' as const]), ...(aimed ? ['target' as const] : [])],
    candidates: (battle, ship) => (refuseToMove(battle, ship) ? [] : ways(battle, ship, sailing)),
    refuse: (battle, ship, command) =>
      refuseSailingAction(battle, ship, sailing, command) ??
      (aimed ? refuseTarget(ship, targetOf(battle, ship, command)) : undefined),
    apply: (battle, ship, command, ctx) => takeSailingAction(battle, ship, sailing, command, ctx),
  });
}

export const STEERING_ACTIONS: Record<string, BattleAction> = {
  ...Object.fromEntries(Object.values(SAILING_ACTIONS).map((sailing) => [sailing.id, steering(sailing)])),
  uncontrolled: onTurn({
    takes: [],
    candidates: () => [{ label: 'Let the ship run uncontrolled' }],
    refuse: refuseToMove,
    apply: (battle, ship, _command, ctx) => runUncontrolled(battle, ship, ctx),
  }),
};
